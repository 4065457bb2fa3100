package org.ripplescope.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.project.WireFormat;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Samples;

class PackedExperimentTest {
  @ParameterizedTest
  @CsvSource({
    "simulated-cascades, cascades, ct-jaccard,",
    "simulated-opinions, opinion, oolam-bm25, leaders",
    "simulated-drivers, drivers, followers,",
    "simulated-recommendations, recommend, popularity,",
    "simulated-accounts, alignment, shared-neighbours, test-pairs"
  })
  void aTrialSentAwayScoresAsItDoesAtHome(
      String sample, String analysis, String method, String truth, @TempDir Path folder) {
    Project project =
        new Samples.Sample(Path.of("sample-projects", sample), "", "").copyInto(folder);
    Request request =
        new Request(
            analysis,
            List.of(),
            Map.of(),
            null,
            truth == null ? List.of() : List.of(truth),
            7,
            1,
            null);
    Entry entry =
        Comparisons.create(
            project,
            request,
            new Comparisons.Design(List.of(Candidate.parse(method)), List.of(), 1));
    Comparisons.resume(
        project,
        entry,
        (experiment, trials, finished, _) -> {
          Trial trial = trials.getFirst();
          Experiment<?> away =
              WireFormat.unpack(
                      WireFormat.pack(PackedExperiment.of(experiment)), PackedExperiment.class)
                  .open();
          TrialResult sent =
              away.run(WireFormat.fromJson(WireFormat.toJson(trial), Trial.class), Progress.NONE);
          TrialResult back = WireFormat.unpack(WireFormat.pack(sent), TrialResult.class);
          assertThat(back.trial()).isEqualTo(trial);
          assertThat(back.assessment().scores())
              .isNotEmpty()
              .isEqualTo(experiment.run(trial, Progress.NONE).assessment().scores());
          finished.accept(back);
        },
        Progress.NONE);
  }
}

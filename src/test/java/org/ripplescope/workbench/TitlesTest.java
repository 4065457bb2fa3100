package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Toy;
import org.ripplescope.experiment.TimeEstimate;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;

class TitlesTest {
  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void addData() {
    project = Project.at(folder);
    Datasets.add(project, "toy", Toy.random(60, 1), List.of());
  }

  @Test
  void aRunIsTitledByItsSubjectUntilSomebodyNamesIt() {
    Entry run =
        Runs.run(project, Request.of("cascades", Map.of("epochs", "2")), "ct-lis", Progress.NONE);
    assertThat(run.name()).isEqualTo("ct-lis");
    assertThat(Titles.PLAIN.of(run)).isEqualTo("Influence");
    assertThat(Titles.PLAIN.changes(run)).containsExactly("CT LIS", "Epochs: 2");
    assertThat(Titles.PLAIN.of(Entries.rename(project, run, "mine"))).isEqualTo("mine");
  }

  @Test
  void anEstimateKeepsTheTrialsThatItFinishedAndTheSummaryCountsThem() {
    Comparisons.Design design =
        new Comparisons.Design(List.of(Candidate.parse("popularity")), List.of(), 1);
    Entry entry = Comparisons.create(project, Request.of("cascades", Map.of()), design);
    assertThat(Entries.summary(project, entry).format())
        .isEqualTo("0 of 10 trials finished on toy");

    TimeEstimate time = Comparisons.estimate(project, entry, 1, Progress.NONE);
    assertThat(time.trials()).isBetween(7, 9);
    assertThat(time.seconds()).isPositive();
    assertThat(Entries.summary(project, entry).format())
        .startsWith((10 - time.trials()) + " of 10");

    Comparisons.resume(project, entry, 1, Progress.NONE);
    assertThat(Entries.summary(project, entry).format()).isEqualTo("10 trials on toy");
  }
}

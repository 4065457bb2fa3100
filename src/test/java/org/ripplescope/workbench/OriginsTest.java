package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.project.Content;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

class OriginsTest {
  private static final String METHOD = "shared-neighbours";
  private static final Request TESTED =
      new Request("alignment", List.of(), Map.of(), null, List.of("test-pairs"), 1, 1, null);

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void create() {
    project = Project.at(folder);
    AlignmentSample.add(
        project, SimulatedAccounts.of(new SimulatedAccounts.Settings(120, 0.8, 8, 0.6, 2, 0.5), 1));
  }

  @Test
  void aRunTakesTheOnlyAnchorsThatAreNotTheTruth() {
    Content.StoredRun run =
        Runs.run(project, TESTED, METHOD, Progress.NONE).as(Content.StoredRun.class);
    assertThat(run.options().values()).containsEntry("anchors", "known-pairs");
  }

  @Test
  void aComparisonTakesThemTooAndCanStillSweepThem() {
    for (List<Sweep> sweeps :
        List.of(List.<Sweep>of(), List.of(Sweep.parse("anchors=known-pairs")))) {
      Comparisons.Design design =
          new Comparisons.Design(List.of(Candidate.parse(METHOD)), sweeps, 1);
      Origin origin =
          Comparisons.create(project, TESTED, design).as(Content.StoredComparison.class).origin();
      assertThat(origin.references()).extracting(Origin.Input::name).containsExactly("known-pairs");
    }
  }

  @Test
  void oneOfSeveralTablesIsNotGuessed() {
    assertThatThrownBy(
            () -> Runs.run(project, Request.of("alignment", Map.of()), METHOD, Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("--set anchors=NAME");
  }
}

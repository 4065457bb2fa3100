package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Doubles;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Progress;

/** Generated data through the use cases: stored, run and compared. */
class GenerationTest {
  @TempDir Path folder;

  private Entry generate(String kind, Map<String, String> settings) {
    return Generation.generate(
        Project.at(folder), Studies.generator(kind), settings, 3, null, Progress.NONE);
  }

  @Test
  void aSecondGenerationIsRunWithItsOwnAnchors() {
    Project project = Project.at(folder);
    generate("alignment", Map.of("users", "100"));
    Entry second = generate("alignment", Map.of("users", "150"));
    Request request =
        Generation.suggested(project.manifest(), second, Studies.analysis("alignment"));
    assertThat(request.datasets())
        .containsExactly("simulated-alignment-2", "simulated-alignment-2-b");
    assertThat(request.settings()).isEqualTo(Map.of("anchors", "simulated-alignment-2-anchors"));
    assertThat(request.truth()).containsExactly("simulated-alignment-2-test-pairs");

    Entry run = Runs.run(project, request, null, Progress.NONE);
    Map<String, Double> scores = run.as(Content.StoredRun.class).scores();
    // The recall on the table of test pairs is computed by other code, from other data.
    assertThat(scores.get("true-matches")).isPositive().isEqualTo(scores.get("recall"));
    assertThat(Entries.report(project, run).items().getFirst().name()).isEqualTo("recovered");
  }

  @Test
  void generatingIsOneStepToUndoAndSaysThatItIsSimulated() {
    Entry data = generate("community", Map.of("users", "80", "posts", "100"));
    assertThat(data.as(Content.StoredDataset.class).steps().getFirst().format())
        .contains("Simulated", "users=80", "seed 3");
    Project project = Project.at(folder);
    project.undo();
    assertThat(project.manifest().entries()).isEmpty();
  }

  @Test
  void aComparisonShowsWhatEachMethodRecovers() {
    Project project = Project.at(folder);
    Entry data = generate("opinion", Map.of("users", "100", "posts", "600"));
    Request request = Generation.suggested(project.manifest(), data, Studies.analysis("opinion"));
    Entry comparison =
        Comparisons.create(
            project,
            request,
            new Comparisons.Design(List.of(Candidate.parse("topic-evidence")), List.of(), 1));
    Report report = Comparisons.resume(project, comparison, 1, Progress.NONE);
    Doubles found =
        ((Column.Numbers) report.mainTable().orElseThrow().column("true-leaders")).values();
    // The second row counts comments, which the celebrities win.
    assertThat(found.get(0)).isGreaterThan(found.get(1) + 0.3);
  }

  @Test
  void aRefusedSettingLeavesNoProject() {
    assertThatThrownBy(() -> generate("cascades", Map.of("users", "5")))
        .hasMessageContaining("from 60 to 5000");
    assertThat(Project.at(folder).exists()).isFalse();
  }

  @Test
  void renamedAnchorsAndAnswersAreStillSuggested(@TempDir Path elsewhere) {
    Project project = Project.at(elsewhere);
    Entry data =
        Generation.generate(
            project, Studies.generator("alignment"), Map.of("users", "60"), 1, "x", Progress.NONE);
    for (String name : List.of("x-anchors", "x-b", "x-test-pairs")) {
      Entries.rename(project, project.manifest().named(name), name.substring(2));
    }
    Request request = Generation.suggested(project.manifest(), data, Studies.named("alignment"));
    assertThat(request.settings()).isEqualTo(Map.of("anchors", "anchors"));
    assertThat(request.datasets()).containsExactly("x", "b");
    assertThat(request.truth()).containsExactly("test-pairs");
  }
}

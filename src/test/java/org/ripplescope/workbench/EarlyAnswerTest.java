package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class EarlyAnswerTest {
  @Test
  void aWatchedRunAnswersBeforeItsCheckAndStoresTheSame(@TempDir Path folder) {
    Project project = Project.at(folder);
    Datasets.add(
        project, "data", new SimulatedCascades(60, 200, 1, Progress.NONE).dataset(), List.of());
    List<String> seen = new CopyOnWriteArrayList<>();
    Progress watcher =
        new Progress() {
          @Override
          public boolean showsPreviews() {
            return true;
          }

          @Override
          public void preview(Supplier<?> partial) {
            seen.add(((Report) partial.get()).answer().isEmpty() ? "loss" : "answer");
          }

          @Override
          public void stage(Message stage) {
            if (stage.equals(Message.of("experiment.stage.scoring"))) {
              seen.add("check");
            }
          }
        };
    Request request = new Request("cascades", List.of(), Map.of(), null, List.of(), 1, 2, null);

    Entry watched = Runs.run(project, request, "fast-lis", watcher);
    Entry plain = Runs.run(project, request, "fast-lis", Progress.NONE);

    // The check's own loss must not replace the answer on the page.
    assertThat(seen).startsWith("loss").endsWith("answer", "check").containsOnlyOnce("check");
    assertThat(watched.as(Content.StoredRun.class).scores()).isNotEmpty();
    assertThat(watched.content().files()).isEqualTo(plain.content().files());
  }
}

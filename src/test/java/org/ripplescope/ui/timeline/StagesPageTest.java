package org.ripplescope.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.control.ListView;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.study.timeline.StageList;
import org.ripplescope.synthetic.SimulatedEvent;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

class StagesPageTest extends WindowFixture {
  private static StageList stored(Project project) {
    return StageList.of(Entries.report(project, project.manifest().named("timeline")));
  }

  @Test
  void stagesAreDraggedNamedAndUndoneAndAPeriodBecomesADataset() {
    Project project = open(SimulatedEvent.sample());
    Runs.run(project, Request.of("timeline", Map.of()), null, Progress.NONE);
    StageList found = stored(project);
    await(() -> lookup("Timeline").tryQuery().isPresent());
    click("Timeline");
    click("#item-move-stages");

    drag(shown("#boundary-2")).dropBy(40, 0);
    await(() -> stored(project).start(2) > found.start(2) + 6 * 3600);
    assertThat(stored(project).start(2) % 3600).isZero();
    await(Workers::idle);

    fill("#stage-name", "救灾");
    interact(() -> shown("#stage-name").fireEvent(new ActionEvent()));
    fill("#stage-start", "2024-07-06 12:00");
    interact(() -> shown("#stage-start").fireEvent(new ActionEvent()));
    await(() -> stored(project).typedStart(2).equals("2024-07-06 12:00"));
    assertThat(stored(project).name(2)).isEqualTo("救灾");
    await(Workers::idle);

    click("#stages-join");
    await(() -> stored(project).size() == 4 && list().getItems().size() == 4);
    project.undo();
    await(() -> list().getItems().size() == 5);
    await(Workers::idle);

    Point2D left = point(shown("#boundary-1")).query();
    Point2D right = point(shown("#boundary-3")).query();

    drag(left.add(12, 0)).dropTo(right.subtract(12, 0));
    click("#stages-dataset");
    await(() -> project.manifest().entries().size() == 3);
    Content.StoredDataset period =
        project.manifest().entries().getLast().as(Content.StoredDataset.class);
    assertThat(
            Datasets.load(project, project.manifest().entries().getLast())
                .interactions()
                .time()
                .stream())
        .hasSizeGreaterThan(3000)
        .allMatch(time -> time > found.start(1) && time < found.start(3));
    assertThat(period.steps().getLast().format()).contains("2024-07-04");
    await(Workers::idle);
  }

  private ListView<?> list() {
    return lookup("#stage-list").query();
  }
}

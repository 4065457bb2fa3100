package org.ripplescope.ui.background;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.WindowFixture;

/** Background work that fails leaves nothing waiting for it. */
class FailedWorkTest extends WindowFixture {
  private static final Message CAUSE = Message.text("The file is gone.");

  /** What if and the other interactive pages load this way. */
  @Test
  void aFailedLoadGivesWayToItsCause() {
    Node page =
        Pilot.fx(
            () ->
                Views.loaded(
                    _ -> {
                      throw new InputException(CAUSE);
                    },
                    _ -> new Label()));
    await(
        () ->
            page.lookupAll(".label").stream()
                .anyMatch(node -> ((Label) node).getText().equals(CAUSE.format())));
    assertThat(Pilot.fx(() -> page.lookup(".progress-indicator"))).isNull();
  }

  @Test
  void aFailedPreviewDoesNotStopTheNext() {
    Job job = Pilot.fx(() -> new Job(Message.NONE));
    AtomicBoolean tried = new AtomicBoolean();
    job.tracker.preview(
        () -> {
          tried.set(true);
          throw new InputException(CAUSE);
        });
    await(
        () -> {
          job.poll();
          return tried.get();
        });
    Report next = Report.EMPTY.withNote(Message.text("half way"));
    job.tracker.preview(() -> next);
    await(
        () -> {
          job.poll();
          return job.preview().get().equals(next);
        });
    assertThat(job.running().get()).isTrue();
  }
}

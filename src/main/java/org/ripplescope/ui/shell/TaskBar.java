package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.model.Session;

/** The bottom of the window: each running task with its progress, time left and Cancel. */
final class TaskBar extends VBox {
  private static final double BAR_WIDTH = 200;

  TaskBar(Session session) {
    getStyleClass().add("task-bar");

    ObservableList<Job> jobs = session.jobs().running();
    Map<Job, Node> rows = new HashMap<>();
    Runnable fill =
        () -> {
          rows.keySet().retainAll(jobs);
          getChildren()
              .setAll(jobs.stream().map(job -> rows.computeIfAbsent(job, TaskBar::row)).toList());
        };
    fill.run();
    Views.follow(this, jobs, fill);
  }

  private static Node row(Job job) {
    ProgressBar bar = Controls.styled(new ProgressBar(), Styles.SMALL);
    bar.progressProperty().bind(job.fraction());
    bar.setMinWidth(BAR_WIDTH);
    Label status = Controls.label("", Styles.TEXT_MUTED);
    status.textProperty().bind(job.status());
    Button cancel =
        Controls.button(say("window.cancel"), Feather.X, job::cancel, Styles.SMALL, "cancel-task");
    return Controls.styled(
        Controls.row(
            Controls.label(job.title().format(), Styles.TEXT_BOLD),
            bar,
            status,
            Controls.spacer(),
            cancel),
        "task");
  }
}

package org.ripplescope.ui.opinion;

import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.Controls;

/** Says that a job is running, and offers to start it again once it has been cancelled. */
final class JobPlaceholder extends StackPane {
  JobPlaceholder(Job job, Button again) {
    getChildren()
        .addAll(
            Controls.shownWhen(Controls.loading(), job.running()),
            Controls.shownWhen(again, job.running().not()));
  }
}

package org.ripplescope.ui.background;

import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Tracker;

/** One background task, as the FX thread sees it. */
public final class Job {
  final Tracker tracker = Tracker.withPreviews();

  private final Message title;
  private final ReadOnlyDoubleWrapper fraction = new ReadOnlyDoubleWrapper();
  private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");
  private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
  private final ReadOnlyObjectWrapper<Report> preview = new ReadOnlyObjectWrapper<>(Report.EMPTY);
  private final LatestTaskRunner previewing = new LatestTaskRunner();
  private boolean cancelled;

  Job(Message title) {
    this.title = title;
  }

  public Message title() {
    return title;
  }

  /** From 0 to 1. */
  public ReadOnlyDoubleProperty fraction() {
    return fraction.getReadOnlyProperty();
  }

  /** The stage and the time left. */
  public ReadOnlyStringProperty status() {
    return status.getReadOnlyProperty();
  }

  /** False once the task has ended, however it did. */
  public ReadOnlyBooleanProperty running() {
    return running.getReadOnlyProperty();
  }

  /** The latest partial result. */
  public ReadOnlyObjectProperty<Report> preview() {
    return preview.getReadOnlyProperty();
  }

  /** Runs {@code action} when the task ends, whether done, failed or cancelled. */
  public void onEnd(Runnable action) {
    running.addListener(_ -> action.run());
  }

  public void cancel() {
    cancelled = true;
    tracker.cancel();
    status.set(Message.of("window.cancelling").format());
  }

  void end() {
    running.set(false);
  }

  /** Copies the tracker's state into the properties. */
  void poll() {
    if (!cancelled) {
      boolean begun = tracker.fraction() > 0;
      fraction.set(tracker.fraction());
      status.set((begun ? tracker.status() : tracker.currentStage()).format());
    }
    if (!previewing.busy().get()) {
      tracker.takePreview().ifPresent(this::build);
    }
  }

  private void build(Supplier<?> partial) {
    previewing.submit(
        _ -> partial.get(),
        built -> {
          if (running.get() && built instanceof Report report) {
            preview.set(report);
          }
        },
        // The task goes on, and its next preview may do.
        _ -> {});
  }
}

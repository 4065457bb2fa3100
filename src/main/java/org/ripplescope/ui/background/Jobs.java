package org.ripplescope.ui.background;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Runs slow work off the FX thread and brings its result back. Call it from the FX thread. */
public final class Jobs {
  private static final Duration POLL = Duration.millis(100);

  private final ObservableList<Job> running = FXCollections.observableArrayList();
  private final Timeline poller =
      new Timeline(new KeyFrame(POLL, _ -> List.copyOf(running).forEach(Job::poll)));
  private final Consumer<Message> onFailure;

  public Jobs(Consumer<Message> onFailure) {
    this.onFailure = onFailure;
    poller.setCycleCount(Animation.INDEFINITE);
  }

  /** The tasks that the task bar shows. */
  public ObservableList<Job> running() {
    return running;
  }

  /**
   * Starts a task with progress and Cancel. A failure becomes a notice, and only the task fails.
   */
  public <T> Job start(Message title, Function<Progress, T> work, Consumer<T> done) {
    return start(title, work, done, onFailure);
  }

  /** Starts a task whose failure the caller shows. */
  public <T> Job start(
      Message title, Function<Progress, T> work, Consumer<T> done, Consumer<Message> failed) {
    Job job = new Job(title);
    running.add(job);
    poller.play();
    Workers.run(
        Workers.AT_ONCE,
        () -> {
          Runnable outcome = Workers.attempt(() -> work.apply(job.tracker), done, failed);
          return () -> {
            running.remove(job);
            if (running.isEmpty()) {
              poller.stop();
            }
            job.end();
            outcome.run();
          };
        });
    return job;
  }

  /** Runs work that is too short for the task bar, such as reading a stored report. */
  public <T> void load(Supplier<T> work, Consumer<T> done) {
    load(work, done, onFailure);
  }

  /** Runs short work whose failure the caller shows. */
  public <T> void load(Supplier<T> work, Consumer<T> done, Consumer<Message> failed) {
    Workers.run(Workers.AT_ONCE, () -> Workers.attempt(work, done, failed));
  }

  /** Runs short work after all that was given here before, as changes to a project must be. */
  public <T> void inOrder(Supplier<T> work, Consumer<T> done, Consumer<Message> failed) {
    Workers.run(Workers.IN_ORDER, () -> Workers.attempt(work, done, failed));
  }

  public void close() {
    running.forEach(Job::cancel);
    poller.stop();
  }
}

package org.ripplescope.ui.view;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

/**
 * Runs a view's work off the FX thread, one piece at a time. Only the newest request waits, so a
 * view can ask as often as it likes. To be used from the FX thread.
 */
public final class Backstage {
  /** Not the common pool, which a running analysis may fill. */
  private static final Executor THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("view-", 1).factory());

  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private @Nullable Runnable waiting;
  private Tracker latest = new Tracker();

  /**
   * Gives the result to {@code done} on the FX thread. A newer request cancels this one's progress;
   * work that does not check it still delivers.
   */
  public <T> void submit(Function<Progress, T> work, Consumer<T> done) {
    latest.cancel();
    Tracker progress = new Tracker();
    latest = progress;
    waiting =
        () -> {
          try {
            T result = work.apply(progress);
            Platform.runLater(() -> done.accept(result));
          } catch (CancellationException superseded) {
            // The request that cancelled it runs next.
          } finally {
            Platform.runLater(this::next);
          }
        };
    if (!busy.get()) {
      next();
    }
  }

  /** Cancels the progress of the newest request. */
  public void cancel() {
    latest.cancel();
  }

  public ReadOnlyBooleanProperty busy() {
    return busy.getReadOnlyProperty();
  }

  private void next() {
    Runnable work = waiting;
    waiting = null;
    busy.set(work != null);
    if (work != null) {
      THREADS.execute(work);
    }
  }
}

package org.ripplescope.ui.background;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;

/**
 * Runs a view's work off the FX thread, one piece at a time. Only the newest request waits, so a
 * view can ask as often as it likes. To be used from the FX thread.
 */
public final class LatestTaskRunner {
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private @Nullable Supplier<Runnable> waiting;
  private Tracker latest = new Tracker();

  /**
   * Gives the result to {@code done} on the FX thread. A newer request cancels this one's progress;
   * work that does not check it still delivers.
   */
  public <T> void submit(Function<Progress, T> work, Consumer<T> done) {
    // Thrown on the FX thread, whose handler tells the user.
    submit(
        work,
        done,
        cause -> {
          throw new InputException(cause);
        });
  }

  /** The same for work whose failure the caller shows. */
  public <T> void submit(Function<Progress, T> work, Consumer<T> done, Consumer<Message> failed) {
    latest.cancel();
    Tracker progress = new Tracker();
    latest = progress;
    waiting =
        () -> {
          Runnable outcome = Workers.attempt(() -> work.apply(progress), done, failed);
          return () -> {
            try {
              outcome.run();
            } finally {
              next();
            }
          };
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
    Supplier<Runnable> work = waiting;
    waiting = null;
    busy.set(work != null);
    if (work != null) {
      Workers.run(Workers.AT_ONCE, work);
    }
  }
}

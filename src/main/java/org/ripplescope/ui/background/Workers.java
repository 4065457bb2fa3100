package org.ripplescope.ui.background;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javafx.application.Platform;

/**
 * The threads on which the window's slow work runs. Not the common pool, which a running analysis
 * may fill.
 */
public final class Workers {
  private static final Executor THREADS =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("window-", 1).factory());

  private static final AtomicInteger UNDELIVERED = new AtomicInteger();

  private static final long BREATH_NANOS = 5_000_000;

  private Workers() {}

  /** Does {@code work} on another thread, and then what it returns on the FX thread. */
  public static void run(Supplier<Runnable> work) {
    UNDELIVERED.incrementAndGet();
    THREADS.execute(
        () -> {
          try {
            Platform.runLater(work.get());
          } finally {
            Platform.runLater(UNDELIVERED::decrementAndGet);
          }
        });
  }

  /**
   * Runs {@code action} on the FX thread, after the events and the frame that are waiting for it.
   */
  public static void later(Runnable action) {
    run(
        () -> {
          LockSupport.parkNanos(BREATH_NANOS);
          return action;
        });
  }

  /** Whether all work has ended and been heard of. */
  public static boolean idle() {
    return UNDELIVERED.get() == 0;
  }
}

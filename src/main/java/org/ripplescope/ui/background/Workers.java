package org.ripplescope.ui.background;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.ripplescope.task.Failures;
import org.ripplescope.task.Message;

/**
 * The threads behind {@link Jobs} and {@link LatestTaskRunner}. Not the common pool, which a
 * running analysis may fill.
 */
public final class Workers {
  private static final ThreadFactory FACTORY =
      Thread.ofPlatform().daemon().name("window-", 1).factory();
  static final Executor AT_ONCE = Executors.newCachedThreadPool(FACTORY);
  static final Executor IN_ORDER = Executors.newSingleThreadExecutor(FACTORY);
  private static final AtomicInteger UNDELIVERED = new AtomicInteger();

  private static final long BREATH_NANOS = 5_000_000;

  private Workers() {}

  /** Does {@code work} on another thread, and then what it returns on the FX thread. */
  static void run(Executor threads, Supplier<Runnable> work) {
    UNDELIVERED.incrementAndGet();
    threads.execute(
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
        AT_ONCE,
        () -> {
          LockSupport.parkNanos(BREATH_NANOS);
          return action;
        });
  }

  /** Waits for the changes to projects that have been asked for. Not for the FX thread. */
  public static void finishChanges() {
    CompletableFuture.runAsync(() -> {}, IN_ORDER).join();
  }

  /** Whether all work has ended and been heard of. */
  public static boolean idle() {
    return UNDELIVERED.get() == 0;
  }

  /** Does the work, and returns what the FX thread should then do. */
  static <T> Runnable attempt(Supplier<T> work, Consumer<T> done, Consumer<Message> failed) {
    try {
      T result = work.get();
      return () -> done.accept(result);
    } catch (CancellationException cancelled) {
      return () -> {};
    } catch (RuntimeException | Error failure) {
      if (Failures.unexpected(failure)) {
        System.getLogger(Workers.class.getName())
            .log(System.Logger.Level.ERROR, "A task failed", failure);
      }
      return () -> failed.accept(Failures.describe(failure));
    }
  }
}

package org.ripplescope.benchmark.suite;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.ripplescope.task.Progress;

/**
 * Notes the longest time between two checks for Cancel, and presses it when time is up. The thread
 * that makes the watch is the one that the user waits for, and the others do the work.
 */
final class CancelWatch implements Progress {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);

  private final long start = System.nanoTime();
  private final Thread caller = Thread.currentThread();
  private final Gaps ofCaller = new Gaps();
  private final Gaps ofWorkers = new Gaps();
  private final Thread looker;
  private volatile boolean cancelled;
  private volatile double fraction;

  private static final class Gaps {
    private volatile boolean checked;
    private long lastCheck = System.nanoTime();
    private double longest;

    void check() {
      if (!checked) {
        checked = true;
      }
    }

    void look() {
      longest = Math.max(longest, Reading.secondsSince(lastCheck));
      if (checked) {
        checked = false;
        lastCheck = System.nanoTime();
      }
    }
  }

  /** A thread of its own reads the clock, so that checking stays as cheap as in the product. */
  CancelWatch(double capSeconds) {
    looker = Thread.ofPlatform().daemon().start(() -> look(capSeconds));
  }

  private void look(double capSeconds) {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
      ofCaller.look();
      // Once the work is done, the caller stores it.
      if (fraction < 1) {
        ofWorkers.look();
      }
      cancelled = Reading.secondsSince(start) > capSeconds;
    }
  }

  @Override
  public void update(double done) {
    fraction = done;
    checkCancelled();
  }

  @Override
  public void checkCancelled() {
    (Thread.currentThread().equals(caller) ? ofCaller : ofWorkers).check();
    if (cancelled) {
      throw new CancellationException();
    }
  }

  /** To be called when the work has ended, in whatever way. */
  void stop() {
    looker.interrupt();
    try {
      looker.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  double fraction() {
    return fraction;
  }

  /** The seconds that the user would have waited at worst, once stopped. */
  double longestWait() {
    return ofCaller.longest;
  }

  /** The seconds for which cancelled work would have gone on at worst, once stopped. */
  double longestLinger() {
    return ofWorkers.longest;
  }
}

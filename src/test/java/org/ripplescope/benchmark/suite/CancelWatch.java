package org.ripplescope.benchmark.suite;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.ripplescope.task.Progress;

/** Notes the longest that Cancel would have waited, and presses it when time is up. */
final class CancelWatch implements Progress {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);

  private final long start = System.nanoTime();
  private final Thread looker;
  private volatile boolean checked;
  private volatile boolean cancelled;
  private volatile double fraction;
  private double longestWait;

  /** A thread of its own reads the clock, so that checking stays as cheap as in the product. */
  CancelWatch(double capSeconds) {
    looker = Thread.ofPlatform().daemon().start(() -> look(capSeconds));
  }

  private void look(double capSeconds) {
    long lastCheck = start;
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
      longestWait = Math.max(longestWait, Reading.secondsSince(lastCheck));
      // After a real Cancel the wait lasts until every thread has given up.
      if (checked && !cancelled) {
        checked = false;
        lastCheck = System.nanoTime();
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
    if (!checked) {
      checked = true;
    }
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

  /** In seconds, once stopped. */
  double longestWait() {
    return longestWait;
  }
}

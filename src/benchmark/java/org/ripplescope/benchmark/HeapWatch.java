package org.ripplescope.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.util.concurrent.locks.LockSupport;

/**
 * Follows the most bytes that are alive at once. It collects only when the old generation has grown
 * well past the peak so far, so it needs a small young one and may read a seventh too low.
 */
final class HeapWatch {
  private static final double SLACK = 1.15;
  private static final long LEAST_STEP = 3 << 20;

  private final MemoryPoolMXBean old =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getName().matches(".*(Old|Tenured).*"))
          .findFirst()
          .orElseThrow();
  private long peak;

  HeapWatch() {
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (true) {
                look();
                LockSupport.parkNanos(2_000_000);
              }
            });
  }

  private synchronized void look() {
    if (old.getUsage().getUsed() > SLACK * peak + LEAST_STEP) {
      peak = Math.max(peak, alive());
    }
  }

  long alive() {
    System.gc();
    return old.getUsage().getUsed();
  }

  /** The peak since the last call. */
  synchronized long takePeak() {
    long before = peak;
    peak = alive();
    return Math.max(before, peak);
  }
}

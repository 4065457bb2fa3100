package org.ripplescope.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.ripplescope.ui.shell.Pilot;

/** Finds the longest time for which an event would have waited for the FX thread. */
final class StallMeter implements AutoCloseable {
  private static final long PROBE_EVERY_NANOS = 2_000_000;

  /**
   * In milliseconds.
   *
   * @param cpu the most processor time that the FX thread used without a break, which other
   *     programs do not inflate
   */
  record Stall(double wall, double cpu) {}

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final AtomicLong wall = new AtomicLong();
  private final AtomicLong cpu = new AtomicLong();
  private volatile boolean closed;

  StallMeter() {
    Thread.ofPlatform().daemon().name("stall-meter").start(this::probe);
  }

  /** The longest stall since the last call. */
  Stall take() {
    return new Stall(wall.getAndSet(0) / 1e6, cpu.getAndSet(0) / 1e6);
  }

  @Override
  public void close() {
    closed = true;
  }

  private void probe() {
    long usedBefore = Pilot.fx(threads::getCurrentThreadCpuTime);
    while (!closed) {
      long posted = System.nanoTime();
      long used =
          Pilot.fx(
              () -> {
                wall.accumulateAndGet(System.nanoTime() - posted, Math::max);
                return threads.getCurrentThreadCpuTime();
              });
      cpu.accumulateAndGet(used - usedBefore, Math::max);
      usedBefore = used;
      LockSupport.parkNanos(PROBE_EVERY_NANOS);
    }
  }
}

package org.ripplescope.analysis.recommend.feed;

import org.apache.commons.math3.util.KthSelector;

/**
 * The times of the adoptions, by rank. Only a few ranks are asked for, so they are never sorted.
 */
public final class Timeline {
  private final double[] times;

  /** Empty unless most of the adoptions have a time and the earliest are few. */
  Timeline(double[] known, int adoptions) {
    boolean usable = 2 * known.length > adoptions && before(known, at(known, known.length / 2)) > 0;
    times = usable ? known : new double[0];
  }

  public boolean isEmpty() {
    return times.length == 0;
  }

  public int size() {
    return times.length;
  }

  /** From 0, the earliest. */
  public synchronized double at(int rank) {
    return at(times, rank);
  }

  public double latest() {
    return at(times.length - 1);
  }

  /** How many adoptions are earlier. */
  public synchronized int before(double time) {
    return before(times, time);
  }

  private static double at(double[] times, int rank) {
    return new KthSelector().select(times, null, rank);
  }

  private static int before(double[] times, double time) {
    int count = 0;
    for (double other : times) {
      count += other < time ? 1 : 0;
    }
    return count;
  }
}

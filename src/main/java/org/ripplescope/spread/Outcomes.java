package org.ripplescope.spread;

import java.util.Arrays;

/**
 * What came of many runs of a scenario. A run that is over keeps its last numbers.
 *
 * @param reached by step, the users who have ever had it
 * @param active by step, the users who have it then
 * @param sizes for each run, how many it reached
 * @param chances for each user, the share of the runs that reached them
 * @param cutShort whether a run was still going at the scenario's last step
 */
public record Outcomes(
    Curve reached, Curve active, int[] sizes, double[] chances, boolean cutShort) {
  /** A mean at each step, and the bounds of the middle 90% of the runs. */
  public record Curve(double[] mean, double[] low, double[] high) {
    /** The mean at a step, which after the last is that of the last. */
    public double at(int step) {
      return mean[Math.min(step, mean.length - 1)];
    }
  }

  public int runs() {
    return sizes.length;
  }

  public int lastStep() {
    return reached.mean.length - 1;
  }

  public SimulatedMean size() {
    return SimulatedMean.of(Arrays.stream(sizes).asDoubleStream().toArray());
  }
}

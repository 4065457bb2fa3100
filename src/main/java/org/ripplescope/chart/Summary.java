package org.ripplescope.chart;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Interval;

/** What stands for the rows that fall on one bar, point or cell. */
public enum Summary {
  AUTO,
  /** The value of the one row. */
  NONE,
  COUNT,
  SUM,
  MEAN,
  MEDIAN;

  /** Whether no rows give zero, and parts add up to their whole. */
  boolean additive() {
    return this == COUNT || this == SUM;
  }

  /**
   * @param binary whether the whole column is of zeros and ones, so that a mean is a share
   */
  Interval of(double[] values, boolean binary) {
    if (values.length == 0) {
      return Interval.unbounded(additive() ? 0 : Double.NaN);
    }
    return switch (this) {
      case COUNT -> Interval.unbounded(values.length);
      case AUTO, NONE, SUM -> Interval.unbounded(Arrays.stream(values).sum());
      case MEAN -> binary ? Means.share(values) : Means.of(values);
      case MEDIAN -> median(values);
    };
  }

  /** Between two order statistics, which hold the median whatever the distribution. */
  private static Interval median(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    int n = sorted.length;
    int rank = new BinomialDistribution(null, n, 0.5).inverseCumulativeProbability(0.025);
    double median = quantile(sorted, 0.5);
    return rank == 0
        ? Interval.unbounded(median)
        : new Interval(median, sorted[rank - 1], sorted[n - rank]);
  }

  /** By linear interpolation, as R and NumPy do by default. */
  static double quantile(double[] sorted, double share) {
    double place = share * (sorted.length - 1);
    int below = (int) place;
    return sorted[below] + (place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]);
  }
}

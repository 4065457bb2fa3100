package org.ripplescope.analysis.cascades.pairs;

import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.math.Vectors;

/**
 * What is believed of a pair before its cascades are read: most likely no link, or else one with a
 * log-normal rate. Rates lie on a grid, each twice the last, around the median.
 *
 * @param odds of a link against none
 * @param weights the chance of each rate, given a link
 */
record LinkPrior(double odds, double[] rates, double[] weights) {
  static final int POINTS = 8;

  // In doublings. A wider prior would call every faint coincidence a link.
  private static final double LEAST_SPREAD = 0.6;
  private static final double MOST_SPREAD = 2;

  /** The spread is the standard deviation of the log rate, in doublings. */
  static LinkPrior of(double odds, double median, double spread) {
    double[] rates = new double[POINTS];
    double[] weights = new double[POINTS];
    for (int point = 0; point < POINTS; point++) {
      double doublings = point - (POINTS - 1) / 2.0;
      rates[point] = median * Math.pow(2, doublings);
      weights[point] = Math.exp(-doublings * doublings / (2 * spread * spread));
    }
    Vectors.scale(1 / StatUtils.sum(weights), weights, 0, POINTS);
    return new LinkPrior(odds, rates, weights);
  }

  /** The chance that a link passes on at least one post under this exposure. */
  double visibility(double exposure) {
    return IntStream.range(0, POINTS)
        .mapToDouble(point -> -weights[point] * Math.expm1(-rates[point] * exposure))
        .sum();
  }

  /** The prior with these odds that fits links with this mass at each rate. */
  LinkPrior refit(double newOdds, double[] mass) {
    double total = StatUtils.sum(mass);
    double mean = 0;
    double square = 0;
    for (int point = 0; point < POINTS; point++) {
      mean += mass[point] / total * point;
      square += mass[point] / total * point * point;
    }
    double spread = Math.sqrt(Math.max(0, square - mean * mean));
    return of(newOdds, rates[0] * Math.pow(2, mean), Math.clamp(spread, LEAST_SPREAD, MOST_SPREAD));
  }
}

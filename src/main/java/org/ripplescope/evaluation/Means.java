package org.ripplescope.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Table;

/**
 * Means over cases, with 95% intervals. Cases often come in clusters, such as the reposts of one
 * cascade, and then the clusters are the sample.
 */
public final class Means {
  private static final double ROUNDING = 1e-9;

  private Means() {}

  /** Of independent cases. */
  public static Interval of(double[] values) {
    return of(values, ones(values.length));
  }

  /** Of all cases, given each cluster's sum and its number of cases. */
  public static Interval of(double[] sums, double[] counts) {
    int clusters = clusters(counts);
    double cases = Arrays.stream(counts).sum();
    double mean = Arrays.stream(sums).sum() / cases;
    if (clusters < 2) {
      return Interval.unbounded(mean);
    }
    double squares =
        IntStream.range(0, sums.length)
            .mapToDouble(c -> Math.pow(sums[c] - mean * counts[c], 2))
            .sum();
    double error = Math.sqrt(squares * clusters / (clusters - 1)) / cases;
    return Interval.around(mean, quantile(clusters) * error);
  }

  /** Of independent scores between 0 and 1. */
  public static Interval share(double[] values) {
    return share(values, ones(values.length));
  }

  /**
   * For scores between 0 and 1: Wilson's interval at the effective number of cases, which keeps a
   * width where every case hits or every case misses.
   */
  public static Interval share(double[] sums, double[] counts) {
    Interval plain = of(sums, counts);
    if (!plain.bounded()) {
      return plain;
    }
    int clusters = clusters(counts);
    double p = plain.value();
    double t = quantile(clusters);
    double variance = Math.pow(plain.margin() / t, 2);
    double cases = variance > 1e-18 ? p * (1 - p) / variance : clusters;
    return wilson(p, cases, t);
  }

  /** Wilson's interval for a share of so many cases, at the quantile {@code t}. */
  public static Interval wilson(double p, double cases, double t) {
    double pull = t * t / cases;
    double centre = (p + pull / 2) / (1 + pull);
    double half = Math.sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull);
    return new Interval(p, Math.min(p, centre - half), Math.max(p, centre + half)).within(0, 1);
  }

  /** Of the first score minus the second, on the same independent cases. */
  public static Interval difference(double[] first, double[] second) {
    return difference(first, second, ones(first.length));
  }

  /** The same, given each cluster's sums and its number of cases. */
  public static Interval difference(double[] first, double[] second, double[] counts) {
    double[] differences = new double[first.length];
    Arrays.setAll(differences, c -> first[c] - second[c]);
    Interval plain = of(differences, counts);
    if (!plain.bounded() || plain.margin() > ROUNDING * Math.abs(plain.value())) {
      return plain;
    }
    // Equal differences show no spread. Let as many be the opposite as a sign test allows.
    double opposite = 1 - Math.pow(0.025, 1.0 / clusters(counts));
    return Interval.around(plain.value(), 2 * opposite * Math.abs(plain.value()));
  }

  /** A column's mean over several tables, for each of its first rows. */
  public static Doubles byRow(List<Table> tables, String column, int rows) {
    return Doubles.generate(
        rows,
        i -> tables.stream().mapToDouble(t -> t.numbers(column).get(i)).sum() / tables.size());
  }

  static int clusters(double[] counts) {
    return (int) Arrays.stream(counts).filter(count -> count > 0).count();
  }

  /** Student's quantile for a 95% interval. */
  public static double quantile(int clusters) {
    return new TDistribution(null, clusters - 1).inverseCumulativeProbability(0.975);
  }

  static double[] ones(int size) {
    double[] ones = new double[size];
    Arrays.fill(ones, 1);
    return ones;
  }
}

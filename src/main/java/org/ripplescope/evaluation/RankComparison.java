package org.ripplescope.evaluation;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.KolmogorovSmirnovTest;
import org.apache.commons.math3.stat.ranking.NaturalRanking;
import org.apache.commons.math3.stat.ranking.TiesStrategy;
import org.apache.commons.math3.util.FastMath;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Interval;

/**
 * Whether one sample tends to lie above another, with nothing assumed of their distributions.
 *
 * @param delta Cliff's: the share of pairs in which the first is larger, less the share in which it
 *     is smaller
 * @param p two-sided, of the Mann-Whitney test
 * @param distance Kolmogorov and Smirnov's, between the two cumulative distributions
 */
public record RankComparison(Interval delta, double p, double distance, double distanceP) {
  /** With fewer values on a side, the normal approximations do not hold. */
  public static final int LEAST = 5;

  private static final NormalDistribution NORMAL = new NormalDistribution(null, 0, 1);
  private static final RankComparison NONE =
      new RankComparison(Interval.unbounded(Double.NaN), Double.NaN, Double.NaN, Double.NaN);

  /**
   * Commons Math's own Mann-Whitney test makes no allowance for ties, and depths are mostly ties.
   */
  public static RankComparison of(double[] first, double[] second) {
    int m = first.length;
    int n = second.length;
    if (Math.min(m, n) < LEAST) {
      return NONE;
    }
    NaturalRanking ranking = new NaturalRanking(TiesStrategy.AVERAGE);
    double[] ranks =
        ranking.rank(
            DoubleStream.concat(DoubleStream.of(first), DoubleStream.of(second)).toArray());
    double[] amongFirst = ranking.rank(first);
    double[] amongSecond = ranking.rank(second);
    double[] above =
        IntStream.range(0, m).mapToDouble(i -> (ranks[i] - amongFirst[i]) / n).toArray();
    double[] below =
        IntStream.range(0, n).mapToDouble(i -> (ranks[m + i] - amongSecond[i]) / m).toArray();
    double delta = 2 * StatUtils.mean(above) - 1;
    double pairs = (double) m * n;
    double spread = Math.sqrt(pairs / (m + n) * StatUtils.variance(ranks));
    double z = spread > 0 ? Math.max(0, Math.abs(delta) * pairs / 2 - 0.5) / spread : 0;
    KolmogorovSmirnovTest ks = new KolmogorovSmirnovTest();
    double distance = ks.kolmogorovSmirnovStatistic(first, second);
    return new RankComparison(
        interval(
            delta, 2 * Math.sqrt(StatUtils.variance(above) / m + StatUtils.variance(below) / n)),
        2 * NORMAL.cumulativeProbability(-z),
        distance,
        kolmogorov(distance * Math.sqrt(pairs / (m + n)), ks.approximateP(distance, m, n)));
  }

  /** The median between the order statistics that enclose it with 95% or more. */
  public static Interval median(double[] values) {
    int n = values.length;
    double[] sorted = DoubleStream.of(values).sorted().toArray();
    double median = n == 0 ? Double.NaN : StatUtils.percentile(sorted, 50);
    int outside =
        n == 0 ? 0 : new BinomialDistribution(null, n, 0.5).inverseCumulativeProbability(0.025);
    return outside == 0
        ? Interval.unbounded(median)
        : new Interval(median, sorted[outside - 1], sorted[n - outside]);
  }

  /** Each p raised, by Holm's steps, for the others that were tested with it. NaN stays. */
  public static double[] holm(double[] ps) {
    int[] order =
        Sorted.descending(
            IntStream.range(0, ps.length).filter(i -> !Double.isNaN(ps[i])), i -> -ps[i]);
    double[] raised = ps.clone();
    double least = 0;
    for (int step = 0; step < order.length; step++) {
      least = Math.clamp(ps[order[step]] * (order.length - step), least, 1);
      raised[order[step]] = least;
    }
    return raised;
  }

  /** DeLong's error, on Fisher's scale so that the interval stays between -1 and 1. */
  private static Interval interval(double delta, double error) {
    if (error == 0) {
      return Interval.unbounded(delta);
    }
    double centre = FastMath.atanh(delta);
    double margin = NORMAL.inverseCumulativeProbability(0.975) * error / (1 - delta * delta);
    return new Interval(delta, Math.tanh(centre - margin), Math.tanh(centre + margin));
  }

  /** Far out the library's series rounds to 0, and its first term alone is exact. */
  private static double kolmogorov(double scaled, double series) {
    return scaled > 2 ? 2 * Math.exp(-2 * scaled * scaled) : Math.clamp(series, 0, 1);
  }
}

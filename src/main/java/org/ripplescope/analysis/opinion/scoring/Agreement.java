package org.ripplescope.analysis.opinion.scoring;

import java.util.Arrays;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.ripplescope.analysis.opinion.PolarityCounts;

/** Measures of how well two opinions agree. */
final class Agreement {
  /** Equal shares differ by rounding, which must not correlate. */
  private static final double LEAST_VARIANCE = 5e-13;

  private Agreement() {}

  /** The share of the first {@code k} gold users among the first {@code k} ranked. */
  static double precision(List<String> ranked, List<String> gold, int k) {
    List<String> best = gold.stream().limit(k).toList();
    return (double) ranked.stream().limit(k).filter(best::contains).count() / k;
  }

  /** With linear gain; {@code gains} are in descending order. */
  static double ndcg(List<String> ranked, SequencedMap<String, Double> gains, int k) {
    return dcg(ranked.stream().map(user -> gains.getOrDefault(user, 0.0)), k)
        / dcg(gains.values().stream(), k);
  }

  /**
   * For some users, the correlation between their three shares in two tallies; 0 where either has
   * no variance.
   */
  static double[] pearson(PolarityCounts truth, PolarityCounts estimate, IntPredicate scored) {
    return IntStream.range(0, truth.users())
        .filter(scored)
        .mapToDouble(user -> correlation(truth, estimate, user))
        .toArray();
  }

  /** Fleiss' kappa for a yes or no on each item, given how many of the judges said yes. */
  static double kappa(int[] yes, int judges) {
    double pairs = judges * (judges - 1.0);
    double observed =
        Arrays.stream(yes)
            .mapToDouble(n -> 1 - 2.0 * n * (judges - n) / pairs)
            .average()
            .orElse(Double.NaN);
    double share = Arrays.stream(yes).average().orElse(Double.NaN) / judges;
    double chance = share * share + (1 - share) * (1 - share);
    return (observed - chance) / (1 - chance);
  }

  private static double dcg(Stream<Double> gains, int k) {
    List<Double> first = gains.limit(k).toList();
    return IntStream.range(0, first.size()).mapToDouble(i -> first.get(i) / Math.log(i + 2)).sum();
  }

  private static double correlation(PolarityCounts a, PolarityCounts b, int user) {
    double[] x = shares(a, user);
    double[] y = shares(b, user);
    boolean vary = StatUtils.variance(x) > LEAST_VARIANCE && StatUtils.variance(y) > LEAST_VARIANCE;
    return vary ? new PearsonsCorrelation().correlation(x, y) : 0;
  }

  private static double[] shares(PolarityCounts tally, int user) {
    return IntStream.range(0, PolarityCounts.POLARITIES)
        .mapToDouble(k -> tally.share(user, k))
        .toArray();
  }
}

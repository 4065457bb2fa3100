package org.ripplescope.evaluation;

import org.apache.commons.math3.distribution.TDistribution;
import org.ripplescope.report.Interval;

/**
 * How much of a mean over folds is their luck. Folds share training rows, so the plain standard
 * error is too small; it is corrected by {@code ratio}, the test rows over the training rows
 * (Nadeau and Bengio, 2003).
 */
public final class Significance {
  /** A p-value below this is beyond chance. */
  public static final double LEVEL = 0.05;

  private Significance() {}

  /**
   * The two-sided p-value of the corrected resampled t-test. Two differences, or equal ones, can
   * lie close together by luck, so their p is no less than that of their signs agreeing.
   *
   * @return NaN for fewer than two folds
   */
  public static double correctedPairedP(FoldScores differences, double ratio) {
    int folds = differences.folds();
    if (folds < 2 || Double.isNaN(differences.variance())) {
      return Double.NaN;
    }
    double sameSigns = Math.pow(0.5, folds - 1);
    if (!differences.varies()) {
      return differences.mean() == 0 ? 1 : sameSigns;
    }
    double t = Math.abs(differences.mean()) / error(differences, ratio);
    double p = 2 * new TDistribution(null, folds - 1).cumulativeProbability(-t);
    return folds == 2 ? Math.max(p, sameSigns) : p;
  }

  /** The mean with its 95% interval, which one fold or equal scores cannot give. */
  public static Interval interval(FoldScores scores, double ratio) {
    return scores.folds() > 1 && scores.varies()
        ? Interval.around(scores.mean(), Means.quantile(scores.folds()) * error(scores, ratio))
        : Interval.unbounded(scores.mean());
  }

  private static double error(FoldScores scores, double ratio) {
    return Math.sqrt((1.0 / scores.folds() + ratio) * scores.variance());
  }
}

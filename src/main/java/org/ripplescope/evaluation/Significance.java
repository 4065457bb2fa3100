package org.ripplescope.evaluation;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** Whether one method's lead over another is more than the luck of the folds. */
public final class Significance {
  private Significance() {}

  /**
   * The two-sided p-value of the corrected resampled t-test (Nadeau and Bengio, 2003). Folds share
   * training rows, so the plain paired test finds differences that are not there.
   *
   * @param differences between the two methods, one for each fold
   * @param ratio test rows over training rows
   * @return NaN for fewer than two differences
   */
  public static double correctedPairedP(double[] differences, double ratio) {
    int n = differences.length;
    if (n < 2) {
      return Double.NaN;
    }
    double mean = StatUtils.mean(differences);
    double error = Math.sqrt((1.0 / n + ratio) * StatUtils.variance(differences));
    if (error == 0) {
      return mean == 0 ? 1 : 0;
    }
    return 2 * new TDistribution(null, n - 1).cumulativeProbability(-Math.abs(mean) / error);
  }
}

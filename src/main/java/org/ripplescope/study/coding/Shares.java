package org.ripplescope.study.coding;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.correlation.Covariance;
import org.ripplescope.evaluation.Means;
import org.ripplescope.report.Interval;

/**
 * Each category's share of a population, by prediction-powered inference (Angelopoulos et al.
 * 2023): the classifier's mean over many texts, plus its mean error on the labelled ones. The
 * classifier is weighted by how well it follows the labels, so a useless one leaves the plain
 * sample's shares. One weight serves all categories, and so the shares add up to 1.
 */
final class Shares {
  private static final double MOST_WEIGHT = 2;

  private Shares() {}

  static List<Interval> corrected(CrossValidation folds, int population) {
    int coded = folds.coded();
    int drawn = folds.chances().size();
    double weight = weight(folds);
    double[] shares = new double[folds.categories()];
    double[] cases = new double[shares.length];
    for (int c = 0; c < shares.length; c++) {
      double[] labels = folds.members(c);
      double[] chances = chances(folds, c, drawn);
      double[] errors =
          IntStream.range(0, coded).mapToDouble(i -> labels[i] - weight * chances[i]).toArray();
      shares[c] = Math.max(0, weight * StatUtils.mean(chances) + StatUtils.mean(errors));
      // Two phases without replacement: the drawn of the population, the labelled of the drawn.
      double spread = StatUtils.variance(labels);
      double first = 1.0 / drawn - 1.0 / population;
      double second = 1.0 / coded - 1.0 / drawn;
      double left = spread > 0 ? StatUtils.variance(errors) / spread : 1;
      // The labels that a plain sample would need for the same variance. With one more error than
      // was seen, so that a classifier that has made none yet does not pass for perfect.
      cases[c] = 1 / (first + second * Math.min(1, left + (spread > 0 ? 1 / (spread * coded) : 0)));
    }
    double sum = StatUtils.sum(shares);
    return IntStream.range(0, shares.length)
        .mapToObj(c -> Means.wilson(shares[c] / sum, cases[c], Means.quantile(coded)))
        .toList();
  }

  /** The slope of the labels on the chances, which makes the sum of the variances least. */
  private static double weight(CrossValidation folds) {
    double covariance = 0;
    double variance = 0;
    for (int c = 0; c < folds.categories(); c++) {
      double[] chances = chances(folds, c, folds.coded());
      covariance += new Covariance().covariance(folds.members(c), chances);
      variance += StatUtils.variance(chances);
    }
    return variance > 0 ? Math.clamp(covariance / variance, 0, MOST_WEIGHT) : 0;
  }

  private static double[] chances(CrossValidation folds, int category, int places) {
    return folds.chances().stream().limit(places).mapToDouble(all -> all[category]).toArray();
  }
}

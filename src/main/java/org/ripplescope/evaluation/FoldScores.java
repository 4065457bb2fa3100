package org.ripplescope.evaluation;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Scores, or differences of scores, from the folds of a split that may have been repeated. A repeat
 * tests the same cases again, however they are dealt into folds. So it steadies the mean and the
 * variance, but the size of the sample stays the number of folds.
 *
 * @param mean of the folds' means; NaN without a score
 * @param variance between the folds of one repeat, pooled over the repeats; for a single fold,
 *     between its repeats. NaN where no two scores show it.
 */
public record FoldScores(double mean, double variance, int folds) {
  /** A deviation below this share of the mean is only rounding. */
  private static final double ROUNDING = 1e-6;

  /** The score of one trial. */
  public record Score(int repeat, int fold, double value) {}

  /** Of those scores that are finite. */
  public static FoldScores of(List<Score> scores) {
    List<Score> finite = scores.stream().filter(score -> Double.isFinite(score.value)).toList();
    Collection<double[]> folds = grouped(finite, Score::fold);
    double squares = 0;
    int freedom = 0;
    for (double[] group : folds.size() == 1 ? folds : grouped(finite, Score::repeat)) {
      squares += (group.length - 1) * StatUtils.variance(group);
      freedom += group.length - 1;
    }
    double mean = StatUtils.mean(folds.stream().mapToDouble(StatUtils::mean).toArray());
    return new FoldScores(mean, squares / freedom, folds.size());
  }

  public double deviation() {
    return Math.sqrt(variance);
  }

  public boolean varies() {
    return deviation() > ROUNDING * Math.abs(mean);
  }

  private static Collection<double[]> grouped(List<Score> scores, Function<Score, Integer> key) {
    return scores.stream()
        .collect(Collectors.groupingBy(key, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(group -> group.stream().mapToDouble(Score::value).toArray())
        .toList();
  }
}

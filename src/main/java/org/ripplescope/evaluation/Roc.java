package org.ripplescope.evaluation;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Sorted;

/**
 * A ROC curve on a fixed grid, so that the curves of several folds can be averaged.
 *
 * @param truePositives the true-positive rate at each of {@link #FALSE_POSITIVES}
 * @param auc the exact area, not that of the grid
 */
public record Roc(Doubles truePositives, double auc) {
  private static final int STEPS = 100;

  /** Denser near zero, where good curves bend. */
  public static final Doubles FALSE_POSITIVES =
      Doubles.generate(STEPS + 1, i -> (double) i * i / (STEPS * STEPS));

  /** From each positive's rank among the negatives that it is compared with, at least one. */
  public static Roc of(List<Rank> ranks) {
    return new Roc(
        Doubles.generate(STEPS + 1, i -> mean(ranks, rank -> found(rank, FALSE_POSITIVES.get(i)))),
        mean(ranks, Rank::auc));
  }

  /** The vertical mean of several curves. */
  public static Roc average(List<Roc> curves) {
    return new Roc(
        Doubles.generate(STEPS + 1, i -> mean(curves, curve -> curve.truePositives.get(i))),
        mean(curves, Roc::auc));
  }

  /** The area when every positive is compared with every negative. */
  public static double pooledAuc(double[] positives, double[] negatives) {
    double[] sorted = Arrays.stream(negatives).sorted().toArray();
    double beaten = 0;
    for (double score : positives) {
      int below = Sorted.count(0, sorted.length, i -> sorted[i] < score);
      beaten += (below + Sorted.count(0, sorted.length, i -> sorted[i] <= score)) / 2.0;
    }
    return beaten / positives.length / negatives.length;
  }

  /** The chance that the answer is found once this share of its rivals has been accepted. */
  private static double found(Rank rank, double falsePositives) {
    double past = falsePositives * rank.rivals() - rank.above();
    return past >= rank.tied() ? 1 : past <= 0 ? 0 : past / rank.tied();
  }

  private static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
    return items.stream().mapToDouble(value).average().orElse(Double.NaN);
  }
}

package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.data.Sentiment;

/** For each user an amount of each polarity, such as the comments that they received. Immutable. */
public final class PolarityCounts {
  public static final int POLARITIES = Sentiment.values().length;

  /** How many comments of the usual mix a user's own are topped up with. */
  private static final double PRIOR = 3;

  private final double[] amounts;

  /** Takes over the amounts at {@code user * 3 + polarity}. */
  PolarityCounts(double[] amounts) {
    this.amounts = amounts;
  }

  public int users() {
    return amounts.length / POLARITIES;
  }

  public double get(int user, int polarity) {
    return amounts[user * POLARITIES + polarity];
  }

  public double total(int user) {
    return get(user, 0) + get(user, 1) + get(user, 2);
  }

  public double[] totals() {
    return IntStream.range(0, users()).mapToDouble(this::total).toArray();
  }

  /** NaN for a user who has nothing. */
  public double share(int user, int polarity) {
    return get(user, polarity) / total(user);
  }

  /** The polarity with the largest amount; neutral in a tie. */
  public int prevailing(int user) {
    double positive = get(user, Sentiment.POSITIVE.ordinal());
    double neutral = get(user, Sentiment.NEUTRAL.ordinal());
    double negative = get(user, Sentiment.NEGATIVE.ordinal());
    if (positive == negative || neutral > Math.max(positive, negative)) {
      return Sentiment.NEUTRAL.ordinal();
    }
    return (positive > negative ? Sentiment.POSITIVE : Sentiment.NEGATIVE).ordinal();
  }

  /** Everybody together, as user 0. */
  public PolarityCounts pooled() {
    double[] pooled = new double[POLARITIES];
    for (int at = 0; at < amounts.length; at++) {
      pooled[at % POLARITIES] += amounts[at];
    }
    return new PolarityCounts(pooled);
  }

  /** Draws those who have little towards everybody's mix, so one comment is not a verdict. */
  PolarityCounts smoothed() {
    PolarityCounts pooled = pooled();
    double[] smoothed = new double[amounts.length];
    Arrays.setAll(
        smoothed,
        at ->
            total(at / POLARITIES) > 0
                ? amounts[at] + PRIOR * pooled.share(0, at % POLARITIES)
                : 0);
    return new PolarityCounts(smoothed);
  }

  /** The given users, in the given order; nothing for a missing one. */
  public PolarityCounts select(int[] users) {
    double[] selected = new double[users.length * POLARITIES];
    Arrays.setAll(
        selected,
        at -> users[at / POLARITIES] < 0 ? 0 : get(users[at / POLARITIES], at % POLARITIES));
    return new PolarityCounts(selected);
  }

  double[] toArray() {
    return amounts.clone();
  }
}

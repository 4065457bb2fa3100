package org.ripplescope.evaluation;

import java.util.function.DoubleFunction;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import org.ripplescope.math.Vectors;

/**
 * Where the true answer stands among its rivals. Equal scores share their mean rank, so a model
 * gains nothing from the order of its rows.
 *
 * @param above rivals with a higher score
 * @param tied rivals with the same score
 */
public record Rank(int above, int tied, int rivals) {
  /** The rank of {@code scores[answer]} among the first {@code count} scores. */
  public static Rank of(double[] scores, int count, int answer) {
    return of(scores[answer], score -> among(scores, count, score));
  }

  /** The rank of an answer with this score, from where a score stands among all, its own too. */
  public static Rank of(double score, DoubleFunction<Rank> among) {
    if (Double.isNaN(score)) {
      throw new IllegalArgumentException("The true answer has no score");
    }
    Rank all = among.apply(score);
    return new Rank(all.above, all.tied - 1, all.rivals - 1);
  }

  /** The rank of {@code score} among the first {@code count} of others. NaN marks a non-rival. */
  public static Rank among(double[] others, int count, double score) {
    int above = 0;
    int tied = 0;
    int below = 0;
    int whole = Vectors.DOUBLES.loopBound(count);
    for (int i = 0; i < whole; i += Vectors.DOUBLES.length()) {
      DoubleVector some = Vectors.load(others, i);
      above += some.compare(VectorOperators.GT, score).trueCount();
      tied += some.eq(score).trueCount();
      below += some.lt(score).trueCount();
    }
    for (int i = whole; i < count; i++) {
      above += others[i] > score ? 1 : 0;
      tied += others[i] == score ? 1 : 0;
      below += others[i] < score ? 1 : 0;
    }
    return new Rank(above, tied, above + tied + below);
  }

  /** From 1. */
  public double value() {
    return 1 + above + tied / 2.0;
  }

  public double reciprocal() {
    return 1 / value();
  }

  /** 1 within the best {@code k}, else 0. */
  public double hit(int k) {
    return value() <= k ? 1 : 0;
  }

  /** Average precision at {@code k}, which for a single answer is its reciprocal rank or 0. */
  public double precision(int k) {
    return hit(k) * reciprocal();
  }

  /** The chance of coming first when ties are broken at random. */
  public double accuracy() {
    return above == 0 ? 1.0 / (tied + 1) : 0;
  }

  /** The share of rivals beaten, a tie counting half; NaN without rivals. */
  public double auc() {
    return 1 - (above + tied / 2.0) / rivals;
  }
}

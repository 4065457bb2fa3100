package org.ripplescope.analysis.recommend.feed;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.SparseVector;

/** A user's interests, as the weightiest words of the posts that they send. */
public final class Interests {
  public static final int WORDS = 64;

  private Interests() {}

  /**
   * The cosine with those of each other user; without words, the cosine of the posts that both
   * send.
   */
  public static IntToDoubleFunction similarity(Feed feed, int user) {
    if (!feed.has(Ingredient.TEXT)) {
      return other -> feed.overlap(user, other);
    }
    RowSum sum = new RowSum(feed.terms().columns());
    SparseVector own = of(feed, user, sum);
    float[] weights = new float[feed.terms().columns()];
    IntStream.range(0, own.size()).forEach(i -> weights[own.indices()[i]] = own.values()[i]);
    return other -> {
      SparseVector theirs = of(feed, other, sum);
      return IntStream.range(0, theirs.size())
          .mapToDouble(i -> theirs.values()[i] * weights[theirs.indices()[i]])
          .sum();
    };
  }

  public static SparseVector of(Feed feed, int user, RowSum sum) {
    sum.set(feed.facts().sent().row(user), feed.terms());
    int[] words = sum.top(0, feed.terms().columns(), WORDS);
    float[] weights = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      weights[i] = sum.sums()[words[i]];
    }
    return new SparseVector(words, weights).unit();
  }
}

package org.ripplescope.analysis.opinion;

import java.util.Optional;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Sorted;

/**
 * What a method makes of each user.
 *
 * @param polarity its estimate of how they are received, on any topic
 * @param factors the factorisation behind it, if there is one; not stored with the model
 */
public record UserScores(Doubles scores, PolarityCounts polarity, Optional<CpFactors> factors) {
  UserScores(double[] scores, PolarityCounts polarity) {
    this(Doubles.of(scores), polarity, Optional.empty());
  }

  /** The users who have a score above zero, best first and ties in the dataset's order. */
  public int[] order() {
    double[] ranked = scores.stream().map(score -> score > 0 ? score : Double.NaN).toArray();
    return Sorted.top(ranked, ranked.length);
  }

  /** Each score multiplied by the user's factor. */
  UserScores times(double[] factor) {
    return new UserScores(
        Doubles.generate(factor.length, user -> scores.get(user) * factor[user]),
        polarity,
        factors);
  }
}

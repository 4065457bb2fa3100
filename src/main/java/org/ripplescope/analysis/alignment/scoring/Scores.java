package org.ripplescope.analysis.alignment.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Ranking;
import org.ripplescope.evaluation.Rank;

/** The ranks of the true counterparts of some test pairs, in both directions. */
final class Scores {

  /** The ranks of the counterparts that are listed; the others are misses. */
  private final List<Rank> listed = new ArrayList<>();

  private final int asked;

  Scores(Ranking ranking, Pairs test) {
    for (int a : test.accountsOfA()) {
      Ranking.rank(ranking.forward().get(a), test.ofA(a)).ifPresent(listed::add);
      Ranking.rank(ranking.backward().get(test.ofA(a)), a).ifPresent(listed::add);
    }
    asked = 2 * test.size();
  }

  /** The share of counterparts among the best {@code k}. */
  double precision(int k) {
    return mean(k, _ -> 1);
  }

  /** The mean of 1 / rank, with 0 beyond {@code k}. */
  double map(int k) {
    return mean(k, rank -> 1.0 / rank);
  }

  /** A tie counts as a random order: each of its places is as likely as the others. */
  private double mean(int k, IntToDoubleFunction gain) {
    double sum = 0;
    for (Rank rank : listed) {
      for (int place = rank.above() + 1;
          place <= Math.min(k, rank.above() + rank.tied() + 1);
          place++) {
        sum += gain.applyAsDouble(place) / (rank.tied() + 1);
      }
    }
    return sum / asked;
  }
}

package org.ripplescope.analysis.alignment.scoring;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.evaluation.Rank;

/** The ranks of the true counterparts of some test pairs, in both directions. */
final class TestRanks {

  /** For each pair the ranks that are listed; a counterpart that is not is a miss. */
  private final List<List<Rank>> listed = new ArrayList<>();

  TestRanks(CandidateRanking ranking, Pairs test) {
    for (int a : test.accountsOfA()) {
      listed.add(
          Stream.concat(
                  CandidateRanking.rank(ranking.forward().get(a), test.ofA(a)).stream(),
                  CandidateRanking.rank(ranking.backward().get(test.ofA(a)), a).stream())
              .toList());
    }
  }

  /** For each pair, the share of its two counterparts among the best {@code k}. */
  double[] hits(int k) {
    return gains(k, _ -> 1);
  }

  /** The share of counterparts among the best {@code k}. */
  double precision(int k) {
    return StatUtils.mean(hits(k));
  }

  /** The mean of 1 / rank, with 0 beyond {@code k}. */
  double map(int k) {
    return StatUtils.mean(gains(k, rank -> 1.0 / rank));
  }

  /** A tie counts as a random order: each of its places is as likely as the others. */
  private double[] gains(int k, IntToDoubleFunction gain) {
    double[] gains = new double[listed.size()];
    for (int pair = 0; pair < gains.length; pair++) {
      for (Rank rank : listed.get(pair)) {
        for (int place = rank.above() + 1;
            place <= Math.min(k, rank.above() + rank.tied() + 1);
            place++) {
          gains[pair] += gain.applyAsDouble(place) / (rank.tied() + 1) / 2;
        }
      }
    }
    return gains;
  }
}

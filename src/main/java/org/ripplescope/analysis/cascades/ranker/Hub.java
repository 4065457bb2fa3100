package org.ripplescope.analysis.cascades.ranker;

import java.util.Arrays;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;

/**
 * A user with so many ties in one direction that a cascade cannot keep a slot for each of them.
 *
 * @param lively the most active of those who are tied, from whom any shortlist would draw first
 * @param total the sum of {@link CascadeHistory#tieWeight} over all who are tied
 */
record Hub(CascadeHistory history, Graph ties, int user, int[] lively, double total) {
  /** With more ties than this a user is a hub. */
  static final int TIES = 4000;

  private static final int LIVELY = 1000;

  static Hub of(CascadeHistory history, Graph ties, int user) {
    int[] tied = ties.successors(user).toArray();
    return new Hub(
        history,
        ties,
        user,
        Sorted.top(tied, other -> history.popularity[other], LIVELY),
        Arrays.stream(tied).mapToDouble(history::tieWeight).sum());
  }

  /** The weight of its tie to somebody; 0 without one. */
  float weight(int other) {
    return ties.find(user, other) < 0 ? 0 : history.tieWeight(other);
  }

  /** Adds a multiple of each tie's weight to the score of its user. */
  void add(double factor, double[] scores) {
    for (int tie = ties.start(user); tie < ties.end(user); tie++) {
      scores[ties.target(tie)] += factor * history.tieWeight(ties.target(tie));
    }
  }
}

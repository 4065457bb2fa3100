package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.data.Ints;

/**
 * A score for every user, where all but a few have a multiple of their usual one. Ranking by it
 * need not visit every user.
 *
 * @param usual by user, not negative; the same in all answers of one model
 * @param factor not negative
 * @param users those who have a score of their own, each once; every known member is among them
 * @param scores theirs; NaN for a member
 */
public record SparseScores(IntToDoubleFunction usual, double factor, int[] users, double[] scores) {
  /** The usual scores, for everybody but the members. */
  public static SparseScores outside(Members members, IntToDoubleFunction usual) {
    IntArrayList known = new IntArrayList(members.size());
    for (int position = 0; position < members.size(); position++) {
      if (members.user(position) != Ints.MISSING) {
        known.add(members.user(position));
      }
    }
    double[] scores = new double[known.size()];
    Arrays.fill(scores, Double.NaN);
    return new SparseScores(usual, 1, known.toIntArray(), scores);
  }

  /** Writes the usual part out by user. */
  public void fillUsual(double[] all) {
    for (int user = 0; user < all.length; user++) {
      all[user] = factor * usual.applyAsDouble(user);
    }
  }

  /** Writes the listed users' scores over it; a member gets 0. */
  public void fillListed(double[] all) {
    for (int i = 0; i < users.length; i++) {
      all[users[i]] = Double.isNaN(scores[i]) ? 0 : scores[i];
    }
  }
}

package org.ripplescope.analysis.recommend.trust;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.FullRanking;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/**
 * Scores (x + floor) × y: x is the trust in the ties who send the post, and y the preference for
 * it.
 *
 * @param trust S, on the ties
 */
public record TrustScores(
    Feed feed, SparseMatrix trust, DenseMatrix users, DenseMatrix posts, double floor)
    implements FullRanking {
  @Override
  public Catalogue catalogue() {
    return feed.posts();
  }

  private float[] trusted(int user) {
    float[] sums = new float[posts.rows()];
    for (int tie = trust.start(user); tie < trust.end(user); tie++) {
      feed.facts().sent().addRow(trust.column(tie), trust.value(tie), sums);
    }
    return sums;
  }

  @Override
  public void score(int user, double[] scores) {
    float[] trusted = trusted(user);
    float[] taste = users.row(user);
    Arrays.setAll(scores, post -> (trusted[post] + floor) * posts.dot(post, taste));
  }

  @Override
  public List<List<Reason>> explain(int user, int[] items) {
    float[] trusted = trusted(user);
    List<List<Reason>> reasons = new ArrayList<>();
    for (int post : items) {
      double preference = posts.dot(post, users.row(user));
      SparseVector senders = trust.row(user).map((v, s) -> s * feed.facts().sent().get(v, post));
      reasons.add(
          Stream.of(
                  Reason.divided(Cue.TRUST, trusted[post] * preference, senders),
                  new Reason(Cue.PREFERENCE, floor * preference, List.of()))
              .filter(reason -> reason.amount() != 0)
              .toList());
    }
    return reasons;
  }
}

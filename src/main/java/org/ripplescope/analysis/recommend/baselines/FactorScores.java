package org.ripplescope.analysis.recommend.baselines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.FullRanking;
import org.ripplescope.analysis.recommend.Reason;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseVector;

/**
 * Scores a post by its row times the user's taste, which is a linear map of the sum of the rows of
 * their history. So each post in the history has an exact share in a score.
 *
 * @param offered the rows of posts as candidates
 * @param adopted the rows of posts as history
 * @param maps gives each user's map, which changes a vector in place
 */
record FactorScores(
    Feed feed, DenseMatrix offered, DenseMatrix adopted, IntFunction<Consumer<float[]>> maps)
    implements FullRanking {

  static float[] sum(DenseMatrix rows, SparseVector weights) {
    float[] sum = new float[rows.stride()];
    rows.addRows(weights.indices(), weights.values(), 0, weights.size(), sum, 0);
    return sum;
  }

  @Override
  public Catalogue catalogue() {
    return feed.posts();
  }

  private float[] taste(int user) {
    float[] taste = sum(adopted, feed.history().row(user));
    maps.apply(user).accept(taste);
    return taste;
  }

  @Override
  public void score(int user, double[] scores) {
    float[] taste = taste(user);
    Arrays.setAll(scores, post -> offered.dot(post, taste));
  }

  @Override
  public List<List<Reason>> explain(int user, int[] items) {
    float[] taste = taste(user);
    Consumer<float[]> map = maps.apply(user);
    List<List<Reason>> reasons = new ArrayList<>();
    for (int post : items) {
      // The map is symmetric, so it can be applied to the candidate instead.
      float[] mapped = offered.row(post);
      map.accept(mapped);
      SparseVector parts = feed.history().row(user).map((known, _) -> adopted.dot(known, mapped));
      double score = offered.dot(post, taste);
      reasons.add(score == 0 ? List.of() : List.of(Reason.divided(Cue.HISTORY, score, parts)));
    }
    return reasons;
  }
}

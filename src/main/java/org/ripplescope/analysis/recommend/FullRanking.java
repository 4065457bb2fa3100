package org.ripplescope.analysis.recommend;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.task.Progress;

/** A recommender that scores every item, as factor models do. */
public interface FullRanking extends Recommender {
  Catalogue catalogue();

  /** Fills in the user's score for every item. */
  void score(int user, double[] scores);

  @Override
  default List<Suggestions> suggest(int[] users, IntUnaryOperator depth, Progress progress) {
    int[] all = IntStream.range(0, catalogue().size()).toArray();
    double[] scores = new double[all.length];
    List<Suggestions> lists = new ArrayList<>();
    for (int user : users) {
      progress.checkCancelled();
      score(user, scores);
      for (int item : catalogue().barred().row(user).indices()) {
        scores[item] = Double.NaN;
      }
      lists.add(Suggestions.of(catalogue(), all, scores, depth.applyAsInt(user)));
    }
    return lists;
  }
}

package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.evaluation.Means;

/** The lists of one task, marked against what the users went on to choose. */
final class RankingScores {
  static final int LONGEST = 30;

  /** One more shows whether the longest list leaves anything out. */
  static final int DEPTH = LONGEST + 1;

  private final List<int[]> lists = new ArrayList<>();
  private final List<Hits> hits = new ArrayList<>();
  private final int from;
  private final int to;

  /** The candidates are the items of a range. */
  RankingScores(int from, int to) {
    this.from = from;
    this.to = to;
  }

  /** A user who chose none of the candidates does not count. */
  void add(Suggestions suggestions, IntPredicate offered, int[] chosen) {
    IntPredicate candidate = item -> item >= from && item < to;
    int relevant = (int) Arrays.stream(chosen).filter(candidate).count();
    if (relevant > 0) {
      int[] list = suggestions.first(DEPTH, candidate.and(offered)).items();
      lists.add(list);
      hits.add(Hits.of(list, item -> Arrays.binarySearch(chosen, item) >= 0, relevant));
    }
  }

  int users() {
    return hits.size();
  }

  /** Whether most users have at least this many candidates, up to {@link #DEPTH}. */
  boolean choosesAmong(int candidates) {
    return 2 * lists.stream().filter(list -> list.length >= candidates).count() > users();
  }

  /**
   * Whether a better list would score higher. One that holds every candidate cannot miss, and only
   * NDCG looks at its order.
   */
  boolean canFail(RecommendMetric measure, int length) {
    if (measure != RecommendMetric.NDCG) {
      return choosesAmong(length + 1);
    }
    IntPredicate hasWrongOne = user -> lists.get(user).length > hits.get(user).ranks().length;
    return choosesAmong(length + 1)
        || 2 * IntStream.range(0, users()).filter(hasWrongOne).count() > users();
  }

  /** F1 is that of the mean precision and the mean recall. */
  double value(RecommendMetric measure, int length) {
    return switch (measure) {
      case NDCG, PRECISION, RECALL -> StatUtils.mean(values(measure, length));
      case F1 ->
          2
              / (1 / value(RecommendMetric.PRECISION, length)
                  + 1 / value(RecommendMetric.RECALL, length));
      case COVERAGE -> (double) shown(length).distinct().count() / (to - from);
    };
  }

  /** Each user's score. */
  double[] values(RecommendMetric measure, int length) {
    ToDoubleFunction<Hits> score =
        switch (measure) {
          case NDCG -> user -> user.ndcg(length);
          case PRECISION -> user -> user.precision(length);
          case RECALL -> user -> user.recall(length);
          case F1, COVERAGE -> throw new IllegalArgumentException(measure + " is of all lists");
        };
    return hits.stream().mapToDouble(score).toArray();
  }

  /** The items at the head of the lists. */
  IntStream shown(int length) {
    return lists.stream().flatMapToInt(list -> Arrays.stream(list).limit(length));
  }

  /** Half the 95% interval of the mean NDCG. */
  double margin() {
    return Means.of(values(RecommendMetric.NDCG, Hits.USUAL)).margin();
  }
}

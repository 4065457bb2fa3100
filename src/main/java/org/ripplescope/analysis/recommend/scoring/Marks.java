package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.analysis.recommend.Suggestions;

/** The lists of one task, marked against what the users went on to choose. */
final class Marks {
  static final int LONGEST = 30;

  private final List<int[]> lists = new ArrayList<>();
  private final List<Hits> hits = new ArrayList<>();
  private final int from;
  private final int to;

  /** The candidates are the items of a range. */
  Marks(int from, int to) {
    this.from = from;
    this.to = to;
  }

  /** A user who chose none of the candidates does not count. */
  void add(Suggestions suggestions, IntPredicate offered, int[] chosen) {
    IntPredicate candidate = item -> item >= from && item < to;
    int relevant = (int) Arrays.stream(chosen).filter(candidate).count();
    if (relevant > 0) {
      int[] list = suggestions.first(LONGEST, candidate.and(offered)).items();
      lists.add(list);
      hits.add(Hits.of(list, item -> Arrays.binarySearch(chosen, item) >= 0, relevant));
    }
  }

  int users() {
    return hits.size();
  }

  /** F1 is that of the mean precision and the mean recall. */
  double value(Measure measure, int length) {
    return switch (measure) {
      case NDCG -> mean(user -> user.ndcg(length));
      case PRECISION -> mean(user -> user.precision(length));
      case RECALL -> mean(user -> user.recall(length));
      case F1 -> 2 / (1 / value(Measure.PRECISION, length) + 1 / value(Measure.RECALL, length));
      case COVERAGE -> (double) shown(length).distinct().count() / (to - from);
    };
  }

  /** The items at the head of the lists. */
  IntStream shown(int length) {
    return lists.stream().flatMapToInt(list -> Arrays.stream(list).limit(length));
  }

  /** Half the 95% interval of the mean NDCG. */
  double margin() {
    double[] values = hits.stream().mapToDouble(user -> user.ndcg(Hits.USUAL)).toArray();
    return values.length < 2
        ? Double.NaN
        : 1.96 * Math.sqrt(StatUtils.variance(values) / values.length);
  }

  private double mean(ToDoubleFunction<Hits> value) {
    return hits.stream().mapToDouble(value).average().orElse(Double.NaN);
  }
}

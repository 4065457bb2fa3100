package org.ripplescope.analysis.recommend.blend;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.scoring.Hits;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Progress;

/**
 * What validation users are offered, to be set against a plain count.
 *
 * @param answers as in a {@link ValidationSplit}
 * @param lists for each user a list for each half of the answers, made without that half
 * @param end only the items before it count
 */
record ValidationLists(SparseMatrix answers, int[] users, List<int[][]> lists, int end) {
  ValidationLists before(int item) {
    return new ValidationLists(answers, users, lists, item);
  }

  /** The same lists with the items from this one on in front. */
  ValidationLists leadingFrom(int item) {
    return with(
        lists.stream()
            .map(
                halves ->
                    Arrays.stream(halves)
                        .map(
                            list ->
                                IntStream.concat(
                                        IntStream.of(list).filter(i -> i >= item),
                                        IntStream.of(list).filter(i -> i < item))
                                    .toArray())
                        .toArray(int[][]::new))
            .toList());
  }

  /**
   * The count that leads these lists by most, or else {@code otherwise}. A lead counts for what it
   * has above its standard error, so that a few lucky hits do not cost everybody a list of their
   * own.
   */
  Fallback bestOf(Map<Fallback, Recommender> counts, Fallback otherwise, Progress progress) {
    Fallback chosen = otherwise;
    double best = 0;
    for (Map.Entry<Fallback, Recommender> count : counts.entrySet()) {
      Interval lead =
          with(count.getValue().suggestAll(users, _ -> Hits.USUAL, progress).stream()
                  .map(list -> new int[][] {list.items(), list.items()})
                  .toList())
              .leadOver(this);
      double clear = lead.value() - lead.margin() / 2;
      if (clear > best) {
        best = clear;
        chosen = count.getKey();
      }
    }
    return chosen;
  }

  /** In NDCG, with users as the sample. */
  Interval leadOver(ValidationLists other) {
    double[] leads = new double[users.length];
    double[] cases = new double[users.length];
    for (int u = 0; u < users.length; u++) {
      for (int h = 0; h < 2; h++) {
        int[] wanted = wanted(answers.row(users[u]), h + 1);
        if (wanted.length > 0) {
          leads[u] += ndcg(lists.get(u)[h], wanted) - ndcg(other.lists.get(u)[h], wanted);
          cases[u]++;
        }
      }
    }
    return Means.of(leads, cases);
  }

  private ValidationLists with(List<int[][]> others) {
    return new ValidationLists(answers, users, others, end);
  }

  private int[] wanted(SparseVector row, int half) {
    return IntStream.range(0, row.size())
        .filter(i -> ((int) row.values()[i] & half) != 0 && row.indices()[i] < end)
        .map(i -> row.indices()[i])
        .toArray();
  }

  private double ndcg(int[] list, int[] wanted) {
    IntPredicate chosen = item -> Arrays.binarySearch(wanted, item) >= 0;
    return Hits.of(IntStream.of(list).filter(item -> item < end).toArray(), chosen, wanted.length)
        .ndcg(Hits.USUAL);
  }
}

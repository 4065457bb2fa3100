package org.ripplescope.analysis.recommend;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.math.Sorted;

/** A ranked list of posts or bloggers, the best first and equal scores by number. */
public record Suggestions(int[] items, double[] scores) {
  /** The best {@code depth} of each shelf, in one list. */
  public static Suggestions of(Catalogue catalogue, int[] ascending, double[] scores, int depth) {
    IntArrayList kept = new IntArrayList();
    int from = 0;
    for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
      int end = catalogue.end(shelf);
      int to = Sorted.count(0, ascending.length, i -> ascending[i] < end);
      for (int i : Sorted.top(Arrays.copyOfRange(scores, from, to), to - from, depth)) {
        kept.add(from + i);
      }
      from = to;
    }
    kept.sort((a, b) -> scores[a] == scores[b] ? 0 : Double.compare(scores[b], scores[a]));
    return new Suggestions(ascending, scores).select(kept.toIntArray());
  }

  public int size() {
    return items.length;
  }

  /** The first {@code count} of the items that pass. */
  public Suggestions first(int count, IntPredicate passes) {
    return select(
        IntStream.range(0, size()).filter(i -> passes.test(items[i])).limit(count).toArray());
  }

  private Suggestions select(int[] positions) {
    return new Suggestions(
        Arrays.stream(positions).map(i -> items[i]).toArray(),
        Arrays.stream(positions).mapToDouble(i -> scores[i]).toArray());
  }
}

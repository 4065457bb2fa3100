package org.ripplescope.analysis.recommend;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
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
    int[] kept = new int[Math.min(count, items.length)];
    int size = 0;
    for (int i = 0; i < items.length && size < kept.length; i++) {
      kept[size] = i;
      size += passes.test(items[i]) ? 1 : 0;
    }
    return select(Arrays.copyOf(kept, size));
  }

  private Suggestions select(int[] positions) {
    Suggestions kept = new Suggestions(new int[positions.length], new double[positions.length]);
    for (int i = 0; i < positions.length; i++) {
      kept.items[i] = items[positions[i]];
      kept.scores[i] = scores[positions[i]];
    }
    return kept;
  }
}

package org.ripplescope.analysis.recommend.scoring;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import org.ripplescope.math.Sorted;

/**
 * Where one user's ranked list has items that they went on to choose.
 *
 * @param ranks from 0, ascending
 * @param relevant how many items they chose, at least one
 */
public record Hits(int[] ranks, int relevant) {
  /** The length of list that tables report. */
  public static final int USUAL = 10;

  public static Hits of(int[] list, IntPredicate chosen, int relevant) {
    IntArrayList ranks = new IntArrayList();
    for (int rank = 0; rank < list.length; rank++) {
      if (chosen.test(list[rank])) {
        ranks.add(rank);
      }
    }
    return new Hits(ranks.toIntArray(), relevant);
  }

  private int within(int length) {
    return Sorted.count(0, ranks.length, i -> ranks[i] < length);
  }

  public double precision(int length) {
    return (double) within(length) / length;
  }

  public double recall(int length) {
    return (double) within(length) / relevant;
  }

  /** With binary gains and a discount of 1 / log(rank + 1). */
  public double ndcg(int length) {
    double gain = 0;
    for (int i = 0; i < ranks.length && ranks[i] < length; i++) {
      gain += 1 / Math.log(ranks[i] + 2);
    }
    double best = 0;
    for (int rank = 0; rank < Math.min(length, relevant); rank++) {
      best += 1 / Math.log(rank + 2);
    }
    return gain / best;
  }
}

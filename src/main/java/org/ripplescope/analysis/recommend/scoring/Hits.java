package org.ripplescope.analysis.recommend.scoring;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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
    return new Hits(
        IntStream.range(0, list.length).filter(i -> chosen.test(list[i])).toArray(), relevant);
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
    return gain(Arrays.stream(ranks, 0, within(length)))
        / gain(IntStream.range(0, Math.min(length, relevant)));
  }

  private static double gain(IntStream ranks) {
    return ranks.mapToDouble(rank -> 1 / Math.log(rank + 2)).sum();
  }
}

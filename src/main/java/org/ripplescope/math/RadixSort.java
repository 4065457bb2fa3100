package org.ripplescope.math;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * Orders doubles from their lowest digit up, passing over the bits in which all agree. Times and
 * counts differ in few bits and tie often, and on those this is several times as fast as fastutil.
 */
final class RadixSort {
  private static final int BITS = 11;
  private static final int MASK = (1 << BITS) - 1;

  /** Fewer values than this do not repay counting digits. */
  private static final int FEWEST = 512;

  private RadixSort() {}

  static int[] order(double[] values) {
    int[] order = new int[values.length];
    Arrays.setAll(order, i -> i);
    if (values.length < FEWEST) {
      IntArrays.mergeSort(order, (a, b) -> Double.compare(values[a], values[b]));
      return order;
    }
    long[] keys = new long[values.length];
    long differing = keys(values, keys);
    long[] spareKeys = new long[keys.length];
    int[] spareOrder = new int[keys.length];
    while (differing != 0) {
      int shift = Long.numberOfTrailingZeros(differing);
      differing &= ~((long) MASK << shift);
      move(keys, order, shift, starts(keys, shift), spareKeys, spareOrder);
      long[] sortedKeys = spareKeys;
      spareKeys = keys;
      keys = sortedKeys;
      int[] sorted = spareOrder;
      spareOrder = order;
      order = sorted;
    }
    return order;
  }

  /** Fills in keys whose unsigned order is the values', and returns the bits that tell it. */
  private static long keys(double[] values, long[] keys) {
    long first = Double.doubleToLongBits(values[0]);
    long differing = 0;
    for (int i = 0; i < keys.length; i++) {
      long bits = Double.doubleToLongBits(values[i]);
      differing |= bits ^ first;
      keys[i] = bits ^ (bits >> 63 | Long.MIN_VALUE);
    }
    return differing;
  }

  private static int[] starts(long[] keys, int shift) {
    int[] starts = new int[MASK + 2];
    for (long key : keys) {
      starts[((int) (key >>> shift) & MASK) + 1]++;
    }
    for (int digit = 0; digit <= MASK; digit++) {
      starts[digit + 1] += starts[digit];
    }
    return starts;
  }

  private static void move(
      long[] keys, int[] order, int shift, int[] next, long[] toKeys, int[] toOrder) {
    for (int i = 0; i < keys.length; i++) {
      int place = next[(int) (keys[i] >>> shift) & MASK]++;
      toKeys[place] = keys[i];
      toOrder[place] = order[i];
    }
  }
}

package org.ripplescope.analysis.recommend.signals;

import org.ripplescope.math.Sorted;

/** A value and its index in one number, so that the best of many are found without a heap. */
final class Keys {
  private Keys() {}

  /** The value must not be negative. The best key is the least; of equal values the first wins. */
  static long of(float value, int index) {
    return (long) (Integer.MAX_VALUE - Float.floatToRawIntBits(value)) << 32 | index;
  }

  /**
   * The indices of the k best of the first {@code size} keys; if there are k, the worst is last.
   */
  static int[] best(long[] keys, int size, int k) {
    int low = 0;
    int high = k > size ? 0 : size - 1;
    while (low < high) {
      int split = Sorted.partition(keys, low, high, (low + high) >>> 1);
      low = split < k ? split + 1 : low;
      high = split >= k - 1 ? split - 1 : high;
    }
    int[] indices = new int[Math.min(size, k)];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = (int) keys[i];
    }
    return indices;
  }
}

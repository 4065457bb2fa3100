package org.ripplescope.math;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Searching and selecting in order. */
public final class Sorted {
  private Sorted() {}

  /** How many indices of the range pass a test that holds up to some index and fails from there. */
  public static int count(int from, int to, IntPredicate holds) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (holds.test(middle)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - from;
  }

  /**
   * The indices of the {@code k} largest of the first {@code count} values, largest first and ties
   * in index order. NaN is never chosen.
   */
  public static int[] top(double[] values, int count, int k) {
    int[] heap = new int[Math.min(k, count)];
    int size = 0;
    int next = 0;
    for (; next < count && size < heap.length; next++) {
      if (!Double.isNaN(values[next])) {
        heap[size++] = next;
      }
    }
    for (int i = size / 2 - 1; i >= 0; i--) {
      sink(values, heap, size, i, heap[i]);
    }
    for (; next < count && size > 0; next++) {
      if (values[next] > values[heap[0]]) {
        sink(values, heap, size, 0, next);
      }
    }
    int[] best = new int[size];
    while (size > 0) {
      best[--size] = heap[0];
      sink(values, heap, size, 0, heap[size]);
    }
    return best;
  }

  /** The same among all the values. */
  public static int[] top(double[] values, int k) {
    return top(values, values.length, k);
  }

  /** The {@code k} of some rows that have the largest values, ties in the rows' order. */
  public static int[] top(int[] rows, IntToDoubleFunction value, int k) {
    double[] values = Arrays.stream(rows).mapToDouble(value).toArray();
    return Arrays.stream(top(values, k)).map(i -> rows[i]).toArray();
  }

  /** The index of the first largest value, of which there must be one. */
  public static int best(double[] values) {
    return top(values, 1)[0];
  }

  /** All the rows from the highest value down; ties keep their order. */
  public static int[] descending(IntStream rows, IntToDoubleFunction value) {
    int[] all = rows.toArray();
    double[] keys = new double[all.length];
    Arrays.setAll(keys, i -> -value.applyAsDouble(all[i]));
    int[] order = ascending(keys);
    Arrays.setAll(order, i -> all[order[i]]);
    return order;
  }

  /** The indices from the lowest value up, as {@link Double#compare} has it; ties in order. */
  public static int[] ascending(double[] values) {
    return RadixSort.order(values);
  }

  /**
   * Where each of at most so many classes of ascending values ends. A class takes an equal share of
   * what is left, so that many tied values cost one class only.
   */
  public static int[] classEnds(int size, IntToDoubleFunction value, int classes) {
    int[] ends = new int[classes];
    int count = 0;
    for (int to = 0; to < size; ends[count++] = to) {
      to += Math.ceilDiv(size - to, classes - count);
      while (to < size && value.applyAsDouble(to) == value.applyAsDouble(to - 1)) {
        to++;
      }
    }
    return Arrays.copyOf(ends, count);
  }

  /** A copy of the first {@code count} rows, or of all if they are fewer. */
  public static int[] first(int count, int[] rows) {
    return Arrays.copyOf(rows, Math.min(count, rows.length));
  }

  /**
   * A value that is not negative and its index in one number, for {@link #select}. The largest
   * value has the least key; of equal values the first wins.
   */
  public static long key(float value, int index) {
    return (long) (Integer.MAX_VALUE - Float.floatToRawIntBits(value)) << Integer.SIZE | index;
  }

  /** Quickselect: moves the k smallest of some distinct keys to the front, their largest last. */
  public static void select(long[] keys, int size, int k) {
    int low = 0;
    int high = k > size ? 0 : size - 1;
    while (low < high) {
      int split = partition(keys, low, high, (low + high) >>> 1);
      low = split < k ? split + 1 : low;
      high = split >= k - 1 ? split - 1 : high;
    }
  }

  /** The indices in the low halves of the keys that {@link #select} moves to the front. */
  public static int[] least(long[] keys, int size, int k) {
    select(keys, size, k);
    int[] indices = new int[Math.min(size, k)];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = (int) keys[i];
    }
    return indices;
  }

  /**
   * One step of quickselect, without branches. The keys from {@code from} to {@code last} that are
   * below the one at {@code pivotAt} go before it. All keys must have the same sign.
   *
   * @return where the pivot ends up
   */
  private static int partition(long[] keys, int from, int last, int pivotAt) {
    long pivot = keys[pivotAt];
    keys[pivotAt] = keys[last];
    int place = from;
    for (int i = from; i < last; i++) {
      long key = keys[i];
      keys[i] = keys[place];
      keys[place] = key;
      place += (int) ((key - pivot) >>> 63);
    }
    keys[last] = keys[place];
    keys[place] = pivot;
    return place;
  }

  /** Places {@code index} at or below {@code hole} in a heap that has the worst on top. */
  private static void sink(double[] values, int[] heap, int size, int hole, int index) {
    int at = hole;
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && worse(values, heap[child + 1], heap[child])) {
        child++;
      }
      if (!worse(values, heap[child], index)) {
        break;
      }
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = index;
  }

  private static boolean worse(double[] values, int a, int b) {
    return values[a] < values[b] || (values[a] == values[b] && a > b);
  }
}

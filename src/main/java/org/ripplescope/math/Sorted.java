package org.ripplescope.math;

import java.util.function.IntPredicate;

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

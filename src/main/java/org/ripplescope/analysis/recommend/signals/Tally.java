package org.ripplescope.analysis.recommend.signals;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** What one signal says about the items, for one user of a block at a time. */
interface Tally {
  /**
   * Starts on at most {@link DenseMatrix#BLOCK} users.
   *
   * @param lengths how many items each of them wants from a shelf
   */
  default void begin(List<UserContext> readers, int[] lengths, Progress progress) {}

  /** Turns to the user at a position in the block, who is never offered the barred items. */
  default void turnTo(int position, int[] barred) {}

  /** The items of a shelf with the largest positive values, in no order. */
  int[] best(int shelf, int length, int[] barred);

  float[] values(int[] items);

  /** The first {@code length} of some items that are not barred. */
  static int[] allowed(int[] items, int length, int[] barred) {
    int[] kept = new int[Math.min(length, items.length)];
    int size = 0;
    for (int i = 0; i < items.length && size < kept.length; i++) {
      kept[size] = items[i];
      size += Arrays.binarySearch(barred, items[i]) < 0 ? 1 : 0;
    }
    return size == kept.length ? kept : Arrays.copyOf(kept, size);
  }

  private static float[] gather(float[] sums, int[] items) {
    float[] values = new float[items.length];
    for (int i = 0; i < items.length; i++) {
      values[i] = sums[items[i]];
    }
    return values;
  }

  /**
   * Of a signal that is the same for everybody. Threads may share it.
   *
   * @param order the positive items of each shelf, the best first
   */
  record Common(float[] sums, List<int[]> order) implements Tally {
    static Common of(Signal signal, Catalogue catalogue) {
      RowSum sum = new RowSum(catalogue.size());
      sum.set(signal.common().orElseThrow(), signal.basis());
      float[] sums = sum.sums();
      List<int[]> order = new ArrayList<>();
      for (int shelf = 0; shelf < catalogue.shelves(); shelf++) {
        int[] items = sum.top(catalogue.start(shelf), catalogue.end(shelf), catalogue.size());
        IntArrays.mergeSort(items, (a, b) -> Float.compare(sums[b], sums[a]));
        order.add(items);
      }
      return new Common(sums, order);
    }

    @Override
    public int[] best(int shelf, int length, int[] barred) {
      return allowed(order.get(shelf), length, barred);
    }

    @Override
    public float[] values(int[] items) {
      return gather(sums, items);
    }
  }

  /** Adds up the rows of each user's sources. Belongs to one thread. */
  final class ByUser implements Tally {
    private final Signal signal;
    private final Catalogue catalogue;
    private final RowSum sum;
    private List<SparseVector> weights = List.of();

    ByUser(Signal signal, Catalogue catalogue) {
      this.signal = signal;
      this.catalogue = catalogue;
      sum = new RowSum(catalogue.size());
    }

    @Override
    public void begin(List<UserContext> readers, int[] lengths, Progress progress) {
      weights = signal.weights(readers, progress);
    }

    @Override
    public void turnTo(int position, int[] barred) {
      sum.set(weights.get(position), signal.basis());
      for (int item : barred) {
        sum.sums()[item] = 0;
      }
    }

    @Override
    public int[] best(int shelf, int length, int[] barred) {
      return sum.top(catalogue.start(shelf), catalogue.end(shelf), length);
    }

    @Override
    public float[] values(int[] items) {
      return gather(sum.sums(), items);
    }
  }
}

package org.ripplescope.math;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A weighted sum of the rows of a sparse matrix. It remembers what it has touched, so reading and
 * clearing cost no more than adding. Belongs to one thread.
 */
public final class RowSum {
  /** A matrix of up to this many entries is always read in full. */
  private static final int SMALL = 300_000;

  /** The entries of a larger matrix that one sum may read, and the most rows that they lie in. */
  private static final int BUDGET = 12_000;

  private static final int MOST_ROWS = 300;

  private final float[] sums;
  private int[] touched = new int[0];
  private int count;
  private boolean dense;

  public RowSum(int size) {
    sums = new float[size];
  }

  public static boolean small(SparseMatrix matrix) {
    return matrix.entries() <= SMALL;
  }

  /** The weights, or for a large matrix those that tell the most for the entries that they cost. */
  public static SparseVector affordable(SparseVector weights, SparseMatrix matrix) {
    if (small(matrix) || cost(weights, matrix, Integer.MAX_VALUE) <= BUDGET) {
      return weights;
    }
    SparseVector best =
        weights.top(
            MOST_ROWS,
            (row, weight) ->
                matrix.length(row) == 0
                    ? Double.NaN
                    : Math.abs(weight) / Math.sqrt(Math.sqrt(matrix.length(row))));
    int rows = 0;
    for (int spent = 0; rows < best.size() && spent < BUDGET; rows++) {
      spent += matrix.length(best.indices()[rows]);
    }
    return best.select(IntStream.range(0, rows).toArray());
  }

  private static int cost(SparseVector weights, SparseMatrix matrix, int longest) {
    int cost = 0;
    for (int row : weights.indices()) {
      cost += Math.min(longest, matrix.length(row));
    }
    return cost;
  }

  /** Replaces the sums by {@code weights} times {@code matrix}. */
  public void set(SparseVector weights, SparseMatrix matrix) {
    set(weights, matrix, Integer.MAX_VALUE);
  }

  /** The same in just those columns that are among the first {@code longest} of some row. */
  public void set(SparseVector weights, SparseMatrix matrix, int longest) {
    clear();
    int cost = cost(weights, matrix, longest);
    boolean cut = longest < matrix.columns() && cost < cost(weights, matrix, Integer.MAX_VALUE);
    dense = !cut && cost > sums.length / 2;
    touched = dense || touched.length > cost ? touched : new int[cost + 1];
    count = 0;
    for (int i = 0; i < weights.size(); i++) {
      if (dense) {
        matrix.addRow(weights.indices()[i], weights.values()[i], sums);
      } else {
        track(matrix, weights.indices()[i], weights.values()[i], longest);
      }
    }
    for (int i = 0; cut && i < weights.size(); i++) {
      complete(matrix, weights.indices()[i], weights.values()[i], longest);
    }
  }

  /** Replaces the sums by a row of a matrix that has a column for each. */
  public void copy(DenseMatrix matrix, int row) {
    System.arraycopy(matrix.values(), matrix.at(row), sums, 0, sums.length);
    dense = true;
  }

  /** Adds the rest of a row, in the columns that have been touched. */
  private void complete(SparseMatrix matrix, int row, float weight, int done) {
    for (int i = 0; i < count && done < matrix.length(row); i++) {
      if (touched[i] >= matrix.column(matrix.start(row) + done)) {
        sums[touched[i]] += weight * matrix.get(row, touched[i]);
      }
    }
  }

  /** A sum that has been touched never returns to zero, so that it is listed only once. */
  private void track(SparseMatrix matrix, int row, float weight, int longest) {
    int end = matrix.start(row) + Math.min(longest, matrix.length(row));
    for (int entry = matrix.start(row); entry < end; entry++) {
      int column = matrix.column(entry);
      float before = sums[column];
      float after = before + weight * matrix.value(entry);
      touched[count] = column;
      count += before == 0 && after != 0 ? 1 : 0;
      sums[column] = after == 0 && before != 0 ? -Float.MIN_NORMAL : after;
    }
  }

  private void clear() {
    if (dense) {
      Arrays.fill(sums, 0);
    } else {
      for (int i = 0; i < count; i++) {
        sums[touched[i]] = 0;
      }
    }
  }

  /** The live sums, which a caller may set to zero. */
  public float[] sums() {
    return sums;
  }

  public SparseVector vector() {
    if (dense) {
      return SparseVector.of(sums);
    }
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = sums[touched[i]];
    }
    return new SparseVector(Arrays.copyOf(touched, count), values);
  }

  /** Where the {@code k} largest positive sums of a range are, in no order. */
  public int[] top(int from, int to, int k) {
    long[] keys = new long[(int) Math.min(4L * k, to - from) + 1];
    int size = 0;
    float floor = 0;
    for (int i = dense ? from : 0, end = dense ? to : count; i < end; i++) {
      int item = dense ? i : touched[i];
      if (sums[item] > floor && item >= from && item < to) {
        keys[size++] = Sorted.key(sums[item], item);
        if (size == keys.length) {
          Sorted.select(keys, size, k);
          size = k;
          floor = sums[(int) keys[k - 1]];
        }
      }
    }
    return Sorted.least(keys, size, k);
  }
}

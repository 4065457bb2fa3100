package org.ripplescope.analysis.alignment;

import java.util.Arrays;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/** Adds up sparse rows at a cost that does not grow with their width. Belongs to one thread. */
final class SparseAccumulator {
  private final float[] sums;
  private final boolean[] seen;
  private final int[] touched;
  private int count;

  SparseAccumulator(int width) {
    sums = new float[width];
    seen = new boolean[width];
    touched = new int[width + 1];
  }

  void add(SparseMatrix matrix, int row, float factor) {
    for (int entry = matrix.start(row), end = matrix.end(row); entry < end; entry++) {
      int column = matrix.column(entry);
      touched[count] = column;
      count += seen[column] ? 0 : 1;
      seen[column] = true;
      sums[column] += factor * matrix.value(entry);
    }
  }

  /** Gives the sums and starts afresh. */
  SparseVector drain() {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = sums[touched[i]];
      sums[touched[i]] = 0;
      seen[touched[i]] = false;
    }
    count = 0;
    return new SparseVector(Arrays.copyOf(touched, values.length), values);
  }
}

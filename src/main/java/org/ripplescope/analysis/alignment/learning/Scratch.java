package org.ripplescope.analysis.alignment.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.math.DenseMatrix;

/**
 * The matrices of one step of training, kept for the next, which asks for the same ones in the same
 * order. New ones for every step would keep the garbage collector as busy as the training.
 */
final class Scratch {
  private final List<DenseMatrix> matrices = new ArrayList<>();
  private int used;

  DenseMatrix zeros(int rows, int columns) {
    if (used == matrices.size()) {
      matrices.add(new DenseMatrix(rows, columns));
    } else if (matrices.get(used).rows() != rows || matrices.get(used).columns() != columns) {
      matrices.set(used, new DenseMatrix(rows, columns));
    } else {
      Arrays.fill(matrices.get(used).values(), 0);
    }
    return matrices.get(used++);
  }

  /** Takes back all that it has given out. */
  void clear() {
    used = 0;
  }
}

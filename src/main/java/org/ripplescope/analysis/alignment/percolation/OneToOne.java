package org.ripplescope.analysis.alignment.percolation;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * The chance of each pair in a random one-to-one matching whose weight is the product of its pairs'
 * odds, by belief propagation. Exact where the candidates form a tree.
 */
final class OneToOne {
  private static final int SWEEPS = 12;

  /** A pair with lower odds gets its chance like any other, but sends no message. */
  private static final float SLIGHT = 1e-2f;

  private OneToOne() {}

  /** Replaces odds by chances. */
  static void settle(SparseVector[] rows, int sizeB, Progress progress) {
    int[] starts = new int[rows.length + 1];
    IntArrayList strong = new IntArrayList();
    FloatArrayList strongOdds = new FloatArrayList();
    // The accounts that get messages are numbered from 1, and all others share the 0.
    int[] number = new int[sizeB];
    int numbers = 1;
    for (int u = 0; u < rows.length; u++) {
      for (int i = 0; i < rows[u].size(); i++) {
        if (rows[u].values()[i] >= SLIGHT) {
          int v = rows[u].indices()[i];
          number[v] = number[v] == 0 ? numbers++ : number[v];
          strong.add(number[v]);
          strongOdds.add(rows[u].values()[i]);
        }
      }
      starts[u + 1] = strong.size();
    }
    double[] claims = new double[strong.size()];
    double[] claimed = new double[numbers];
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
      progress.checkCancelled();
      claimed = sweep(starts, strong.elements(), strongOdds.elements(), claims, claimed);
    }
    for (int u = 0; u < rows.length; u++) {
      float[] values = rows[u].values();
      double total = 1;
      for (int i = 0, entry = starts[u]; i < values.length; i++) {
        double own = values[i] >= SLIGHT ? claims[entry++] : 0;
        values[i] = (float) (values[i] / (1 + claimed[number[rows[u].indices()[i]]] - own));
        total += values[i];
      }
      Vectors.scale((float) (1 / total), values, 0, values.length);
    }
  }

  /**
   * Renews every claim from the last sweep's alone, so that the order of the rows plays no part.
   */
  private static double[] sweep(
      int[] starts, int[] columns, float[] odds, double[] claims, double[] claimed) {
    double[] next = new double[claimed.length];
    for (int u = 0; u + 1 < starts.length; u++) {
      double total = 1;
      for (int entry = starts[u]; entry < starts[u + 1]; entry++) {
        claims[entry] = odds[entry] / (1 + claimed[columns[entry]] - claims[entry]);
        total += claims[entry];
      }
      for (int entry = starts[u]; entry < starts[u + 1]; entry++) {
        claims[entry] = odds[entry] / (total - claims[entry]);
        next[columns[entry]] += claims[entry];
      }
    }
    return next;
  }
}

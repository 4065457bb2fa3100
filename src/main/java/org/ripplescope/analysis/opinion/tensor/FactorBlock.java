package org.ripplescope.analysis.opinion.tensor;

import static org.ripplescope.analysis.opinion.tensor.TensorTiles.ROWS;

import org.ripplescope.math.Vectors;

/**
 * One tile of a factor, turned so that each component is an array. The dense steps then work on
 * many users at once, in plain loops: the compiler vectorises those, and unlike explicit vectors
 * they are quick before it has, which is most of a first fit. Belongs to one thread.
 */
final class FactorBlock {
  /** Floats of this size are about {@link HfCpAls#NEGLIGIBLE} apart. */
  private static final float FLOOR = 0x1p-16f;

  private final int rank;
  private final int width;

  /** Padded with zeros to the width. */
  private final float[][] columns;

  private final float[][] targets;
  private final float[] overlaps;
  private final float[] weighted = new float[ROWS];

  FactorBlock(int rank) {
    this.rank = rank;
    width = TensorTiles.width(rank);
    columns = new float[width][ROWS];
    targets = new float[rank][ROWS];
    overlaps = new float[width];
  }

  /** Takes the rows of a tile. */
  void read(float[] factor, int tile) {
    for (int r = 0; r < rank; r++) {
      gather(factor, tile * ROWS * width + r, columns[r]);
    }
  }

  /** Takes the products M of the tile's users, row by row. */
  void aim(float[] products) {
    for (int r = 0; r < rank; r++) {
      gather(products, r, targets[r]);
    }
  }

  /** M = (1 - pull) M + pull x centre, with each user's own pull. */
  void pullTowards(double[] centre, float[] pulls, int tile) {
    System.arraycopy(pulls, tile * ROWS, weighted, 0, ROWS);
    for (int r = 0; r < rank; r++) {
      pull(targets[r], (float) centre[r], weighted);
    }
  }

  /** One round of HALS: each component in turn takes its best value that is not negative. */
  void update(double[] gram) {
    for (int r = 0; r < rank; r++) {
      if (gram[r * rank + r] > HfCpAls.NEGLIGIBLE) {
        for (int s = 0; s < rank; s++) {
          overlaps[s] = s == r ? 0 : (float) gram[r * rank + s];
        }
        for (int s = 0; s < rank; s += 4) {
          subtractFour(targets[r], s);
        }
        clip(targets[r], (float) (1 / gram[r * rank + r]), columns[r]);
      }
    }
  }

  void write(float[] factor, int tile) {
    for (int r = 0; r < rank; r++) {
      scatter(columns[r], factor, tile * ROWS * width + r);
    }
  }

  /** Adds the weighted products of components to the lower triangle of {@code gram}. */
  void addGram(float[] weights, int tile, double[] gram) {
    for (int r = 0; r < rank; r++) {
      System.arraycopy(weights, tile * ROWS, weighted, 0, ROWS);
      multiply(weighted, columns[r]);
      for (int s = 0; s <= r; s++) {
        gram[r * rank + s] += Vectors.dot(weighted, 0, columns[s], 0, ROWS);
      }
    }
  }

  /** Adds the weighted sum of each component. */
  void addSums(float[] weights, int tile, double[] sums) {
    for (int r = 0; r < rank; r++) {
      sums[r] += Vectors.dot(weights, tile * ROWS, columns[r], 0, ROWS);
    }
  }

  private void subtractFour(float[] target, int s) {
    float[] a = columns[s];
    float[] b = columns[s + 1];
    float[] c = columns[s + 2];
    float[] d = columns[s + 3];
    float ofA = overlaps[s];
    float ofB = overlaps[s + 1];
    float ofC = overlaps[s + 2];
    float ofD = overlaps[s + 3];
    for (int i = 0; i < ROWS; i++) {
      target[i] = target[i] - a[i] * ofA - b[i] * ofB - c[i] * ofC - d[i] * ofD;
    }
  }

  /** Tiny values become zero too: their products would be subnormal, and very slow. */
  private static void clip(float[] values, float scale, float[] column) {
    for (int i = 0; i < ROWS; i++) {
      // Adding and taking away a floor rounds what is far below it to zero, without a branch.
      column[i] = Math.max(values[i] * scale, 0) + FLOOR - FLOOR;
    }
  }

  private static void pull(float[] target, float goal, float[] pulls) {
    for (int i = 0; i < ROWS; i++) {
      target[i] += (goal - target[i]) * pulls[i];
    }
  }

  private static void multiply(float[] values, float[] factors) {
    for (int i = 0; i < ROWS; i++) {
      values[i] *= factors[i];
    }
  }

  private void gather(float[] rows, int from, float[] column) {
    for (int row = 0; row < ROWS; row++) {
      column[row] = rows[from + row * width];
    }
  }

  private void scatter(float[] column, float[] rows, int from) {
    for (int row = 0; row < ROWS; row++) {
      rows[from + row * width] = column[row];
    }
  }
}

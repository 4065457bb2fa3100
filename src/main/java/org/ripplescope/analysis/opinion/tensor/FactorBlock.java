package org.ripplescope.analysis.opinion.tensor;

import static org.ripplescope.analysis.opinion.tensor.TensorTiles.ROWS;
import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import jdk.incubator.vector.FloatVector;
import org.ripplescope.math.Vectors;

/**
 * One tile of a factor, turned so that each component is a stretch of floats. The dense steps then
 * work on many users at once. Belongs to one thread.
 */
final class FactorBlock {
  private static final int LANES = FLOATS.length();

  private final int rank;
  private final int width;
  private final float[] columns;
  private final float[] targets;
  private final float[] weighted = new float[ROWS];

  FactorBlock(int rank) {
    this.rank = rank;
    width = TensorTiles.width(rank);
    columns = new float[rank * ROWS];
    targets = new float[rank * ROWS];
  }

  /** Takes the rows of a tile. */
  void read(float[] factor, int tile) {
    turn(factor, tile * ROWS * width, columns);
  }

  /** Takes the products M of the tile's users, row by row. */
  void aim(float[] products) {
    turn(products, 0, targets);
  }

  /** M = (1 - pull) M + pull x centre, with each user's own pull. */
  void pullTowards(double[] centre, float[] pulls, int tile) {
    for (int r = 0; r < rank; r++) {
      FloatVector goal = FloatVector.broadcast(FLOATS, (float) centre[r]);
      for (int i = 0; i < ROWS; i += LANES) {
        FloatVector target = load(targets, r * ROWS + i);
        target
            .add(goal.sub(target).mul(load(pulls, tile * ROWS + i)))
            .intoArray(targets, r * ROWS + i);
      }
    }
  }

  /** One round of HALS: each component in turn takes its best value that is not negative. */
  void update(double[] gram) {
    for (int r = 0; r < rank; r++) {
      if (gram[r * rank + r] > HfCpAls.NEGLIGIBLE) {
        for (int i = 0; i < ROWS; i += 4 * LANES) {
          update(gram, r, i);
        }
      }
    }
  }

  void write(float[] factor, int tile) {
    for (int row = 0; row < ROWS; row++) {
      int first = (tile * ROWS + row) * width;
      for (int r = 0; r < rank; r++) {
        factor[first + r] = columns[r * ROWS + row];
      }
    }
  }

  /** Adds the weighted products of components to the lower triangle of {@code gram}. */
  void addGram(float[] weights, int tile, double[] gram) {
    for (int r = 0; r < rank; r++) {
      for (int i = 0; i < ROWS; i += LANES) {
        load(columns, r * ROWS + i).mul(load(weights, tile * ROWS + i)).intoArray(weighted, i);
      }
      for (int s = 0; s <= r; s++) {
        gram[r * rank + s] += Vectors.dot(weighted, 0, columns, s * ROWS, ROWS);
      }
    }
  }

  /** Adds the weighted sum of each component. */
  void addSums(float[] weights, int tile, double[] sums) {
    for (int r = 0; r < rank; r++) {
      sums[r] += Vectors.dot(weights, tile * ROWS, columns, r * ROWS, ROWS);
    }
  }

  /** Four vectors of users at a time, so that no addition waits for the one before it. */
  private void update(double[] gram, int r, int i) {
    int own = r * ROWS + i;
    FloatVector a = load(targets, own);
    FloatVector b = load(targets, own + LANES);
    FloatVector c = load(targets, own + 2 * LANES);
    FloatVector d = load(targets, own + 3 * LANES);
    for (int s = 0; s < rank; s++) {
      FloatVector overlap = FloatVector.broadcast(FLOATS, s == r ? 0 : (float) gram[r * rank + s]);
      int other = s * ROWS + i;
      a = a.sub(load(columns, other).mul(overlap));
      b = b.sub(load(columns, other + LANES).mul(overlap));
      c = c.sub(load(columns, other + 2 * LANES).mul(overlap));
      d = d.sub(load(columns, other + 3 * LANES).mul(overlap));
    }
    float scale = (float) (1 / gram[r * rank + r]);
    clip(a.mul(scale), own);
    clip(b.mul(scale), own + LANES);
    clip(c.mul(scale), own + 2 * LANES);
    clip(d.mul(scale), own + 3 * LANES);
  }

  /** Tiny values become zero too: their products would be subnormal, and very slow. */
  private void clip(FloatVector values, int at) {
    values.blend(FloatVector.zero(FLOATS), values.lt(HfCpAls.NEGLIGIBLE)).intoArray(columns, at);
  }

  private void turn(float[] rows, int from, float[] turned) {
    for (int r = 0; r < rank; r++) {
      for (int row = 0; row < ROWS; row++) {
        turned[r * ROWS + row] = rows[from + row * width + r];
      }
    }
  }
}

package org.ripplescope.math;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.ripplescope.math.Vectors.FLOATS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.task.Progress;

/**
 * Ridge regression of targets on the rows of a sparse matrix B: a = (BBᵀ + λI)⁻¹Bh. No square
 * matrix is formed. Conjugate gradients, preconditioned by the diagonal, solve one target in each
 * vector lane, so a target's answer does not depend on the others.
 */
public final class Ridge {
  private static final int WIDTH = DenseMatrix.BLOCK;

  private final int size;
  private final SparseMatrix columns;
  private final float penalty;
  private final int steps;
  private final float[] inverseDiagonal;

  public Ridge(SparseMatrix rows, double penalty, int steps) {
    this(rows, _ -> 1, penalty, steps);
  }

  /**
   * Each row stands for some equal {@code copies}, and is scaled by the root of their number. Every
   * step then gives what it would give on all the copies.
   */
  public Ridge(SparseMatrix rows, IntUnaryOperator copies, double penalty, int steps) {
    size = rows.rows();
    this.penalty = (float) penalty;
    this.steps = steps;
    columns = rows.transpose();
    inverseDiagonal = rows.rowSums((_, _, value) -> value * value);
    for (int row = 0; row < rows.rows(); row++) {
      inverseDiagonal[row] = 1 / (inverseDiagonal[row] / copies.applyAsInt(row) + this.penalty);
    }
  }

  /** Bᵀ. */
  public SparseMatrix transposed() {
    return columns;
  }

  /** The answer from Bh if the rows were orthogonal, which costs no pass over B. */
  public SparseVector diagonal(SparseVector product) {
    return product.map((row, value) -> value * inverseDiagonal[row]);
  }

  /** The coefficients of the rows, for each target. */
  public List<SparseVector> solve(List<SparseVector> targets, Progress progress) {
    List<SparseVector> answers = new ArrayList<>();
    for (int first = 0; first < targets.size(); first += WIDTH) {
      List<SparseVector> block = targets.subList(first, Math.min(targets.size(), first + WIDTH));
      float[] solved = solveBlock(block, progress);
      for (int lane = 0; lane < block.size(); lane++) {
        answers.add(SparseVector.of(solved, lane, WIDTH, size));
      }
    }
    return answers;
  }

  private float[] solveBlock(List<SparseVector> targets, Progress progress) {
    DenseMatrix direction = new DenseMatrix(size, WIDTH);
    DenseMatrix image = new DenseMatrix(size, WIDTH);
    float[] r = products(targets);
    float[] p = direction.values();
    float[] q = image.values();
    float[] x = new float[r.length];
    float[] z = new float[r.length];
    float[] before = new float[WIDTH];

    for (int step = 0; step < steps; step++) {
      progress.checkCancelled();
      precondition(r, z);
      float[] norms = dots(r, z);
      combine(z, ratios(norms, before, 1), p, p);
      Arrays.fill(q, 0);
      columns.addGramProduct(direction, image);
      Vectors.addScaled(penalty, p, 0, q, 0, q.length);
      float[] curvature = dots(p, q);
      combine(x, ratios(norms, curvature, 1), p, x);
      combine(r, ratios(norms, curvature, -1), q, r);
      before = norms;
    }
    return x;
  }

  /** Bh, with a lane for each target. */
  private float[] products(List<SparseVector> targets) {
    float[] products = new float[size * WIDTH];
    float[] sums = new float[size];
    for (int lane = 0; lane < targets.size(); lane++) {
      SparseVector target = targets.get(lane);
      for (int i = 0; i < target.size(); i++) {
        columns.addRow(target.indices()[i], target.values()[i], sums);
      }
      for (int row = 0; row < size; row++) {
        products[row * WIDTH + lane] = sums[row];
        sums[row] = 0;
      }
    }
    return products;
  }

  private void precondition(float[] residual, float[] scaled) {
    for (int i = 0; i < residual.length; i += FLOATS.length()) {
      fromArray(FLOATS, residual, i).mul(inverseDiagonal[i / WIDTH]).intoArray(scaled, i);
    }
  }

  /** Zero in a lane that has converged or is empty. */
  private static float[] ratios(float[] above, float[] below, int sign) {
    float[] ratios = new float[WIDTH];
    for (int lane = 0; lane < WIDTH; lane++) {
      ratios[lane] = below[lane] < Float.MIN_NORMAL ? 0 : sign * above[lane] / below[lane];
    }
    return ratios;
  }

  private static float[] dots(float[] a, float[] b) {
    float[] sums = new float[WIDTH];
    for (int i = 0; i < a.length; i += FLOATS.length()) {
      FloatVector product = fromArray(FLOATS, a, i).mul(fromArray(FLOATS, b, i));
      product.add(fromArray(FLOATS, sums, i & (WIDTH - 1))).intoArray(sums, i & (WIDTH - 1));
    }
    return sums;
  }

  /** {@code result = a + factors * b}, with a factor for each lane. */
  private static void combine(float[] a, float[] factors, float[] b, float[] result) {
    for (int i = 0; i < a.length; i += FLOATS.length()) {
      fromArray(FLOATS, b, i)
          .mul(fromArray(FLOATS, factors, i & (WIDTH - 1)))
          .add(fromArray(FLOATS, a, i))
          .intoArray(result, i);
    }
  }
}

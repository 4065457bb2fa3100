package org.ripplescope.math;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.ripplescope.task.Progress;

/**
 * Ridge regression of targets on the rows of a sparse matrix B: a = (BBᵀ + λI)⁻¹Bh, which is also
 * B(BᵀB + λI)⁻¹h. No square matrix is formed. A block has up to {@link DenseMatrix#BLOCK} targets.
 */
public final class Ridge {
  private static final int WIDTH = DenseMatrix.BLOCK;

  /** With this many rows to a column, the second form is the one that is solved. */
  private static final int TALL = 8;

  private final SparseMatrix rows;
  private final SparseMatrix columns;
  private final float[] inverseDiagonal;
  private final boolean byColumns;
  private final ConjugateGradients solver;

  public Ridge(SparseMatrix rows, double penalty, int steps) {
    this(rows, _ -> 1, penalty, steps);
  }

  /**
   * Each row stands for some equal {@code copies}, and is scaled by the root of their number. Every
   * step then gives what it would give on all the copies.
   */
  public Ridge(SparseMatrix rows, IntUnaryOperator copies, double penalty, int steps) {
    this.rows = rows;
    columns = rows.transpose();
    inverseDiagonal = inverseDiagonal(rows, copies, (float) penalty);
    byColumns = rows.rows() > (long) TALL * rows.columns();
    solver =
        byColumns
            ? new ConjugateGradients(
                rows.byLength(),
                inverseDiagonal(columns, _ -> 1, (float) penalty),
                (float) penalty,
                steps)
            : new ConjugateGradients(columns.byLength(), inverseDiagonal, (float) penalty, steps);
  }

  private static float[] inverseDiagonal(
      SparseMatrix rows, IntUnaryOperator copies, float penalty) {
    float[] inverse = rows.rowSums((_, _, value) -> value * value);
    for (int row = 0; row < inverse.length; row++) {
      inverse[row] = 1 / (inverse[row] / copies.applyAsInt(row) + penalty);
    }
    return inverse;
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
      float[] solved = coefficients(block, progress).values();
      for (int lane = 0; lane < block.size(); lane++) {
        answers.add(SparseVector.of(solved, lane, WIDTH, rows.rows()));
      }
    }
    return answers;
  }

  /** a, with a column for each target of a block. */
  public DenseMatrix coefficients(List<SparseVector> block, Progress progress) {
    return byColumns
        ? rows.times(solver.solve(DenseMatrix.ofColumns(rows.columns(), block), progress))
        : solver.solve(products(block), progress);
  }

  /** Bᵀa, with a column for each target of a block. For a tall B, a is never formed. */
  public DenseMatrix fitted(List<SparseVector> block, Progress progress) {
    if (!byColumns) {
      return columns.times(coefficients(block, progress));
    }
    // With the residual r of the solution w, BᵀBw = h − r − λw.
    DenseMatrix fitted = DenseMatrix.ofColumns(rows.columns(), block);
    DenseMatrix residual = DenseMatrix.ofColumns(rows.columns(), block);
    float[] solved = solver.solve(residual, progress).values();
    Vectors.addScaled(-1, residual.values(), 0, fitted.values(), 0, solved.length);
    Vectors.addScaled(-solver.penalty(), solved, 0, fitted.values(), 0, solved.length);
    return fitted;
  }

  /** Bh, with a column for each target. */
  private DenseMatrix products(List<SparseVector> targets) {
    DenseMatrix products = new DenseMatrix(rows.rows(), WIDTH);
    float[] sums = new float[rows.rows()];
    for (int lane = 0; lane < targets.size(); lane++) {
      SparseVector target = targets.get(lane);
      for (int i = 0; i < target.size(); i++) {
        columns.addRow(target.indices()[i], target.values()[i], sums);
      }
      for (int row = 0; row < sums.length; row++) {
        products.values()[row * WIDTH + lane] = sums[row];
        sums[row] = 0;
      }
    }
    return products;
  }
}

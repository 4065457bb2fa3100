package org.ripplescope.analysis.alignment.learning;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.ripplescope.math.Cholesky;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/** Small operations on dense matrices. */
public final class Matrices {
  private Matrices() {}

  /** Independent normal cells. */
  public static DenseMatrix gaussian(
      int rows, int columns, double deviation, UniformRandomProvider random) {
    ContinuousSampler normal = ZigguratSampler.NormalizedGaussian.of(random);
    return generate(rows, columns, (_, _) -> deviation * normal.sample());
  }

  public static DenseMatrix identity(int size) {
    return generate(size, size, (row, column) -> row == column ? 1 : 0);
  }

  /** Random, with orthonormal columns, or rows if those are fewer. */
  public static DenseMatrix orthogonal(int rows, int columns, UniformRandomProvider random) {
    DenseMatrix basis = gaussian(Math.min(rows, columns), Math.max(rows, columns), 1, random);
    float[] cells = basis.values();
    for (int i = 0; i < basis.rows(); i++) {
      for (int j = 0; j < i; j++) {
        Vectors.addScaled(
            -dot(basis, i, basis, j), cells, basis.at(j), cells, basis.at(i), basis.stride());
      }
      Vectors.scale(
          1 / (float) Math.sqrt(dot(basis, i, basis, i)), cells, basis.at(i), basis.stride());
    }
    return rows <= columns ? basis : Products.transpose(basis);
  }

  /** Gives a cell its value. */
  public interface Cell {
    double of(int row, int column);
  }

  /** Fills row after row. */
  public static DenseMatrix generate(int rows, int columns, Cell cell) {
    DenseMatrix matrix = new DenseMatrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        matrix.set(row, column, cell.of(row, column));
      }
    }
    return matrix;
  }

  /** {@code sum += factor · x}. */
  public static void add(double factor, DenseMatrix x, DenseMatrix sum) {
    Vectors.addScaled((float) factor, x.values(), 0, sum.values(), 0, x.values().length);
  }

  /** Adds a multiple of a row of x to a row of {@code sum}. */
  public static void addRow(double factor, DenseMatrix x, int from, DenseMatrix sum, int to) {
    Vectors.addScaled((float) factor, x.values(), x.at(from), sum.values(), sum.at(to), x.stride());
  }

  public static float dot(DenseMatrix x, int rowOfX, DenseMatrix y, int rowOfY) {
    return Vectors.dot(x.values(), x.at(rowOfX), y.values(), y.at(rowOfY), x.stride());
  }

  public static DenseMatrix times(SparseMatrix left, DenseMatrix right) {
    DenseMatrix product = new DenseMatrix(left.rows(), right.columns());
    left.multiply(right, product);
    return product;
  }

  /** A copy in which every row that is not zero has this length. */
  public static DenseMatrix ofLength(double length, DenseMatrix x) {
    DenseMatrix scaled = x.unitRows();
    Vectors.scale((float) length, scaled.values(), 0, scaled.values().length);
    return scaled;
  }

  /**
   * Takes their mean from the rows that are not zero, in place. Negative sampling gives all vectors
   * a large common part, which would drown their cosines.
   */
  public static DenseMatrix centred(DenseMatrix vectors) {
    int[] used =
        IntStream.range(0, vectors.rows()).filter(d -> dot(vectors, d, vectors, d) > 0).toArray();
    DenseMatrix mean = new DenseMatrix(1, vectors.columns());
    Arrays.stream(used).forEach(d -> addRow(1.0 / used.length, vectors, d, mean, 0));
    Arrays.stream(used).forEach(d -> addRow(-1, mean, 0, vectors, d));
    return vectors;
  }

  /** The chosen rows, in the given order. */
  public static DenseMatrix rows(DenseMatrix x, int[] chosen) {
    return copyRows(x, chosen, new DenseMatrix(chosen.length, x.columns()));
  }

  static DenseMatrix copyRows(DenseMatrix x, int[] chosen, DenseMatrix rows) {
    for (int i = 0; i < chosen.length; i++) {
      System.arraycopy(x.values(), x.at(chosen[i]), rows.values(), rows.at(i), x.stride());
    }
    return rows;
  }

  /** The parts side by side. */
  public static DenseMatrix join(List<DenseMatrix> parts) {
    return join(parts, IntStream.range(0, parts.getFirst().rows()).toArray());
  }

  /** The same of the chosen rows. */
  public static DenseMatrix join(List<DenseMatrix> parts, int[] chosen) {
    DenseMatrix joined =
        new DenseMatrix(chosen.length, parts.stream().mapToInt(DenseMatrix::columns).sum());
    int from = 0;
    for (DenseMatrix part : parts) {
      for (int i = 0; i < chosen.length; i++) {
        System.arraycopy(
            part.values(),
            part.at(chosen[i]),
            joined.values(),
            joined.at(i) + from,
            part.columns());
      }
      from += part.columns();
    }
    return joined;
  }

  /** The parts one below the other. */
  public static DenseMatrix stack(List<DenseMatrix> parts) {
    DenseMatrix stacked =
        new DenseMatrix(
            parts.stream().mapToInt(DenseMatrix::rows).sum(), parts.getFirst().columns());
    int at = 0;
    for (DenseMatrix part : parts) {
      System.arraycopy(part.values(), 0, stacked.values(), at, part.values().length);
      at += part.values().length;
    }
    return stacked;
  }

  /** Of each row. */
  static DenseMatrix softmax(DenseMatrix x) {
    DenseMatrix shares = new DenseMatrix(x.rows(), x.columns());
    for (int row = 0; row < x.rows(); row++) {
      float highest = x.get(row, 0);
      for (int column = 1; column < x.columns(); column++) {
        highest = Math.max(highest, x.get(row, column));
      }
      double total = 0;
      for (int column = 0; column < x.columns(); column++) {
        shares.set(row, column, Math.exp(x.get(row, column) - highest));
        total += shares.get(row, column);
      }
      Vectors.scale((float) (1 / total), shares.values(), shares.at(row), x.columns());
    }
    return shares;
  }

  /** The W that minimises ‖X W − Y‖² + penalty · ‖W‖². */
  public static DenseMatrix leastSquares(DenseMatrix x, DenseMatrix y, double penalty) {
    DenseMatrix gram = x.transposeTimes(x);
    float[][] lower = new float[gram.rows()][];
    Arrays.setAll(lower, gram::row);
    double trace = IntStream.range(0, lower.length).mapToDouble(i -> lower[i][i]).sum();
    for (int i = 0; i < lower.length; i++) {
      // The second term keeps the factor clear of rounding errors.
      lower[i][i] += (float) (penalty + 1e-5 * trace);
    }
    Cholesky factor = new Cholesky(lower, Progress.NONE);
    DenseMatrix targets = y.transposeTimes(x);
    float[][] solved = new float[targets.rows()][];
    Arrays.setAll(solved, targets::row);
    Arrays.stream(solved).forEach(factor::solve);
    return generate(x.columns(), y.columns(), (row, column) -> solved[column][row]);
  }
}

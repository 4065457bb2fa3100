package org.ripplescope.math;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.ripplescope.math.Vectors.FLOATS;

import jdk.incubator.vector.FloatVector;

/**
 * Products of dense matrices, four rows at a time, so that each vector that is loaded serves four.
 */
public final class Products {
  private static final int LANES = FLOATS.length();

  /** The terms of a sum that are taken together, while their strip stays in the fastest cache. */
  private static final int DEPTH = 128;

  private static final int TILE = 16;

  private Products() {}

  public static DenseMatrix of(DenseMatrix left, DenseMatrix right) {
    DenseMatrix product = new DenseMatrix(left.rows(), right.columns());
    add(left, right, product);
    return product;
  }

  /** {@code sum += left · right}. */
  public static void add(DenseMatrix left, DenseMatrix right, DenseMatrix sum) {
    add(left.values(), left.stride(), 1, right, sum);
  }

  /** {@code sum += leftᵀ · right}. */
  public static void addTransposed(DenseMatrix left, DenseMatrix right, DenseMatrix sum) {
    add(left.values(), 1, left.stride(), right, sum);
  }

  public static DenseMatrix transpose(DenseMatrix matrix) {
    DenseMatrix turned = new DenseMatrix(matrix.columns(), matrix.rows());
    for (int first = 0; first < matrix.rows(); first += TILE) {
      int end = Math.min(first + TILE, matrix.rows());
      for (int column = 0; column < matrix.columns(); column++) {
        for (int row = first; row < end; row++) {
          turned.values()[turned.at(column) + row] = matrix.get(row, column);
        }
      }
    }
    return turned;
  }

  private static void add(float[] left, int rowStep, int step, DenseMatrix right, DenseMatrix sum) {
    Shape shape = new Shape(sum.rows(), right.rows(), sum.columns(), rowStep, step, sum.stride());
    add(shape, left, right.values(), sum.values());
  }

  /**
   * Where the cells of a product lie in flat arrays: the left one's at {@code row * rowStep + term
   * * termStep}, and the others' in rows of {@code stride}, which is a multiple of two vectors.
   */
  record Shape(int rows, int terms, int columns, int rowStep, int termStep, int stride) {}

  /** {@code sum += left · right}, with the terms of each cell added in their order. */
  static void add(Shape shape, float[] left, float[] right, float[] sum) {
    for (int from = 0; from < shape.terms; from += DEPTH) {
      for (int column = 0; column < shape.columns; column += 2 * LANES) {
        for (int row = 0; row < shape.rows; row += 4) {
          tile(shape, left, right, sum, row, column, from);
        }
      }
    }
  }

  /** Past the last row, that row is computed again, with the same result. */
  private static void tile(
      Shape shape, float[] left, float[] in, float[] out, int r0, int column, int from) {
    int r1 = Math.min(r0 + 1, shape.rows - 1);
    int r2 = Math.min(r0 + 2, shape.rows - 1);
    int r3 = Math.min(r0 + 3, shape.rows - 1);
    int stride = shape.stride;
    int rowStep = shape.rowStep;
    FloatVector a0 = fromArray(FLOATS, out, r0 * stride + column);
    FloatVector b0 = fromArray(FLOATS, out, r0 * stride + column + LANES);
    FloatVector a1 = fromArray(FLOATS, out, r1 * stride + column);
    FloatVector b1 = fromArray(FLOATS, out, r1 * stride + column + LANES);
    FloatVector a2 = fromArray(FLOATS, out, r2 * stride + column);
    FloatVector b2 = fromArray(FLOATS, out, r2 * stride + column + LANES);
    FloatVector a3 = fromArray(FLOATS, out, r3 * stride + column);
    FloatVector b3 = fromArray(FLOATS, out, r3 * stride + column + LANES);
    int end = Math.min(from + DEPTH, shape.terms);
    for (int k = from, at = from * stride + column, l = from * shape.termStep;
        k < end;
        k++, at += stride, l += shape.termStep) {
      FloatVector a = fromArray(FLOATS, in, at);
      FloatVector b = fromArray(FLOATS, in, at + LANES);
      FloatVector w0 = FloatVector.broadcast(FLOATS, left[r0 * rowStep + l]);
      a0 = a0.add(a.mul(w0));
      b0 = b0.add(b.mul(w0));
      FloatVector w1 = FloatVector.broadcast(FLOATS, left[r1 * rowStep + l]);
      a1 = a1.add(a.mul(w1));
      b1 = b1.add(b.mul(w1));
      FloatVector w2 = FloatVector.broadcast(FLOATS, left[r2 * rowStep + l]);
      a2 = a2.add(a.mul(w2));
      b2 = b2.add(b.mul(w2));
      FloatVector w3 = FloatVector.broadcast(FLOATS, left[r3 * rowStep + l]);
      a3 = a3.add(a.mul(w3));
      b3 = b3.add(b.mul(w3));
    }
    a0.intoArray(out, r0 * stride + column);
    b0.intoArray(out, r0 * stride + column + LANES);
    a1.intoArray(out, r1 * stride + column);
    b1.intoArray(out, r1 * stride + column + LANES);
    a2.intoArray(out, r2 * stride + column);
    b2.intoArray(out, r2 * stride + column + LANES);
    a3.intoArray(out, r3 * stride + column);
    b3.intoArray(out, r3 * stride + column + LANES);
  }
}

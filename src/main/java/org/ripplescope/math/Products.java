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
    for (int from = 0; from < right.rows(); from += DEPTH) {
      for (int column = 0; column < sum.columns(); column += 2 * LANES) {
        for (int row = 0; row < sum.rows(); row += 4) {
          tile(left, rowStep, step, right, sum, row, column, from);
        }
      }
    }
  }

  /** Past the last row, that row is computed again, with the same result. */
  private static void tile(
      float[] left,
      int rowStep,
      int step,
      DenseMatrix right,
      DenseMatrix sum,
      int r0,
      int column,
      int from) {
    int r1 = Math.min(r0 + 1, sum.rows() - 1);
    int r2 = Math.min(r0 + 2, sum.rows() - 1);
    int r3 = Math.min(r0 + 3, sum.rows() - 1);
    float[] out = sum.values();
    float[] in = right.values();
    FloatVector a0 = fromArray(FLOATS, out, sum.at(r0) + column);
    FloatVector b0 = fromArray(FLOATS, out, sum.at(r0) + column + LANES);
    FloatVector a1 = fromArray(FLOATS, out, sum.at(r1) + column);
    FloatVector b1 = fromArray(FLOATS, out, sum.at(r1) + column + LANES);
    FloatVector a2 = fromArray(FLOATS, out, sum.at(r2) + column);
    FloatVector b2 = fromArray(FLOATS, out, sum.at(r2) + column + LANES);
    FloatVector a3 = fromArray(FLOATS, out, sum.at(r3) + column);
    FloatVector b3 = fromArray(FLOATS, out, sum.at(r3) + column + LANES);
    int end = Math.min(from + DEPTH, right.rows());
    for (int k = from, at = right.at(from) + column, l = from * step;
        k < end;
        k++, at += right.stride(), l += step) {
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
    a0.intoArray(out, sum.at(r0) + column);
    b0.intoArray(out, sum.at(r0) + column + LANES);
    a1.intoArray(out, sum.at(r1) + column);
    b1.intoArray(out, sum.at(r1) + column + LANES);
    a2.intoArray(out, sum.at(r2) + column);
    b2.intoArray(out, sum.at(r2) + column + LANES);
    a3.intoArray(out, sum.at(r3) + column);
    b3.intoArray(out, sum.at(r3) + column + LANES);
  }
}

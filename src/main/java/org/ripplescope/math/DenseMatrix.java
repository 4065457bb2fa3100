package org.ripplescope.math;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.ripplescope.math.Vectors.FLOATS;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A tall, narrow matrix of floats, such as one row of factors for each user. Rows are padded with
 * zeros to a multiple of {@link #BLOCK}, so that the products keep their sums in registers.
 *
 * <p>The kernels call {@code fromArray} directly: the compiler does not always inline a wrapper
 * outside the innermost loop, and then it boxes every vector.
 *
 * @param stride the length of a row with its padding
 * @param values the live array, in which the padding must stay zero
 */
public record DenseMatrix(int rows, int columns, int stride, float[] values) {
  private static final int LANES = FLOATS.length();

  /** The columns that one pass of a product covers. */
  public static final int BLOCK = 4 * LANES;

  /** All zero. */
  public DenseMatrix(int rows, int columns) {
    this(rows, columns, padded(columns), new float[Math.multiplyExact(rows, padded(columns))]);
  }

  private static int padded(int columns) {
    return Math.ceilDiv(columns, BLOCK) * BLOCK;
  }

  /** From row after row, without padding. */
  public static DenseMatrix unpack(int rows, float[] packed) {
    DenseMatrix matrix = new DenseMatrix(rows, packed.length / rows);
    for (int row = 0; row < rows; row++) {
      System.arraycopy(packed, row * matrix.columns, matrix.values, matrix.at(row), matrix.columns);
    }
    return matrix;
  }

  /** {@link #BLOCK} columns, of which the first are the given ones. */
  public static DenseMatrix ofColumns(int rows, List<SparseVector> columns) {
    DenseMatrix matrix = new DenseMatrix(rows, BLOCK);
    for (int column = 0; column < columns.size(); column++) {
      SparseVector cells = columns.get(column);
      for (int i = 0; i < cells.size(); i++) {
        matrix.set(cells.indices()[i], column, cells.values()[i]);
      }
    }
    return matrix;
  }

  /** Uniform between zero and {@code bound}. */
  public static DenseMatrix random(
      int rows, int columns, double bound, UniformRandomProvider random) {
    float[] packed = new float[Math.multiplyExact(rows, columns)];
    for (int i = 0; i < packed.length; i++) {
      packed[i] = (float) bound * random.nextFloat();
    }
    return unpack(rows, packed);
  }

  /** Row after row without the padding, which differs between processors. */
  public float[] pack() {
    float[] packed = new float[rows * columns];
    for (int row = 0; row < rows; row++) {
      System.arraycopy(values, at(row), packed, row * columns, columns);
    }
    return packed;
  }

  /** Where a row starts in {@link #values}. */
  public int at(int row) {
    return row * stride;
  }

  public float get(int row, int column) {
    return values[at(row) + column];
  }

  public void set(int row, int column, double value) {
    values[at(row) + column] = (float) value;
  }

  /** A copy of a row with its padding. */
  public float[] row(int row) {
    return Arrays.copyOfRange(values, at(row), at(row + 1));
  }

  /** The product of a row with a padded vector. */
  public float dot(int row, float[] vector) {
    return Vectors.dot(values, at(row), vector, 0, stride);
  }

  /** A copy with every row that is not zero scaled to length one. */
  public DenseMatrix unitRows() {
    return new DenseMatrix(rows, columns, stride, values.clone()).normaliseRows();
  }

  /** The same in place. */
  public DenseMatrix normaliseRows() {
    for (int at = 0; at < values.length; at += stride) {
      float length = (float) Math.sqrt(Vectors.dot(values, at, values, at, stride));
      Vectors.scale(length == 0 ? 0 : 1 / length, values, at, stride);
    }
    return this;
  }

  /** The transpose of this matrix times {@code right}. */
  public DenseMatrix transposeTimes(DenseMatrix right) {
    DenseMatrix product = new DenseMatrix(columns, right.columns);
    Products.addTransposed(this, right, product);
    return product;
  }

  /** Adds {@code factor * left * right} to this matrix; {@code right} is the small one. */
  public void addProduct(double factor, DenseMatrix left, DenseMatrix right) {
    DenseMatrix scaled = new DenseMatrix(right.rows, right.columns);
    Vectors.addScaled((float) factor, right.values, 0, scaled.values, 0, right.values.length);
    Products.add(left, scaled, this);
  }

  /** Adds {@code weights[i] * row(chosen[i])}, for {@code count} positions, to a padded vector. */
  public void addRows(int[] chosen, float[] weights, int from, int count, float[] sum, int sumAt) {
    for (int j = 0; j < stride; j += BLOCK) {
      FloatVector a = fromArray(FLOATS, sum, sumAt + j);
      FloatVector b = fromArray(FLOATS, sum, sumAt + j + LANES);
      FloatVector c = fromArray(FLOATS, sum, sumAt + j + 2 * LANES);
      FloatVector d = fromArray(FLOATS, sum, sumAt + j + 3 * LANES);
      for (int i = from; i < from + count; i++) {
        FloatVector weight = FloatVector.broadcast(FLOATS, weights[i]);
        int at = chosen[i] * stride + j;
        a = a.add(fromArray(FLOATS, values, at).mul(weight));
        b = b.add(fromArray(FLOATS, values, at + LANES).mul(weight));
        c = c.add(fromArray(FLOATS, values, at + 2 * LANES).mul(weight));
        d = d.add(fromArray(FLOATS, values, at + 3 * LANES).mul(weight));
      }
      a.intoArray(sum, sumAt + j);
      b.intoArray(sum, sumAt + j + LANES);
      c.intoArray(sum, sumAt + j + 2 * LANES);
      d.intoArray(sum, sumAt + j + 3 * LANES);
    }
  }

  /** Sets {@code products[i]} to that of {@code row(chosen[i])} with a padded vector. */
  public void dots(int[] chosen, int from, int to, float[] vector, float[] products) {
    for (int i = from; i < to; i++) {
      products[i] = dot(chosen[i], vector);
    }
  }

  /** Adds wwᵀ times this matrix to one of the same shape, for a sparse vector w. */
  void addOuterProduct(int[] chosen, float[] weights, int from, int to, float[] sum) {
    for (int j = 0; j < stride; j += BLOCK) {
      FloatVector t0 = FloatVector.zero(FLOATS);
      FloatVector t1 = t0;
      FloatVector t2 = t0;
      FloatVector t3 = t0;
      for (int i = from; i < to; i++) {
        FloatVector w = FloatVector.broadcast(FLOATS, weights[i]);
        int at = chosen[i] * stride + j;
        t0 = t0.add(fromArray(FLOATS, values, at).mul(w));
        t1 = t1.add(fromArray(FLOATS, values, at + LANES).mul(w));
        t2 = t2.add(fromArray(FLOATS, values, at + 2 * LANES).mul(w));
        t3 = t3.add(fromArray(FLOATS, values, at + 3 * LANES).mul(w));
      }
      for (int i = from; i < to; i++) {
        FloatVector w = FloatVector.broadcast(FLOATS, weights[i]);
        int at = chosen[i] * stride + j;
        t0.mul(w).add(fromArray(FLOATS, sum, at)).intoArray(sum, at);
        t1.mul(w).add(fromArray(FLOATS, sum, at + LANES)).intoArray(sum, at + LANES);
        t2.mul(w).add(fromArray(FLOATS, sum, at + 2 * LANES)).intoArray(sum, at + 2 * LANES);
        t3.mul(w).add(fromArray(FLOATS, sum, at + 3 * LANES)).intoArray(sum, at + 3 * LANES);
      }
    }
  }
}

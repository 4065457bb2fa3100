package org.ripplescope.math;

import it.unimi.dsi.fastutil.floats.FloatArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * An immutable matrix in compressed rows. The entries of a row are numbered from {@link #start} up
 * to {@link #end}, in the order of their columns. The arrays are shared, so nobody may change them.
 */
public record SparseMatrix(int columns, int[] starts, int[] indices, float[] values) {

  /** Gives an entry another value. */
  public interface Mapping {
    double apply(int row, int column, float value);
  }

  public int rows() {
    return starts.length - 1;
  }

  public int entries() {
    return indices.length;
  }

  public int start(int row) {
    return starts[row];
  }

  public int end(int row) {
    return starts[row + 1];
  }

  /** The number of entries in a row. */
  public int length(int row) {
    return starts[row + 1] - starts[row];
  }

  public int column(int entry) {
    return indices[entry];
  }

  public float value(int entry) {
    return values[entry];
  }

  public boolean has(int row, int column) {
    return find(row, column) >= 0;
  }

  public float get(int row, int column) {
    int entry = find(row, column);
    return entry < 0 ? 0 : values[entry];
  }

  private int find(int row, int column) {
    return Arrays.binarySearch(indices, start(row), end(row), column);
  }

  public SparseVector row(int row) {
    return new SparseVector(
        Arrays.copyOfRange(indices, start(row), end(row)),
        Arrays.copyOfRange(values, start(row), end(row)));
  }

  /** The product of one of its rows with a row of another matrix. */
  public double dot(int row, SparseMatrix other, int otherRow) {
    if (other.length(otherRow) < length(row)) {
      return other.dot(otherRow, this, row);
    }
    double sum = 0;
    for (int entry = start(row); entry < end(row); entry++) {
      sum += values[entry] * other.get(otherRow, indices[entry]);
    }
    return sum;
  }

  /** For each row, the sum of a function of its entries. */
  public float[] rowSums(Mapping term) {
    float[] sums = new float[rows()];
    for (int row = 0; row < sums.length; row++) {
      double sum = 0;
      for (int entry = start(row); entry < end(row); entry++) {
        sum += term.apply(row, indices[entry], values[entry]);
      }
      sums[row] = (float) sum;
    }
    return sums;
  }

  /** The same entries with other values. */
  public SparseMatrix map(Mapping mapping) {
    float[] mapped = new float[entries()];
    for (int row = 0; row < rows(); row++) {
      for (int entry = start(row); entry < end(row); entry++) {
        mapped[entry] = (float) mapping.apply(row, indices[entry], values[entry]);
      }
    }
    return new SparseMatrix(columns, starts, indices, mapped);
  }

  /** The entries that {@code mapping} does not make zero, with the values that it gives them. */
  public SparseMatrix filter(Mapping mapping) {
    Builder kept = new Builder(rows(), columns);
    for (int row = 0; row < rows(); row++) {
      for (int entry = start(row); entry < end(row); entry++) {
        double value = mapping.apply(row, indices[entry], values[entry]);
        if (value != 0) {
          kept.add(row, indices[entry], value);
        }
      }
    }
    return kept.build();
  }

  /** The same matrix without its further columns, which must be empty. */
  public SparseMatrix firstColumns(int count) {
    return new SparseMatrix(count, starts, indices, values);
  }

  /** Every entry set to one. */
  public SparseMatrix pattern() {
    return map((_, _, _) -> 1);
  }

  /** Every row scaled to length one. */
  public SparseMatrix unitRows() {
    float[] squares = rowSums((_, _, value) -> (double) value * value);
    return map((row, _, value) -> value == 0 ? 0 : value / Math.sqrt(squares[row]));
  }

  public SparseMatrix transpose() {
    int[] rows = new int[entries()];
    for (int row = 0; row < rows(); row++) {
      Arrays.fill(rows, start(row), end(row), row);
    }
    return grouped(columns, rows(), entries(), indices, rows, values);
  }

  /** {@code sums += factor * row}. */
  public void addRow(int row, float factor, float[] sums) {
    for (int entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
      sums[indices[entry]] += factor * values[entry];
    }
  }

  public DenseMatrix times(DenseMatrix right) {
    DenseMatrix product = new DenseMatrix(rows(), right.columns());
    multiply(right, product);
    return product;
  }

  /** Replaces {@code product} by this matrix times {@code right}. */
  public void multiply(DenseMatrix right, DenseMatrix product) {
    Arrays.fill(product.values(), 0);
    for (int row = 0; row < rows(); row++) {
      right.addRows(indices, values, start(row), length(row), product.values(), product.at(row));
    }
  }

  /**
   * Adds MᵀM times {@code right} to {@code sum}, row by row of M and so with nothing in between.
   */
  void addGramProduct(DenseMatrix right, DenseMatrix sum) {
    for (int row = 0; row < rows(); row++) {
      right.addOuterProduct(indices, values, start(row), end(row), sum.values());
    }
  }

  /** The rows that have entries, longest first, so that the processor foresees where each ends. */
  SparseMatrix byLength() {
    int[] order =
        Sorted.descending(IntStream.range(0, rows()).filter(r -> length(r) > 0), this::length);
    SparseMatrix sorted =
        new SparseMatrix(
            columns, new int[order.length + 1], new int[entries()], new float[entries()]);
    for (int row = 0; row < order.length; row++) {
      int from = start(order[row]);
      int length = length(order[row]);
      System.arraycopy(indices, from, sorted.indices, sorted.starts[row], length);
      System.arraycopy(values, from, sorted.values, sorted.starts[row], length);
      sorted.starts[row + 1] = sorted.starts[row] + length;
    }
    return sorted;
  }

  /** A stable counting sort of the entries by row. */
  private static SparseMatrix grouped(
      int rows, int columns, int count, int[] row, int[] column, float[] value) {
    int[] starts = new int[rows + 1];
    for (int i = 0; i < count; i++) {
      starts[row[i] + 1]++;
    }
    for (int r = 0; r < rows; r++) {
      starts[r + 1] += starts[r];
    }
    int[] next = starts.clone();
    SparseMatrix matrix = new SparseMatrix(columns, starts, new int[count], new float[count]);
    for (int i = 0; i < count; i++) {
      int entry = next[row[i]]++;
      matrix.indices[entry] = column[i];
      matrix.values[entry] = value[i];
    }
    return matrix;
  }

  /** Collects entries in any order. The values of a repeated cell are added up. */
  public static final class Builder {
    private final int rows;
    private final int columns;
    private final IntArrayList row = new IntArrayList();
    private final IntArrayList column = new IntArrayList();
    private float[] value = new float[0];

    public Builder(int rows, int columns) {
      this.rows = rows;
      this.columns = columns;
    }

    public void add(int rowIndex, int columnIndex, double cell) {
      value = FloatArrays.grow(value, row.size() + 1);
      value[row.size()] = (float) cell;
      row.add(rowIndex);
      column.add(columnIndex);
    }

    public SparseMatrix build() {
      SparseMatrix all =
          grouped(
                  /* rows= */ columns,
                  /* columns= */ rows,
                  row.size(),
                  column.elements(),
                  row.elements(),
                  value)
              .transpose();
      int[] starts = new int[rows + 1];
      int count = 0;
      for (int r = 0; r < rows; r++) {
        for (int entry = all.start(r); entry < all.end(r); entry++) {
          if (count > starts[r] && all.indices[count - 1] == all.indices[entry]) {
            all.values[count - 1] += all.values[entry];
          } else {
            all.indices[count] = all.indices[entry];
            all.values[count++] = all.values[entry];
          }
        }
        starts[r + 1] = count;
      }
      return new SparseMatrix(
          columns, starts, Arrays.copyOf(all.indices, count), Arrays.copyOf(all.values, count));
    }
  }
}

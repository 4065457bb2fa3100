package org.ripplescope.math;

import java.util.Arrays;

/** Values at distinct indices, in any order. Nobody may change the arrays. */
public record SparseVector(int[] indices, float[] values) {
  public static final SparseVector EMPTY = new SparseVector(new int[0], new float[0]);

  /** Gives an entry another value. */
  public interface Mapping {
    double apply(int index, float value);
  }

  /** The entries that are not zero among {@code dense[from + i * step]}, for i below size. */
  public static SparseVector of(float[] dense, int from, int step, int size) {
    int[] indices = new int[size];
    float[] values = new float[size];
    int count = 0;
    for (int i = 0; i < size; i++) {
      indices[count] = i;
      values[count] = dense[from + i * step];
      count += values[count] == 0 ? 0 : 1;
    }
    return new SparseVector(Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
  }

  /** So many empty vectors, to be replaced. */
  public static SparseVector[] empty(int count) {
    SparseVector[] vectors = new SparseVector[count];
    Arrays.fill(vectors, EMPTY);
    return vectors;
  }

  public static SparseVector of(float[] dense) {
    return of(dense, 0, 1, dense.length);
  }

  public int size() {
    return indices.length;
  }

  public SparseVector map(Mapping mapping) {
    float[] mapped = new float[size()];
    for (int i = 0; i < mapped.length; i++) {
      mapped[i] = (float) mapping.apply(indices[i], values[i]);
    }
    return new SparseVector(indices, mapped);
  }

  /** The same direction at length one; zero stays zero. */
  public SparseVector unit() {
    double length = Vectors.length(values);
    return length == 0 ? this : map((_, value) -> value / length);
  }

  /** The {@code k} entries of the highest priority, highest first; one of NaN is never kept. */
  public SparseVector top(int k, Mapping priority) {
    double[] priorities = new double[size()];
    Arrays.setAll(priorities, i -> priority.apply(indices[i], values[i]));
    return select(Sorted.top(priorities, size(), k));
  }

  /** The entries at these positions of the arrays. */
  public SparseVector select(int[] positions) {
    SparseVector kept = new SparseVector(new int[positions.length], new float[positions.length]);
    for (int i = 0; i < positions.length; i++) {
      kept.indices[i] = indices[positions[i]];
      kept.values[i] = values[positions[i]];
    }
    return kept;
  }
}

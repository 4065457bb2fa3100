package org.ripplescope.math;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Values grouped by a key from 0 up, each group in the order given. */
public final class Buckets {
  private final int[] first;
  private final int[] values;

  /** Groups {@code value(i)} by {@code key(i)} for each i below {@code count}. */
  public Buckets(int keys, int count, IntUnaryOperator key, IntUnaryOperator value) {
    first = new int[keys + 1];
    for (int i = 0; i < count; i++) {
      first[key.applyAsInt(i) + 1]++;
    }
    for (int k = 0; k < keys; k++) {
      first[k + 1] += first[k];
    }
    int[] next = first.clone();
    values = new int[count];
    for (int i = 0; i < count; i++) {
      values[next[key.applyAsInt(i)]++] = value.applyAsInt(i);
    }
  }

  public int from(int key) {
    return first[key];
  }

  public int to(int key) {
    return first[key + 1];
  }

  public int size(int key) {
    return to(key) - from(key);
  }

  public int get(int index) {
    return values[index];
  }

  /** A copy of one group. */
  public int[] of(int key) {
    return Arrays.copyOfRange(values, from(key), to(key));
  }
}

package org.ripplescope.analysis.cascades.ranker;

import java.util.function.IntUnaryOperator;

/** Values grouped by a key from 0 up, each group in the order given. */
final class Buckets {
  private final int[] first;
  private final int[] values;

  /** Groups {@code value(i)} by {@code key(i)} for each i below {@code count}. */
  Buckets(int keys, int count, IntUnaryOperator key, IntUnaryOperator value) {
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

  int from(int key) {
    return first[key];
  }

  int to(int key) {
    return first[key + 1];
  }

  int size(int key) {
    return to(key) - from(key);
  }

  int get(int index) {
    return values[index];
  }
}

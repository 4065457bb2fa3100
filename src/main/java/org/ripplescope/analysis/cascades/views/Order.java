package org.ripplescope.analysis.cascades.views;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;

/** Orders rows for display. */
final class Order {
  private Order() {}

  /** The rows from the highest value down; ties keep their order. */
  static int[] descending(IntStream rows, IntToDoubleFunction value) {
    int[] order = rows.toArray();
    IntArrays.mergeSort(
        order, (a, b) -> Double.compare(value.applyAsDouble(b), value.applyAsDouble(a)));
    return order;
  }

  static int[] first(int count, int[] rows) {
    return Arrays.copyOf(rows, Math.min(count, rows.length));
  }

  /** What a figure calls each of these users. */
  static Texts labels(Users users, int[] rows) {
    return Texts.generate(rows.length, i -> users.label(rows[i]));
  }
}

package org.ripplescope.analysis.cascades.views;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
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
    int[] all = rows.toArray();
    double[] keys = Arrays.stream(all).mapToDouble(row -> -value.applyAsDouble(row)).toArray();
    int[] order = IntStream.range(0, all.length).toArray();
    DoubleArrays.radixSortIndirect(order, keys, true);
    return Arrays.stream(order).map(i -> all[i]).toArray();
  }

  static int[] first(int count, int[] rows) {
    return Arrays.copyOf(rows, Math.min(count, rows.length));
  }

  /** What a figure calls each of these users. */
  static Texts labels(Users users, int[] rows) {
    return Texts.generate(rows.length, i -> users.label(rows[i]));
  }
}

package org.ripplescope.ui.table;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.Progress;

/**
 * Which rows of a table are shown, and in what order.
 *
 * @param filter as {@link Selection#typed} reads it
 * @param sorts the columns to sort by, the most significant first
 */
record RowOrder(String filter, List<Sort> sorts) {
  /** Missing values come last in either direction, and ties keep their order. */
  record Sort(String column, boolean descending) {}

  /** Whether every row is shown, as it comes. */
  boolean plain() {
    return filter.isBlank() && sorts.isEmpty();
  }

  /** The rows in their order, and the selection that the filter was read as. */
  record Ordered(Selection selection, int[] rows) {}

  Ordered apply(Selectable from, Progress progress) {
    Table table = from.table();
    Selection selection = Selection.typed(filter, from);
    int[] rows = selection.rows(from, progress);
    for (Sort sort : sorts.reversed()) {
      progress.checkCancelled();
      rows = sorted(rows, keys(table.column(sort.column()), rows), sort.descending());
    }
    return new Ordered(selection, rows);
  }

  private static double[] keys(Column column, int[] rows) {
    return switch (column) {
      case Column.Numbers numbers -> numbers.values().select(rows).toArray();
      case Column.Times times -> times.values().select(rows).toArray();
      case Column.Text text -> ranks(text, rows);
    };
  }

  private static double[] ranks(Column.Text column, int[] rows) {
    String[] texts =
        Arrays.stream(rows).mapToObj(row -> natural(column.text(row))).toArray(String[]::new);
    IntComparator order = (a, b) -> texts[a].compareTo(texts[b]);
    int[] ascending = IntStream.range(0, rows.length).toArray();
    IntArrays.mergeSort(ascending, order);
    double[] ranks = new double[rows.length];
    int rank = 0;
    for (int i = 0; i < ascending.length; i++) {
      rank += i > 0 && order.compare(ascending[i - 1], ascending[i]) != 0 ? 1 : 0;
      ranks[ascending[i]] = texts[ascending[i]].isEmpty() ? Double.NaN : rank;
    }
    return ranks;
  }

  /** Lower case, with its length before each run of digits, so that user9 sorts before user10. */
  private static String natural(String text) {
    StringBuilder key = new StringBuilder();
    for (int from = 0, to; from < text.length(); from = to) {
      to = from;
      while (to < text.length() && Character.isDigit(text.charAt(to))) {
        to++;
      }
      if (to > from) {
        key.append('0').append((char) (to - from)).append(text, from, to);
      } else {
        key.append(Character.toLowerCase(text.charAt(to++)));
      }
    }
    return key.toString();
  }

  private static int[] sorted(int[] rows, double[] values, boolean descending) {
    // Adding zero makes the two zeros one, and the canonical NaN sorts last.
    double[] keys =
        Arrays.stream(values)
            .map(v -> Double.isNaN(v) ? Double.NaN : (descending ? -v : v) + 0.0)
            .toArray();
    return Arrays.stream(Sorted.ascending(keys)).map(i -> rows[i]).toArray();
  }
}

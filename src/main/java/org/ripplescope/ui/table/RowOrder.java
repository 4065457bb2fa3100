package org.ripplescope.ui.table;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Which rows of a table are shown, and in what order.
 *
 * @param filter words that must each be in some cell of the row, in any letter case
 * @param sorts the columns to sort by, the most significant first
 */
record RowOrder(String filter, List<Sort> sorts) {
  private static final int BLOCK = 16_384;
  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
  private static final Pattern NUMERAL = Pattern.compile("[-+\\d.,e:tz]+");

  /** Missing values come last in either direction, and ties keep their order. */
  record Sort(String column, boolean descending) {}

  /** Whether every row is shown, as it comes. */
  boolean plain() {
    return filter.isBlank() && sorts.isEmpty();
  }

  int[] apply(Table table, Progress progress) {
    int[] rows = new int[table.rows()];
    Arrays.setAll(rows, row -> row);
    for (String word :
        SPACE
            .splitAsStream(filter.toLowerCase(Locale.ROOT))
            .filter(word -> !word.isEmpty())
            .toList()) {
      rows = containing(word, table, rows, progress);
    }
    for (Sort sort : sorts.reversed()) {
      progress.checkCancelled();
      rows = sorted(rows, keys(table.column(sort.column()), rows), sort.descending());
    }
    return rows;
  }

  private static int[] containing(String word, Table table, int[] rows, Progress progress) {
    // Writing out numbers is the slow part, and most words cannot be in one.
    boolean numeral = NUMERAL.matcher(word).matches() && word.chars().anyMatch(Character::isDigit);
    List<Column> columns =
        table.columns().stream().filter(c -> numeral || c instanceof Column.Text).toList();
    IntPredicate matches = row -> columns.stream().anyMatch(column -> contains(column, row, word));
    return Parallel.map(
            Math.ceilDiv(rows.length, BLOCK),
            block -> {
              progress.checkCancelled();
              int end = Math.min(rows.length, (block + 1) * BLOCK);
              return Arrays.stream(rows, block * BLOCK, end).filter(matches).toArray();
            })
        .stream()
        .flatMapToInt(Arrays::stream)
        .toArray();
  }

  /** A number is found with or without its thousands separators. */
  private static boolean contains(Column column, int row, String word) {
    String cell = column.display(row).toLowerCase(Locale.ROOT);
    return cell.contains(word)
        || (column instanceof Column.Numbers && cell.replace(",", "").contains(word));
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
    int[] order = IntStream.range(0, rows.length).toArray();
    DoubleArrays.radixSortIndirect(order, keys, true);
    return Arrays.stream(order).map(i -> rows[i]).toArray();
  }
}

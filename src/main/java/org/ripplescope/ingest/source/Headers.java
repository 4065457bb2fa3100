package org.ripplescope.ingest.source;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.source.Sheet.Header;

/** Finds the header among the first rows, below any title or export details. */
final class Headers {
  private static final int SEARCHED_ROWS = 30;
  private static final Pattern DATE = Pattern.compile("\\d{1,4}[-/.年]\\d\\d?[-/.月]\\d");

  private Headers() {}

  static Header find(List<Row> rows, TableHints hints) {
    if (rows.isEmpty() || hints.headerLine() == TableHints.NO_HEADER) {
      return none(rows);
    }
    if (hints.headerLine() > 0) {
      return rows.stream()
          .filter(row -> row.line() >= hints.headerLine())
          .findFirst()
          .map(row -> of(row, false))
          .orElseGet(() -> none(rows));
    }
    int width = usual(rows, Row::width);
    int firstWide =
        IntStream.range(0, rows.size())
            .filter(i -> filled(rows.get(i)) * 2 > width || headsIndex(rows, i, width))
            .findFirst()
            .orElse(0);
    for (int i = 0; i < Math.min(rows.size(), SEARCHED_ROWS); i++) {
      long known = known(rows.get(i), hints);
      // A row of group names may stand above the real header.
      boolean outdone =
          i + 1 < rows.size()
              && known(rows.get(i + 1), hints) > known
              && filled(rows.get(i + 1)) > filled(rows.get(i));
      if (known >= 2 && !outdone) {
        return of(rows.get(i), false);
      }
    }
    Row first = rows.get(firstWide);
    List<Row> below = rows.subList(firstWide + 1, rows.size());
    boolean numbers = Arrays.stream(first.cells()).anyMatch(Headers::isNumeral);
    boolean wordsAboveNumbers =
        IntStream.range(0, first.width())
            .anyMatch(
                c ->
                    !first.cell(c).isBlank()
                        && isMeasured(below, c)
                        && !isNumeral(first.cell(c))
                        && !DATE.matcher(first.cell(c)).lookingAt());
    if (!numbers && (known(first, hints) > 0 || wordsAboveNumbers)) {
      return of(first, false);
    }
    return numbers ? none(rows) : of(first, true);
  }

  /** The most headers with a meaning that one of the first rows has. */
  static long mostKnown(List<Row> rows, TableHints hints) {
    return rows.stream().limit(SEARCHED_ROWS).mapToLong(row -> known(row, hints)).max().orElse(0);
  }

  /** The commonest value of a measure; the larger of equally common ones. */
  static int usual(List<Row> rows, Function<Row, Integer> measure) {
    return rows.stream()
        .collect(Collectors.groupingBy(measure, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private static Header of(Row row, boolean doubtful) {
    return new Header(row.line(), Arrays.stream(row.cells()).map(String::strip).toList(), doubtful);
  }

  private static Header none(List<Row> rows) {
    return new Header(0, Collections.nCopies(usual(rows, Row::width), ""), false);
  }

  static long known(Row row, TableHints hints) {
    return Arrays.stream(row.cells())
        .distinct()
        .filter(cell -> cell.length() < 100 && hints.known().test(cell))
        .count();
  }

  /** Some programs write a merged title into each of its cells, and it counts once. */
  private static long filled(Row row) {
    List<String> cells = Arrays.stream(row.cells()).filter(cell -> !cell.isBlank()).toList();
    boolean title =
        cells.size() > 2
            && cells.stream().allMatch(cells.getFirst()::equals)
            && !Numbers.isNumber(cells.getFirst());
    return title ? 1 : cells.size();
  }

  /** Among counts, a button's word such as 点赞 is the number 0, but it is a header as readily. */
  private static boolean isNumeral(String cell) {
    return Numbers.isNumber(cell) && cell.chars().anyMatch(Character::isDigit);
  }

  /** pandas and R leave the cell above the row numbers empty. */
  private static boolean headsIndex(List<Row> rows, int row, int width) {
    return rows.get(row).cell(0).isBlank()
        && filled(rows.get(row)) == width - 1
        && row + 1 < rows.size()
        && rows.get(row + 1).cell(0).matches("[01]");
  }

  /** Whether the column holds numbers or dates, which no header is. */
  private static boolean isMeasured(List<Row> rows, int column) {
    return !rows.isEmpty()
        && rows.stream()
            .limit(SEARCHED_ROWS)
            .map(row -> row.cell(column))
            .allMatch(cell -> Numbers.isNumber(cell) || DATE.matcher(cell).lookingAt());
  }
}

package org.ripplescope.ingest.detect;

import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Cause;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.source.Sheet;

/** What the first values of a column look like. */
public record ColumnSample(Sheet sheet, int column, List<String> values) {
  private static final int JUDGED = 100;
  private static final Pattern FLAG = Pattern.compile("(?i)true|false|yes|no|是|否");
  private static final Pattern SMALL = Pattern.compile("\\d{1,5}([.,]\\d+)?[万亿kK]\\+?");
  private static final Pattern UNIX = Pattern.compile("1\\d{9}(\\d{3}){0,3}(\\.\\d*)?");
  private static final Pattern JSON = Pattern.compile("(?s)\\{\\s*[\"'].*|\\[\\s*[{\"'\\d].*]");
  private static final Pattern PROSE =
      Pattern.compile("(?s).*(\\S\\s+\\S+\\s+\\S|[，。！？]|\\p{IsHan}{12}).*");
  private static final Dates DATES =
      new Dates(ZoneOffset.UTC, date -> Dates.orders(date).getFirst(), "");

  /** Without the cells that say "no value". */
  public static ColumnSample of(Sheet sheet, int column) {
    return new ColumnSample(
        sheet,
        column,
        sheet.values(column).stream().filter(cell -> !Keywords.isMissing(cell)).toList());
  }

  String header() {
    return sheet.columnName(column);
  }

  boolean isFlags() {
    return share(FLAG.asMatchPredicate()) == 1;
  }

  /** Counts and scores, as against the long numbers that are ids. */
  boolean isSmallNumbers() {
    return share(
            value -> Math.abs(Numbers.parse(value)) < 100_000 || SMALL.matcher(value).matches())
        >= 0.9;
  }

  boolean isNumbers() {
    return share(Numbers::isNumber) >= 0.9;
  }

  boolean isJson() {
    return share(ColumnSample::isJson) >= 0.5;
  }

  /** Whether the cell is an object or a list, as JSON or Python writes it. */
  public static boolean isJson(String cell) {
    return JSON.matcher(cell).matches();
  }

  boolean isProse() {
    return share(PROSE.asMatchPredicate()) >= 0.4 && !isJson() && !isDates();
  }

  /** Too long even for the names of people or firms. */
  boolean isSentences() {
    return isProse()
        && share(value -> value.length() > 50 || value.matches("(?s).*[，。！？].*")) >= 0.2;
  }

  boolean isDates() {
    return share(ColumnSample::isDate) >= 0.9;
  }

  /** Weibo's user ids look the same, so the header must speak for it too. */
  boolean isUnixTimes() {
    return share(UNIX.asMatchPredicate()) >= 0.9;
  }

  /** Whether the values could name users or posts. */
  boolean isIds() {
    return !values.isEmpty()
        && !isFlags()
        && !isJson()
        && !isProse()
        && !isDates()
        && share(value -> value.matches("-?\\d*\\.\\d*[1-9]\\d*")) < 0.5;
  }

  /** Whether every row has a value of its own. */
  boolean isUnique() {
    return values.stream().distinct().count() == sheet.sample().size();
  }

  /** The share of the distinct values that the other column has too. */
  double shareIn(int other) {
    Set<String> theirs = new HashSet<>(other < 0 ? List.of() : sheet.values(other));
    Set<String> own = new HashSet<>(values);
    return own.stream().filter(theirs::contains).count() / Math.max(1.0, own.size());
  }

  /** The share of the values that equal the other column's in their row. */
  double shareEqualTo(int other) {
    return other < 0
        ? 0
        : sheet.sample().stream()
                .filter(
                    row -> !row.cell(column).isBlank() && row.cell(column).equals(row.cell(other)))
                .count()
            / Math.max(1.0, values.size());
  }

  /** Whether rows that agree in the other column agree in this one. */
  boolean followsFrom(int other) {
    Map<String, String> first = new HashMap<>();
    return sheet.sample().stream()
        .filter(row -> !row.cell(other).isBlank() && !row.cell(column).isBlank())
        .allMatch(
            row ->
                first
                    .computeIfAbsent(row.cell(other), _ -> row.cell(column))
                    .equals(row.cell(column)));
  }

  private double share(Predicate<String> test) {
    List<String> judged = values.subList(0, Math.min(JUDGED, values.size()));
    return judged.stream().filter(test).count() / Math.max(1.0, judged.size());
  }

  private static boolean isDate(String cell) {
    try {
      return cell.length() < 50 && !Numbers.isNumber(cell) && Double.isFinite(DATES.parse(cell));
    } catch (BadRow e) {
      // Without its year, 3-5 is as likely a range.
      return e.reason() == Cause.TIME_INCOMPLETE && !cell.matches("\\d+-\\d+");
    }
  }
}

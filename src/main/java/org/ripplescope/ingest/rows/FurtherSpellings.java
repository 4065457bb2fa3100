package org.ripplescope.ingest.rows;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.ripplescope.data.Clock;
import org.ripplescope.data.ColumnType;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.cell.Numbers.Mark;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.source.Sheet;
import org.ripplescope.ingest.source.Sheet.Form;

/**
 * Gives the numbers and the times in a further column their one spelling, from which its {@link
 * ColumnType} follows. Nothing is asked or refused for such a column: in doubt it stays as written.
 */
final class FurtherSpellings {
  /** Codes, phone numbers and lists of numbers. */
  private static final Pattern NO_QUANTITY = Pattern.compile("(?s)(0\\d|\\+\\d{6}|\\d+e\\d+$).*");

  private static final Pattern TIME_HEADER =
      Pattern.compile(".*(time|timestamp|date|created|createdat|updatedat|utc|时间|日期)");

  /** Counts under these headers may all be a button's name, which stands for 0. */
  private static final Pattern COUNT_HEADER = Pattern.compile(".*(数|量|count)");

  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(19|20)\\d\\d(?!\\d)");

  private final Layout layout;
  private final Sheet sheet;
  private final Map<Integer, UnaryOperator<String>> byColumn = new HashMap<>();

  FurtherSpellings(Layout layout) {
    this.layout = layout;
    sheet = layout.sheet();
  }

  String spell(int column, String cell) {
    return cell.isEmpty() ? cell : byColumn.computeIfAbsent(column, this::of).apply(cell);
  }

  /** The sample decides; a later cell that does not fit it stays as written. */
  private UnaryOperator<String> of(int column) {
    Set<String> distinct = new LinkedHashSet<>(sheet.values(column));
    distinct.removeIf(Keywords::isMissing);
    List<String> values = List.copyOf(distinct);
    if (values.isEmpty()) {
      return cell -> cell;
    }
    String header = Keywords.key(sheet.columnName(column));
    UnaryOperator<String> spelling = times(values, header);
    if (!reads(spelling, values)) {
      spelling = numbers(values, header);
    }
    return reads(spelling, values) ? orAsWritten(spelling) : cell -> cell;
  }

  private static boolean reads(UnaryOperator<String> spelling, List<String> values) {
    for (String cell : values) {
      if (spelling.apply(cell).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private static UnaryOperator<String> orAsWritten(UnaryOperator<String> spelling) {
    return cell -> {
      String bare = cell.strip();
      if (Keywords.isMissing(bare)) {
        return "";
      }
      String spelled = spelling.apply(bare);
      return spelled.isEmpty() ? cell : spelled;
    };
  }

  /** Gives the empty string for a cell that is no quantity. */
  private UnaryOperator<String> numbers(List<String> values, String header) {
    if (!Numbers.isNumber(values.getFirst())) {
      return _ -> "";
    }
    long buttons = values.stream().filter(cell -> Character.isLetter(cell.charAt(0))).count();
    boolean counts =
        buttons == 0
            || (buttons == 1 && values.size() > 1)
            || COUNT_HEADER.matcher(header).matches();
    Set<Mark> shown = EnumSet.noneOf(Mark.class);
    values.forEach(cell -> Numbers.evidence(cell).ifPresent(shown::add));
    Optional<Mark> told = layout.options().get(Setting.DECIMAL, Mark.class);
    // Elsewhere "1,2" is a list, and so is "12 345".
    boolean european = told.map(Mark.COMMA::equals).orElse(sheet.form() == Form.SEMICOLONS);
    boolean comma = told.isPresent() ? european : shown.contains(Mark.COMMA);
    boolean open = european && told.isEmpty() && shown.isEmpty();
    if (!counts || shown.size() > 1 || (comma && !european)) {
      return _ -> "";
    }
    return cell -> {
      double value = Numbers.parse(cell, _ -> comma ? Mark.COMMA : Mark.POINT);
      String spelled = Math.abs(value) < ColumnType.LEAST_ID ? Clock.RELATIVE.format(value) : "";
      boolean doubtful =
          !spelled.equals(cell)
              && (NO_QUANTITY.matcher(cell).matches()
                  || (!european && cell.matches(".*\\d \\d.*"))
                  || (open && value != Numbers.parse(cell, _ -> Mark.COMMA)));
      return doubtful ? "" : spelled;
    };
  }

  /** Gives the empty string for a cell that is no time. A number is one only by its header. */
  private UnaryOperator<String> times(List<String> values, String header) {
    boolean named = TIME_HEADER.matcher(header).matches();
    if (Numbers.isNumber(values.getFirst())
        && !(named && values.stream().allMatch(Dates::isCompact))) {
      return named ? FurtherSpellings::unix : _ -> "";
    }
    // A version or a code such as 1.2.10 has no year of four digits.
    Pattern year = named ? DIGIT : YEAR;
    if (!values.stream().allMatch(year.asPredicate())) {
      return _ -> "";
    }
    Set<Dates.Order> settled = EnumSet.noneOf(Dates.Order.class);
    Dates dates =
        new Dates(
            layout.zone(),
            cell -> {
              if (settled.isEmpty()) {
                settled.addAll(orders(values));
              }
              if (settled.size() != 1) {
                throw Dates.notATime(cell);
              }
              return settled.iterator().next();
            },
            layout.options().get(Setting.COLLECTED).orElse(""));
    return cell -> {
      try {
        return Clock.UTC.format(dates.parse(cell));
      } catch (BadRow e) {
        return "";
      }
    };
  }

  private Set<Dates.Order> orders(List<String> values) {
    Set<Dates.Order> left = EnumSet.allOf(Dates.Order.class);
    layout.options().get(Setting.DATES, Dates.Order.class).map(Set::of).ifPresent(left::retainAll);
    values.forEach(cell -> left.retainAll(Dates.orders(cell)));
    return left;
  }

  /** Seconds or milliseconds, of the years in which there was a web. */
  private static String unix(String cell) {
    double number = Numbers.parse(cell);
    double seconds = number >= Dates.EARLIEST_UNIX * 1000 ? number / 1000 : number;
    return seconds >= Dates.EARLIEST_UNIX && seconds < Integer.MAX_VALUE
        ? Clock.UTC.format(seconds)
        : "";
  }
}

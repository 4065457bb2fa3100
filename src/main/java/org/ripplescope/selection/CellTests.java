package org.ripplescope.selection;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.text.Query;

/** What each {@link Operator} means for numbers, times and text. */
final class CellTests {
  private static final Pattern NUMERAL = Pattern.compile("[-+.,e:tz]*\\d[-+\\d.,e:tz]*");
  private static final Set<Role> IDS = Set.of(Role.USER, Role.COUNTERPART, Role.POST, Role.ID);
  private static final Set<Role> CATEGORIES =
      Set.of(Role.KEYWORD, Role.FURTHER, Role.LABEL, Role.SETTING);

  private CellTests() {}

  static IntPredicate of(Column column, Operator operator, List<String> values) {
    return switch (operator) {
      case MISSING -> missing(column);
      case PRESENT -> missing(column).negate();
      case DIFFERS -> of(column, Operator.EQUALS, values).negate();
      case CONTAINS -> containing(column, values.getFirst());
      case MATCHES -> {
        Query query = Query.parse(values.getFirst());
        yield row -> query.matches(column.text(row));
      }
      case EQUALS, ONE_OF ->
          column instanceof Column.Text text
              ? equal(text, values)
              : ranges(column, operator, values);
      case BELOW, AT_MOST, ABOVE, AT_LEAST, BETWEEN -> ranges(column, operator, values);
    };
  }

  /** A word that is a whole category of a column means that one: rumor is not non-rumor. */
  static IntPredicate anywhere(Table table, String word) {
    // Writing out numbers is the slow part, and most words cannot be in one.
    boolean numeral = NUMERAL.matcher(folded(word)).matches();
    IntPredicate found = _ -> false;
    for (Column column : table.columns()) {
      if (column instanceof Column.Text text) {
        IntPredicate equal = equal(text, List.of(word));
        boolean category =
            CATEGORIES.contains(text.role()) && IntStream.range(0, text.size()).anyMatch(equal);
        found = found.or(category ? equal : containing(text, word));
      } else if (numeral) {
        found = found.or(containing(column, word));
      }
    }
    return found;
  }

  /** The one spelling of what differs only in letter case or width. */
  static String folded(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
  }

  private static IntPredicate missing(Column column) {
    if (column instanceof Column.Text text) {
      return row -> !text.codes().has(row) || !text.values().has(text.codes().get(row));
    }
    Doubles numbers = numbers(column);
    return row -> !numbers.has(row);
  }

  /** A number is found with or without its thousands separators. */
  private static IntPredicate containing(Column column, String part) {
    String word = part.toLowerCase(Locale.ROOT);
    IntPredicate test =
        row -> {
          String cell = column.display(row).toLowerCase(Locale.ROOT);
          return cell.contains(word)
              || (column.isNumeric() && cell.replace(",", "").contains(word));
        };
    return column instanceof Column.Text text ? onceForEachValue(text, test) : test;
  }

  /** Ids that differ in case are different ids. The program's own words count as shown, too. */
  private static IntPredicate equal(Column.Text column, List<String> values) {
    UnaryOperator<String> spelling = IDS.contains(column.role()) ? cell -> cell : CellTests::folded;
    Set<String> wanted = values.stream().map(spelling).collect(Collectors.toSet());
    boolean worded = column.role() == Role.KEYWORD || column.values().wording().isPresent();
    return onceForEachValue(
        column,
        row ->
            wanted.contains(spelling.apply(column.text(row)))
                || (worded && wanted.contains(spelling.apply(column.display(row)))));
  }

  /** Threads that meet at a value find the same answer, so they need no lock. */
  private static IntPredicate onceForEachValue(Column.Text column, IntPredicate test) {
    byte[] answers = new byte[column.values().size() + 1];
    return row -> {
      int value = column.codes().get(row) + 1;
      byte answer = answers[value];
      if (answer == 0) {
        answer = (byte) (test.test(row) ? 1 : -1);
        answers[value] = answer;
      }
      return answer > 0;
    };
  }

  private static IntPredicate ranges(Column column, Operator operator, List<String> values) {
    List<Span> spans = values.stream().map(value -> Span.of(value, column)).toList();
    Span first = spans.getFirst();
    Span last = spans.getLast();
    if (operator == Operator.BETWEEN && last.end() <= first.start()) {
      throw InputException.of("selection.backwards", values.getFirst(), values.getLast());
    }
    DoublePredicate test =
        switch (operator) {
          case BELOW -> cell -> cell < first.start();
          case AT_MOST -> cell -> cell < first.end();
          case ABOVE -> cell -> cell >= first.end();
          case AT_LEAST -> cell -> cell >= first.start();
          case ONE_OF ->
              cell -> spans.stream().anyMatch(span -> cell >= span.start() && cell < span.end());
          default -> cell -> cell >= first.start() && cell < last.end();
        };
    Doubles cells = numbers(column);
    return row -> test.test(cells.get(row));
  }

  /** A column of text may hold numbers as crawlers write them, such as 3.5万, among other things. */
  static Doubles numbers(Column column) {
    return switch (column) {
      case Column.Numbers numbers -> numbers.values();
      case Column.Times times -> times.values();
      case Column.Text text -> {
        Doubles values =
            Doubles.generate(text.values().size(), i -> Numbers.parse(text.values().get(i)));
        if (text.anyPresent() && !values.anyPresent()) {
          throw InputException.of("selection.not-numbers", column.name());
        }
        yield Doubles.generate(
            text.size(),
            row -> text.codes().has(row) ? values.get(text.codes().get(row)) : Double.NaN);
      }
    };
  }
}

package org.ripplescope.selection;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Query;

/**
 * A choice of rows, as the user types it. Tables, Prepare, charts and options all use it.
 *
 * @param where conditions on columns, as in {@code label = rumor and followers >= 1000}; empty for
 *     none
 * @param text a {@link Query} on the rows' text; empty for none
 */
public record Selection(String where, String text) {
  public static final Selection ALL = new Selection("", "");

  /** The name of every option that takes conditions, by which exports find the users in them. */
  public static final String WHERE = "where";

  private static final int BLOCK = 16_384;
  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");
  private static final Pattern SEARCH = Pattern.compile("[\"“「]|\\s(OR|AND|NOT)\\s|(^|\\s)-\\p{L}");

  /**
   * A selection from typed conditions and a text search.
   *
   * @throws InputException if either part cannot be read
   */
  public static Selection of(String where, String text) {
    Selection selection = new Selection(where.strip(), text.strip());
    selection.condition();
    if (!selection.text.isEmpty()) {
      Query.parse(selection.text);
    }
    return selection;
  }

  /**
   * What one field above a table means: conditions, a search with its operators, or else words that
   * must each be in some cell.
   */
  public static Selection typed(String typed, Selectable rows) {
    if (typed.isBlank() || isCondition(typed, rows)) {
      return of(typed, "");
    }
    if (rows.text().isPresent() && SEARCH.matcher(typed).find()) {
      return of("", typed);
    }
    return of(
        SPACE
            .splitAsStream(typed)
            .filter(word -> !word.isEmpty())
            .map(word -> Operator.CONTAINS.spell(Condition.ANY_COLUMN, List.of(word)))
            .collect(joining(" and ")),
        "");
  }

  /** Whether it is meant as conditions, rightly written or not. */
  public static boolean isCondition(String typed, Selectable rows) {
    return ConditionParser.beginsWithTest(
        typed,
        column -> column.equalsIgnoreCase(Condition.ANY_COLUMN) || rows.find(column).isPresent());
  }

  /** The conditions with each value that could be a user replaced. */
  public static String renamed(String where, UnaryOperator<String> naming) {
    return ConditionParser.withValues(where, naming);
  }

  public boolean isAll() {
    return where.isEmpty() && text.isEmpty();
  }

  /** The rows that meet one more condition. */
  public Selection and(String condition) {
    String before = condition() instanceof Condition.Any ? "(" + where + ")" : where;
    return of(where.isEmpty() ? condition : before + " and " + condition, text);
  }

  /** Both parts as conditions on these rows. */
  public String asConditions(Selectable rows) {
    return text.isEmpty()
        ? where
        : and(Operator.MATCHES.spell(searched(rows).name(), List.of(text))).where;
  }

  /** Whether the rows have every column that it needs. */
  public boolean fits(Selectable rows) {
    return (text.isEmpty() || rows.text().isPresent())
        && condition().columns().allMatch(column -> rows.find(column).isPresent());
  }

  public int[] rows(Table table) {
    return rows(Selectable.of(table), Progress.NONE);
  }

  /** The chosen rows, in order. */
  public int[] rows(Selectable rows, Progress progress) {
    if (isAll()) {
      return IntStream.range(0, rows.size()).toArray();
    }
    IntPredicate chosen = ConditionParser.parse(asConditions(rows)).on(rows);
    return Parallel.map(
            Math.ceilDiv(rows.size(), BLOCK),
            block -> {
              progress.checkCancelled();
              int end = Math.min(rows.size(), (block + 1) * BLOCK);
              return IntStream.range(block * BLOCK, end).filter(chosen).toArray();
            })
        .stream()
        .flatMapToInt(Arrays::stream)
        .toArray();
  }

  /** For a record of what was done; pseudonyms find the users in it. */
  public Message describe() {
    Message conditions = Message.of("selection.where", where).marked(Message.Mark.CONDITION);
    Message search = Message.of("selection.text", text);
    return text.isEmpty()
        ? conditions
        : where.isEmpty() ? search : Message.of("selection.both", conditions, search);
  }

  private Condition condition() {
    return ConditionParser.parse(where);
  }

  private static Column searched(Selectable rows) {
    return rows.text().orElseThrow(() -> InputException.of("selection.no-text"));
  }
}

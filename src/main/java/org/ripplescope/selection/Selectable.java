package org.ripplescope.selection;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Language;

/** What a selection chooses from: a table, and columns that are made only if they are named. */
public record Selectable(Table table, SequencedMap<String, Supplier<Column>> joined) {
  public static Selectable of(Table table) {
    return new Selectable(table, new LinkedHashMap<>());
  }

  public int size() {
    return table.rows();
  }

  public List<String> names() {
    return Stream.concat(table.columns().stream().map(Column::name), joined.keySet().stream())
        .toList();
  }

  /**
   * The column with this id or title. Only where none has it exactly is the letter case ignored.
   */
  public Optional<Supplier<Column>> find(String name) {
    return find(name::equals).or(() -> find(other -> plain(other).equals(plain(name))));
  }

  /**
   * The column that a condition names.
   *
   * @throws InputException if there is none of that name
   */
  public Column column(String name) {
    return find(name)
        .orElseThrow(
            () -> InputException.of("selection.no-column", name, String.join(", ", names())))
        .get();
  }

  /** The column that a search reads. */
  public Optional<Column> text() {
    return table.find("text").or(() -> table.first(Column.Role.TEXT));
  }

  private Optional<Supplier<Column>> find(Predicate<String> named) {
    return own(column -> named.test(column.name()))
        .or(() -> joined.keySet().stream().filter(named).findFirst().map(joined::get))
        .or(
            () ->
                own(
                    column ->
                        Arrays.stream(Language.values())
                            .map(column.heading()::format)
                            .anyMatch(named)));
  }

  private Optional<Supplier<Column>> own(Predicate<Column> wanted) {
    return table.columns().stream().filter(wanted).findFirst().map(column -> () -> column);
  }

  private static String plain(String name) {
    return CellTests.folded(name).replace('_', ' ');
  }
}

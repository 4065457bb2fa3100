package org.ripplescope.ingest.draft;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;

/** The further columns of one table, joined by name across files. */
public final class FurtherColumns {
  private final Map<String, TextColumn> columns = new LinkedHashMap<>();

  /** Adds the column if it is new. Returns whether the cell was empty and now is not. */
  public boolean fill(int row, String name, String value) {
    return columns.computeIfAbsent(name, _ -> new TextColumn()).fill(row, value);
  }

  /** Whether the cell and the value do not contradict each other. */
  public boolean admits(int row, String name, String value) {
    TextColumn column = columns.get(name);
    return column == null
        || value.isEmpty()
        || column.get(row).isEmpty()
        || column.get(row).equals(value);
  }

  /** Whether two rows contradict each other in no column. */
  boolean agree(int row, int other) {
    return columns.entrySet().stream()
        .allMatch(column -> admits(row, column.getKey(), column.getValue().get(other)));
  }

  void copy(Extras extras) {
    extras
        .columns()
        .forEach(
            (name, values) -> {
              for (int row = 0; row < values.size(); row++) {
                fill(row, name, values.get(row));
              }
            });
  }

  TextColumn remove(String name) {
    return Objects.requireNonNullElseGet(columns.remove(name), TextColumn::new);
  }

  Extras build(int size) {
    return build(column -> column.build(size));
  }

  /** The given rows, in the given order. */
  Extras build(int[] rows) {
    return build(column -> column.build(rows));
  }

  private Extras build(Function<TextColumn, Texts> texts) {
    Map<String, Texts> built = new LinkedHashMap<>();
    columns.forEach((name, column) -> built.put(name, texts.apply(column)));
    return new Extras(built);
  }
}

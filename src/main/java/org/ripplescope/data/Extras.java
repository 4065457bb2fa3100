package org.ripplescope.data;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The further columns of a table, in file order, as text that has a {@link ColumnType}. A method
 * reads one only when an option or a split names it, so a fold or a label cannot leak into a model.
 */
public record Extras(Map<String, Texts> columns) {
  public static final Extras NONE = new Extras(Map.of());

  public Extras {
    columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
  }

  /** The column with this name, in any letter case. */
  public Optional<Texts> find(String name) {
    return columns.entrySet().stream()
        .filter(column -> column.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** What the column with this name holds, in any letter case. */
  public Optional<ColumnType> type(String name) {
    return find(name).map(ColumnType::of);
  }

  /** The given rows, in the given order. */
  public Extras select(int[] rows) {
    Map<String, Texts> selected = new LinkedHashMap<>();
    columns.forEach((name, column) -> selected.put(name, column.select(rows)));
    return new Extras(selected);
  }
}

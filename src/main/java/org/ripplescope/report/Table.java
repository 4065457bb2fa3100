package org.ripplescope.report;

import java.util.List;
import java.util.NoSuchElementException;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Message;

/** Columns of equal length. */
public record Table(String name, Message title, Message caption, List<Column> columns)
    implements Item {

  public Table {
    columns = List.copyOf(columns);
    if (columns.stream().mapToInt(Column::size).distinct().count() != 1) {
      throw new IllegalArgumentException("The columns of " + name + " differ in length");
    }
  }

  public int rows() {
    return columns.getFirst().size();
  }

  public Column column(String columnName) {
    return columns.stream()
        .filter(column -> column.name().equals(columnName))
        .findFirst()
        .orElseThrow(() -> new NoSuchElementException(columnName));
  }

  /** The values of a column of numbers. */
  public Doubles numbers(String columnName) {
    return ((Column.Numbers) column(columnName)).values();
  }

  /** The given rows, in the given order. */
  public Table select(int[] rows) {
    return new Table(name, title, caption, columns.stream().map(c -> c.select(rows)).toList());
  }
}

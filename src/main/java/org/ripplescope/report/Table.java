package org.ripplescope.report;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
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

  /** The same table with other columns. */
  public Table with(List<Column> others) {
    return new Table(name, title, caption, others);
  }

  /** The first rows, or all if there are no more. */
  public Table head(int count) {
    return count >= rows() ? this : select(IntStream.range(0, count).toArray());
  }

  /** The given rows, in the given order. */
  public Table select(int[] rows) {
    return with(columns.stream().map(c -> c.select(rows)).toList());
  }
}

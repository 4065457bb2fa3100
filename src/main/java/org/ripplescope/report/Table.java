package org.ripplescope.report;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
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

  /**
   * Starts a table with a row for each element.
   *
   * @param area below which the column NAME is explained, by the message {@code area.NAME}; empty
   *     where nobody reads the explanations
   */
  public static <R> TableBuilder<R> over(String area, List<R> rows) {
    return new TableBuilder<>(area, rows.size(), rows::get);
  }

  /** The same for some rows of a dataset. */
  public static TableBuilder<Integer> over(String area, int[] rows) {
    return new TableBuilder<>(area, rows.length, row -> rows[row]);
  }

  /** The same for the numbers from 0 to below {@code rows}. */
  public static TableBuilder<Integer> over(String area, int rows) {
    return new TableBuilder<>(area, rows, row -> row);
  }

  /** The first column that holds this. */
  public Optional<Column> first(Column.Role role) {
    return columns.stream().filter(column -> column.role() == role).findFirst();
  }

  public int rows() {
    return columns.getFirst().size();
  }

  public Optional<Column> find(String columnName) {
    return columns.stream().filter(column -> column.name().equals(columnName)).findFirst();
  }

  public Column column(String columnName) {
    return find(columnName).orElseThrow(() -> new NoSuchElementException(columnName));
  }

  /** The values of a column of numbers. */
  public Doubles numbers(String columnName) {
    return ((Column.Numbers) column(columnName)).values();
  }

  /** The same with these arguments in its title. */
  public Table about(Object... subject) {
    return new Table(name, title.withArgs(List.of(subject)), caption, columns);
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

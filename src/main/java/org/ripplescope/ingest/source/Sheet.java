package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.TableKind;

/**
 * One table of text cells, whatever file it came from.
 *
 * @param name the file's name, with the part in brackets where the file has several
 * @param format the file format's id
 * @param comments the comment lines above a text table
 * @param sample the first rows, without blank ones
 * @param rows all rows, without blank ones
 * @param question what must be settled before the rows can be trusted to be as they are shown
 */
public record Sheet(
    String name,
    Form form,
    String format,
    Header header,
    String comments,
    List<Row> sample,
    Rows rows,
    Optional<Question> question) {
  public static final int SAMPLE_ROWS = 1000;

  public Sheet(
      String name,
      Form form,
      String format,
      Header header,
      String comments,
      List<Row> sample,
      Rows rows) {
    this(name, form, format, header, comments, sample, rows, Optional.empty());
  }

  /** What the file's structure already says about the table. */
  public enum Form {
    /** Separated text. */
    TEXT,
    /** Text separated by semicolons, as saved where the comma is the decimal mark. */
    SEMICOLONS,
    WORKBOOK,
    /** Named fields from JSON or XML. */
    RECORDS,
    NODES,
    EDGES,
    /** Events of cascades, each cascade in its order. */
    CASCADES,
    POSTS,
    INTERACTIONS,
    /** A table of none of the dataset's kinds. */
    OTHER,
    /** A part of the file that is not read, but listed. */
    LEFT_OUT;

    /** What such rows are, whatever the user says of all tables at once. */
    public Optional<TableKind> kind() {
      return Optional.ofNullable(
          switch (this) {
            case NODES -> TableKind.USERS;
            case POSTS -> TableKind.POSTS;
            case INTERACTIONS -> TableKind.INTERACTIONS;
            case OTHER -> TableKind.TABLE;
            case LEFT_OUT -> TableKind.SKIP;
            default -> null;
          });
    }
  }

  /**
   * The column names.
   *
   * @param line where they stand; 0 if they come from no line
   * @param names empty strings for columns that have none
   * @param doubtful whether the first row could as well be data
   */
  public record Header(int line, List<String> names, boolean doubtful) {
    public boolean absent() {
      return names.stream().allMatch(String::isEmpty);
    }
  }

  /** A table whose column names follow from the format. */
  static Sheet of(String name, Form form, String format, List<String> columns, Rows rows) {
    return new Sheet(
        name, form, format, new Header(0, columns, false), "", rows.first(SAMPLE_ROWS), rows);
  }

  /** With only these rows. */
  public Sheet only(Predicate<Row> wanted) {
    Rows kept = rows.filter(wanted);
    return new Sheet(name, form, format, header, comments, kept.first(SAMPLE_ROWS), kept, question);
  }

  public Sheet asking(Question open) {
    return new Sheet(name, form, format, header, comments, sample, rows, Optional.of(open));
  }

  public int width() {
    return header.names().size();
  }

  /** The column's header, or "column3" for an unnamed third. */
  public String columnName(int column) {
    String written = header.names().get(column);
    return written.isEmpty() ? "column" + (column + 1) : written;
  }

  /** The non-empty cells of a column in the sample. */
  public List<String> values(int column) {
    List<String> values = new ArrayList<>(sample.size());
    for (Row row : sample) {
      String cell = row.cell(column).strip();
      if (!cell.isEmpty()) {
        values.add(cell);
      }
    }
    return values;
  }

  /** Whether the column has a value in the sample. */
  public boolean isFilled(int column) {
    for (Row row : sample) {
      if (!row.cell(column).isBlank()) {
        return true;
      }
    }
    return false;
  }

  /**
   * With a last column.
   *
   * @param ragged whether rows may be of any length; otherwise one that does not fit is damaged
   */
  public Sheet withColumn(String columnName, Function<Row, String> cell, boolean ragged) {
    List<String> names = new ArrayList<>(header.names());
    names.add(columnName);
    int width = width();
    Row named = new Row(0, header.names().toArray(String[]::new), null);
    int least = header.absent() ? width : named.width();
    UnaryOperator<Row> widen =
        row -> {
          if (!ragged && (row.cells().length < least || row.width() > width)) {
            return row.ofWidth(width);
          }
          String[] cells = new String[width + 1];
          Arrays.setAll(cells, c -> c < width ? row.cell(c) : cell.apply(row));
          return new Row(row.line(), cells, row.damage(), row.embedded());
        };
    return new Sheet(
        name,
        form,
        format,
        new Header(header.line(), names, header.doubtful()),
        comments,
        sample.stream().map(widen).toList(),
        sink -> rows.scan(row -> sink.test(widen.apply(row))),
        question);
  }
}

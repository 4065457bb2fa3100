package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
  static final int SAMPLE_ROWS = 1000;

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

  Sheet asking(Question open) {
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
    return sample.stream()
        .map(row -> row.cell(column).strip())
        .filter(cell -> !cell.isEmpty())
        .toList();
  }

  /** With a last column that holds each row's line number. */
  public Sheet withLineNumbers(String columnName) {
    List<String> names = new ArrayList<>(header.names());
    names.add(columnName);
    Rows numbered = sink -> rows.scan(row -> sink.test(numbered(row)));
    Header wider = new Header(header.line(), names, header.doubtful());
    return new Sheet(
        name,
        form,
        format,
        wider,
        comments,
        sample.stream().map(this::numbered).toList(),
        numbered,
        question);
  }

  private Row numbered(Row row) {
    String[] cells = Arrays.copyOf(row.cells(), row.cells().length + 1);
    cells[cells.length - 1] = Integer.toString(row.line());
    return new Row(row.line(), cells, row.damage());
  }
}

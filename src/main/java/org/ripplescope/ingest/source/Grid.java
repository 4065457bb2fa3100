package org.ripplescope.ingest.source;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.ingest.schema.Question;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.ingest.schema.Setting.Shape;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Sheet.Header;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The cells of a text or a worksheet, a header among them, before it is known what they are.
 *
 * @param table the same cells read as one record to a row
 * @param start the first rows
 */
record Grid(Sheet table, List<Row> start, Rows rows, TableHints hints) {
  /** The table, unless the cells are a matrix or a list of ties. */
  List<Sheet> sheets() {
    boolean plain = start.isEmpty() || is(Shape.TABLE) || hints.plainFields() > 0;
    List<Sheet> sheets = plain ? List.of() : Matrix.sheets(this);
    if (sheets.isEmpty() && !plain) {
      sheets = EdgeLists.sheets(this);
    }
    if (sheets.isEmpty() && !plain && hints.shape().isPresent()) {
      throw Source.refusal(
          name(), Message.of("ingest.table.no-shape", Names.of(hints.shape().orElseThrow())));
    }
    return sheets.isEmpty() ? List.of(table) : sheets;
  }

  String name() {
    return table.name();
  }

  /** Whether the user named this shape. */
  boolean is(Shape shape) {
    return hints.shape().equals(Optional.of(shape));
  }

  /** Whether nobody has said what the cells are. */
  boolean isOpen() {
    return hints.shape().isEmpty() && !hints.mapped();
  }

  /** How many are headers with a meaning. The anchors' "a" and "b" are also common labels. */
  long known(List<String> cells) {
    return cells.stream().filter(cell -> cell.length() > 1 && hints.known().test(cell)).count();
  }

  /** The sheet under the file's own name, which is where the answer to a question goes. */
  Sheet sheet(Form form, String format, List<String> columns, Rows itsRows) {
    return new Sheet(
        name(),
        form,
        format,
        new Header(0, columns, false),
        table.comments(),
        itsRows.first(Sheet.SAMPLE_ROWS),
        itsRows);
  }

  Sheet ask(Sheet shown, String key, Shape... choices) {
    return shown.asking(
        new Question(
            name(), Setting.SHAPE, Message.of(key), Stream.of(choices).map(Names::of).toList()));
  }
}

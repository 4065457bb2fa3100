package org.ripplescope.ingest.source;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.Message;

/**
 * Matrix Market, sparse or dense. The columns of a matrix that is not square are nodes of a second
 * mode, numbered after the rows.
 */
final class MatrixMarket {
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)\\s*%+\\s*MatrixMarket\\s+matrix\\s+(coordinate|array)\\s+(\\w+)\\h*([\\w-]*)");
  private static final String FORMAT = "matrix-market";

  private final Source.Text text;
  private final boolean dense;
  private final boolean pattern;
  private final boolean skew;
  private final boolean half;
  private final Row size;
  private final int rows;
  private final int columns;

  private MatrixMarket(Source.Text text, Matcher banner) {
    this.text = text;
    dense = banner.group(1).equalsIgnoreCase("array");
    pattern = banner.group(2).equalsIgnoreCase("pattern");
    skew = banner.group(3).equalsIgnoreCase("skew-symmetric");
    half = skew || banner.group(3).matches("(?i)symmetric|hermitian");
    if (banner.group(2).equalsIgnoreCase("complex")) {
      throw Source.refusal(text.name(), 1, Message.of("ingest.file.complex"));
    }
    size = lines().first(1).stream().findFirst().orElse(Row.of(1));
    rows = whole(size.cell(0), GraphTables.MOST_NODES);
    columns = whole(size.cell(1), GraphTables.MOST_NODES);
    if (rows == 0 || columns == 0 || size.width() != (dense ? 2 : 3)) {
      throw Source.refusal(text.name(), size.line(), broken(size));
    }
  }

  /** Empty if the text has no such banner. */
  static List<Sheet> sheets(Source.Text text) {
    Matcher banner = BANNER.matcher(text.head());
    return banner.lookingAt() ? new MatrixMarket(text, banner).sheets() : List.of();
  }

  private List<Sheet> sheets() {
    Rows nodes =
        sink -> {
          for (int node = 1; node <= columns + offset(); node++) {
            String id = Integer.toString(node);
            String mode = node <= rows ? "1" : "2";
            if (!sink.test(
                offset() == 0 ? Row.of(size.line(), id) : Row.of(size.line(), id, mode))) {
              return;
            }
          }
        };
    return List.of(
        GraphTables.nodes(
            text.name(), FORMAT, offset() == 0 ? List.of("id") : List.of("id", "mode"), nodes),
        GraphTables.edges(
            text.name(), FORMAT, List.of("source", "target", "weight", "type"), this::entries));
  }

  private void entries(Predicate<Row> sink) {
    long[] count = {0};
    int[] place = {skew ? 2 : 1, 1};
    boolean[] going = {true};
    lines()
        .filter(row -> row.line() > size.line())
        .scan(
            row -> {
              count[0]++;
              going[0] = dense ? denseEntry(row, place, sink) : sparseEntry(row, sink);
              return going[0];
            });
    long triangle = (long) rows * (rows + (skew ? -1 : 1)) / 2;
    long declared =
        dense ? (half ? triangle : (long) rows * columns) : whole(size.cell(2), Integer.MAX_VALUE);
    if (going[0] && count[0] != declared) {
      throw Source.refusal(
          text.name(), size.line(), Message.of("ingest.row.entries", declared, count[0]));
    }
  }

  /** The values run down the columns, in a symmetric matrix from the diagonal on. */
  private boolean denseEntry(Row row, int[] place, Predicate<Row> sink) {
    int from = place[0]++;
    int to = place[1];
    if (from == rows) {
      place[1]++;
      place[0] = half ? place[1] + (skew ? 1 : 0) : 1;
    }
    return row.width() != 1
        ? sink.test(Row.damaged(row.line(), broken(row)))
        : Numbers.parse(row.cell(0)) == 0 || edge(row.line(), from, to, row.cell(0), sink);
  }

  private boolean sparseEntry(Row row, Predicate<Row> sink) {
    int from = whole(row.cell(0), rows);
    int to = whole(row.cell(1), columns);
    return (from == 0 || to == 0 || row.width() > 3 || (row.width() < 3 && !pattern))
        ? sink.test(Row.damaged(row.line(), broken(row)))
        : edge(row.line(), from, to, row.cell(2), sink);
  }

  private boolean edge(int line, int row, int column, String weight, Predicate<Row> sink) {
    String from = Integer.toString(row);
    String to = Integer.toString(column + offset());
    // Of an entry and its negative mirror image, the positive one is the tie.
    return sink.test(
        skew && weight.startsWith("-")
            ? Row.of(line, to, from, weight.substring(1), GraphTables.type(true))
            : Row.of(line, from, to, weight, GraphTables.type(skew || !half)));
  }

  private int offset() {
    return rows == columns ? 0 : rows;
  }

  private Rows lines() {
    return sink ->
        text.lines(
            (number, line) ->
                line.isBlank()
                    || line.stripLeading().startsWith("%")
                    || sink.test(Row.of(number, TextTables.words(line))));
  }

  /** 0 unless the word is a whole number from 1 to {@code most}. */
  private static int whole(String word, int most) {
    double value = Numbers.parse(word);
    return value >= 1 && value <= most && value == Math.rint(value) ? (int) value : 0;
  }

  private Message broken(Row row) {
    return Message.of(
        "ingest.row.misfit", BadRow.excerpt(String.join(" ", row.cells())), "Matrix Market", rows);
  }
}

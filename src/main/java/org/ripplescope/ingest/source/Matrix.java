package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Ints;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.schema.Setting.Shape;
import org.ripplescope.ingest.source.Sheet.Form;

/** An adjacency matrix in a text or a worksheet, with or without labels, of one mode or two. */
final class Matrix {
  private static final String FORMAT = "matrix";
  private static final int SEARCHED_ROWS = 30;

  private final Grid grid;
  private final int firstLine;

  /** The column of the first number: 1 where the rows have labels. */
  private final int offset;

  private final List<String> columns;
  private final List<Row> sample;

  private Matrix(Grid grid, List<Row> sample, int offset, List<String> columns) {
    this.grid = grid;
    this.offset = offset;
    this.columns = columns;
    this.sample = sample.stream().filter(row -> offset == 0 || !isTotal(row.cell(0))).toList();
    firstLine = sample.getFirst().line();
  }

  /** Empty if the cells are no matrix. */
  static List<Sheet> sheets(Grid grid) {
    boolean told = grid.is(Shape.MATRIX) || grid.is(Shape.USER_BY_POST);
    int widest = grid.start().stream().limit(SEARCHED_ROWS).mapToInt(Row::width).max().orElse(0);
    List<Row> rows =
        grid.start().stream()
            .dropWhile(row -> row.width() < 2 || row.width() * 2 <= widest)
            .toList();
    if (rows.size() < 3 || (grid.hints().shape().isPresent() && !told)) {
      return List.of();
    }
    Row top = rows.getFirst();
    List<Row> body = rows.subList(1, rows.size());
    List<String> names = Stream.of(top.cells()).limit(top.width()).map(String::strip).toList();
    // R writes no corner.
    boolean cornerless = body.stream().allMatch(row -> row.width() == names.size() + 1);
    String corner = cornerless ? "" : names.getFirst();
    Matrix labelled = new Matrix(grid, body, 1, names.subList(cornerless ? 0 : 1, names.size()));
    if (!Numbers.isNumber(corner) && labelled.holdsNumbers()) {
      if (labelled.isSquare() && (told || grid.isOpen() || corner.isEmpty())) {
        return labelled.sheets();
      } else if (told && (corner.isEmpty() || !Numbers.isNumber(body.getFirst().cell(0)))) {
        return labelled.sheets();
      } else if (grid.isOpen() && labelled.isTwoMode(corner)) {
        return labelled.asked();
      }
    }
    return unlabelled(grid, rows, names, told);
  }

  /** Rows without labels, perhaps under a line of names. */
  private static List<Sheet> unlabelled(
      Grid grid, List<Row> rows, List<String> names, boolean told) {
    List<String> counted =
        IntStream.rangeClosed(1, names.size()).mapToObj(String::valueOf).toList();
    // pandas numbers the columns from 0.
    boolean headed =
        names.stream().noneMatch(Numbers::isNumber)
            || names.equals(IntStream.range(0, names.size()).mapToObj(String::valueOf).toList());
    Matrix bare = new Matrix(grid, rows, 0, counted);
    Matrix underNames = new Matrix(grid, rows.subList(1, rows.size()), 0, names);
    return Stream.of(bare, underNames)
        .filter(matrix -> (matrix == bare || headed) && matrix.holdsNumbers())
        .filter(matrix -> told || (grid.isOpen() && matrix.isPlainlySquare()))
        .max(Comparator.comparing(matrix -> matrix.height() == names.size()))
        .map(Matrix::sheets)
        .orElseGet(() -> grid.isOpen() && bare.isAffiliation() ? bare.asked() : List.of());
  }

  private List<Sheet> asked() {
    Sheet shown = sheets().getLast();
    return List.of(
        grid.ask(shown, "ingest.ask.two-mode", Shape.MATRIX, Shape.USER_BY_POST, Shape.TABLE));
  }

  private boolean isAffiliation() {
    return columns.size() > 4 && cells().allMatch(cell -> cell.equals("0") || cell.equals("1"));
  }

  private boolean holdsNumbers() {
    return columns.size() >= 2
        && !sample.isEmpty()
        && new HashSet<>(columns).size() == columns.size()
        && sample.stream().allMatch(row -> row.damage() == null)
        && cells().allMatch(cell -> isEmpty(cell) || Numbers.isNumber(cell));
  }

  /** Whether the rows have the labels of the columns. */
  private boolean isSquare() {
    // The sample has few rows of a wide matrix, so those of the file are counted.
    long size = columns.stream().filter(name -> !isTotal(name)).count();
    return rowsAreAmongColumns()
        && (sample.size() * 2L > Math.min(size, Sheet.SAMPLE_ROWS) || height() * 2L > size);
  }

  private boolean rowsAreAmongColumns() {
    Set<String> keys = new HashSet<>();
    columns.stream().filter(name -> !isTotal(name)).forEach(name -> keys.add(key(name)));
    return sample.stream().allMatch(row -> keys.remove(key(row.cell(0))));
  }

  private boolean isTwoMode(String corner) {
    return grid.known(columns) < 2
        && (!columns.contains("") || (corner.isEmpty() && rowsAreAmongColumns()))
        && (!grid.hints().known().test(corner)
            || (columns.size() > 2 && corner.matches("(?i)name|昵称|用户名|用户")))
        && !columns.equals(List.of("a", "b"))
        && sample.stream().map(row -> row.cell(0)).distinct().count() == sample.size()
        && cells().anyMatch(Matrix::isEmpty)
        && (corner.isEmpty() || cells().allMatch(cell -> isEmpty(cell) || cell.equals("1")));
  }

  /** A short list of edges may be square by chance, but hardly with that many zeros. */
  private boolean isPlainlySquare() {
    int size = columns.size();
    return size >= 3
        && sample.size() <= size
        && grid.known(columns) == 0
        && sample.stream().allMatch(row -> row.width() == size)
        && cells().filter(Matrix::isEmpty).count() >= sample.size()
        && (size > 4
            || IntStream.range(0, sample.size()).allMatch(r -> isEmpty(sample.get(r).cell(r))))
        && height() == size;
  }

  private int height() {
    int[] height = {0};
    body().scan(_ -> ++height[0] > 0);
    return height[0];
  }

  private List<Sheet> sheets() {
    boolean posts = grid.is(Shape.USER_BY_POST);
    boolean square = offset == 0 ? height() == columns.size() : isSquare();
    Map<String, String> rowNames = new HashMap<>();
    List<Row> nodes = new ArrayList<>();
    body()
        .filter(row -> row.damage() == null)
        .scan(
            row -> {
              String name = offset == 1 ? row.cell(0).strip() : rowName(nodes.size(), square);
              rowNames.put(key(name), name);
              return nodes.add(Row.of(row.line(), name));
            });
    List<String> rows = nodes.stream().map(node -> node.cell(0)).toList();
    List<String> targets = new ArrayList<>();
    for (String name : columns) {
      boolean numbered = offset == 0 && !square && !posts && Numbers.isNumber(name);
      String own = numbered ? Integer.toString(rows.size() + targets.size() + 1) : name;
      targets.add(square ? rowNames.getOrDefault(key(own), own) : own);
      if (!posts && !isTotal(name) && !targets.getLast().equals(rowNames.get(key(own)))) {
        nodes.add(Row.of(Math.max(1, firstLine - 1), own));
      }
    }
    Rows ties =
        sink -> {
          Iterator<String> names = rows.iterator();
          body()
              .scan(
                  row ->
                      row.damage() != null
                          ? sink.test(row)
                          : ties(row, names.next(), targets, sink));
        };
    return List.of(
        GraphTables.nodes(grid.name(), FORMAT, List.of("id"), Rows.of(nodes)),
        posts
            ? grid.sheet(Form.INTERACTIONS, FORMAT, List.of("user", "post", "count"), ties)
            : grid.sheet(Form.EDGES, FORMAT, List.of("source", "target", "weight"), ties));
  }

  private String rowName(int row, boolean square) {
    return square ? columns.get(row) : Integer.toString(row + 1);
  }

  private boolean ties(Row row, String name, List<String> targets, Predicate<Row> sink) {
    int width = offset + columns.size();
    // A worksheet ends a row at its last value, and so does a lower triangle.
    boolean mayBeShort = grid.table().form() == Form.WORKBOOK || isTriangle();
    if (row.width() > width || (row.cells().length < width && !mayBeShort)) {
      return sink.test(row.ofWidth(width));
    }
    for (int c = 0; c < targets.size(); c++) {
      String cell = row.cell(offset + c).strip();
      if (!isEmpty(cell)
          && !isTotal(columns.get(c))
          && !sink.test(Row.of(row.line(), name, targets.get(c), cell))) {
        return false;
      }
    }
    return true;
  }

  private boolean isTriangle() {
    return sample.getFirst().cells().length <= offset + 1;
  }

  private Rows body() {
    return grid.rows()
        .filter(row -> row.line() >= firstLine && (offset == 0 || !isTotal(row.cell(0))));
  }

  private Stream<String> cells() {
    return sample.stream()
        .flatMap(
            row -> IntStream.range(0, columns.size()).mapToObj(c -> row.cell(offset + c).strip()));
  }

  private static boolean isEmpty(String cell) {
    return cell.equals("0") || Keywords.isMissing(cell) || Numbers.parse(cell) == 0;
  }

  private static boolean isTotal(String label) {
    return Keywords.TOTALS.code(label) != Ints.MISSING;
  }

  /** In a column's name R turns blanks into dots, and puts an X before a digit. */
  private static String key(String label) {
    return label.strip().replaceFirst("^X(?=\\d)", "").replaceAll("[ -]", ".");
  }
}

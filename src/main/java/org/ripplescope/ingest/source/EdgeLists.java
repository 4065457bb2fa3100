package org.ripplescope.ingest.source;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.schema.Setting.Shape;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Sheet.Header;
import org.ripplescope.task.Message;

/** Lists of ties without a header: adjacency lists, weighted edges, and NetworkX's own. */
final class EdgeLists {
  private static final Pattern WITH_DATA =
      Pattern.compile("([^\\s,]++)[\\s,]([^\\s,]++)[\\s,]\\{('.*)?}\\s*");
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "'([^']++)': (?:np\\.\\w+\\()?(?:'([^']*+)'|\"([^\"]*+)\"|(\\[[^]]*+]|\\([^)]*+\\)|[^,)}]++))");
  private static final Pattern WEIGHTED =
      Pattern.compile("(?is).*(\\.(edgelist|ncol|wlst)\n|(?<!un)weight).*");

  private EdgeLists() {}

  /** What {@code write_edgelist} writes, as {@code a b {'weight': 3}}; else empty. */
  static List<Sheet> withAttributes(Source.Text text) {
    if (text.firstLines(1).stream().noneMatch(WITH_DATA.asMatchPredicate())) {
      return List.of();
    }
    FieldColumns columns = new FieldColumns(text.name(), "source", "target");
    Rows rows =
        sink ->
            text.lines((number, line) -> line.isBlank() || sink.test(edge(columns, number, line)));
    rows.scan(_ -> true);
    return List.of(Sheet.of(text.name(), Form.EDGES, "edge-list", columns.names(), rows));
  }

  private static Row edge(FieldColumns columns, int number, String line) {
    Matcher edge = WITH_DATA.matcher(line);
    if (!edge.matches()) {
      return Row.damaged(
          number, Message.of("ingest.row.bad-syntax", "NetworkX", BadRow.excerpt(line)));
    }
    Map<String, String> fields =
        new LinkedHashMap<>(Map.of("source", edge.group(1), "target", edge.group(2)));
    for (Matcher each = ATTRIBUTE.matcher(line); each.find(); ) {
      int spelled = each.group(2) != null ? 2 : each.group(3) != null ? 3 : 4;
      fields.put(GraphTables.attribute(each.group(1)), each.group(spelled));
    }
    return columns.row(number, fields);
  }

  /** Empty if the cells are no such list. */
  static List<Sheet> sheets(Grid grid) {
    String names = Source.baseName(grid.name()) + "\n" + grid.table().comments();
    if (grid.is(Shape.ADJACENCY_LIST) || (grid.isOpen() && isDeclaredAdjacency(names))) {
      return adjacency(grid);
    } else if (grid.is(Shape.RATINGS)) {
      return List.of(triples(grid, Form.INTERACTIONS, "user", "post", "rating"));
    } else if (grid.is(Shape.WEIGHTED_EDGES) || (grid.isOpen() && isWeighted(grid.table()))) {
      Sheet edges = triples(grid, Form.EDGES, "source", "target", "weight");
      return List.of(
          grid.isOpen() && !WEIGHTED.matcher(names).matches()
              ? grid.ask(edges, "ingest.ask.triples", Shape.WEIGHTED_EDGES, Shape.RATINGS)
              : edges);
    } else if (grid.isOpen() && isRagged(grid)) {
      Sheet shown = adjacency(grid).getLast();
      return List.of(grid.ask(shown, "ingest.ask.ragged", Shape.ADJACENCY_LIST, Shape.TABLE));
    }
    return List.of();
  }

  /** By its extension, or by the comments that NetworkX writes. */
  static boolean isDeclaredAdjacency(String nameAndComments) {
    return nameAndComments.contains(".adjlist\n") || nameAndComments.contains("\n# GMT ");
  }

  /** Three columns. KONECT's are known, and a third column of times is no weight. */
  private static boolean isWeighted(Sheet table) {
    return table.header().absent()
        && table.width() == 3
        && !table.comments().startsWith("%")
        && table.sample().stream().allMatch(row -> row.width() <= 3)
        && table.values(2).stream().allMatch(cell -> Numbers.parse(cell) < Dates.EARLIEST_UNIX);
  }

  /** Rows of many lengths, with no header that explains them. */
  private static boolean isRagged(Grid grid) {
    List<Row> rows = grid.start();
    if (rows.stream().map(Row::width).distinct().count() < 3
        || grid.known(grid.table().header().names()) >= 3) {
      return false;
    }
    Header header = grid.table().header();
    boolean overrun = rows.stream().anyMatch(row -> row.width() > header.names().size());
    Set<String> firsts = new HashSet<>(rows.stream().map(row -> row.cell(0)).toList());
    List<String> others =
        rows.stream().flatMap(row -> Stream.of(row.cells()).limit(row.width()).skip(1)).toList();
    return header.absent()
        || (overrun && grid.known(header.names()) == 0)
        || others.stream().filter(firsts::contains).count() * 2 > others.size();
  }

  private static Sheet triples(Grid grid, Form form, String... columns) {
    Sheet table = grid.table();
    Rows rows = sink -> table.rows().scan(row -> sink.test(row.ofWidth(columns.length)));
    return grid.sheet(form, "edge-list", List.of(columns), rows);
  }

  private static List<Sheet> adjacency(Grid grid) {
    // With no header below it, Excel's "sep=" line would be taken for a user.
    Rows lines =
        grid.rows()
            .filter(row -> !row.cell(0).startsWith("#"))
            .filter(row -> row.line() > 1 || !row.cell(0).startsWith("sep="));
    Rows alone =
        sink -> lines.scan(row -> row.width() != 1 || sink.test(Row.of(row.line(), first(row))));
    Rows ties = sink -> lines.scan(row -> ties(row, sink));
    return List.of(
        GraphTables.nodes(grid.name(), "adjacency-list", List.of("id"), alone),
        grid.sheet(Form.EDGES, "adjacency-list", List.of("source", "target"), ties));
  }

  private static boolean ties(Row row, Predicate<Row> sink) {
    return row.damage() != null
        ? sink.test(row)
        : Stream.of(row.cells())
            .skip(1)
            .allMatch(cell -> cell.isBlank() || sink.test(Row.of(row.line(), first(row), cell)));
  }

  /** Some lists put a colon after it. */
  private static String first(Row row) {
    return row.cell(0).replaceFirst(":$", "");
  }
}

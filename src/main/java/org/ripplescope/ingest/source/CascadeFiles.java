package org.ripplescope.ingest.source;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.Message;

/** The cascade formats of the research literature. Each event becomes a row. */
final class CascadeFiles {
  private static final List<String> EVENT = List.of("post", "user", "time");
  private static final String NUMBER = "\\d[\\d.]*+([eE][+-]?\\d+)?";
  private static final Pattern ITEMS =
      Pattern.compile("([^\\s,]++ ){1,2}" + NUMBER + "(, ?[^\\s,]++ " + NUMBER + ")*+,?\\s*");
  private static final Pattern SWAPPED_ITEMS =
      Pattern.compile("[^\\s,]++," + NUMBER + "( [^\\s,]++," + NUMBER + ")*+\\s*");
  private static final Pattern NODE = Pattern.compile("\\d+,[^,]*");

  private CascadeFiles() {}

  /** Empty if the text is in none of these formats. */
  static List<Sheet> sheets(Source.Text text) {
    List<String> lines = text.firstLines(20);
    if (isItems(lines, ITEMS, ",")) {
      return List.of(perLine(text, ",", " "));
    }
    if (isItems(lines, SWAPPED_ITEMS, " ")) {
      return List.of(perLine(text, " ", ","));
    }
    return !lines.isEmpty() && NODE.matcher(lines.getFirst()).matches() ? netRate(text) : List.of();
  }

  /** The first line decides, since any later one may be broken. */
  private static boolean isItems(List<String> lines, Pattern items, String between) {
    return !lines.isEmpty()
        && items.matcher(lines.getFirst()).matches()
        && lines.stream().anyMatch(line -> line.contains(between) && items.matcher(line).matches());
  }

  /**
   * A cascade to a line: {@code user time,user time,...}, perhaps led by {@code root user time}.
   */
  private static Sheet perLine(Source.Text text, String between, String within) {
    Rows rows =
        sink ->
            text.lines(
                (number, line) -> {
                  String[] items = line.strip().split(between, -1);
                  for (int i = 0; i < items.length; i++) {
                    if (!items[i].isBlank()
                        && !item(number, items[i].strip().split(within, -1), i == 0, sink)) {
                      return false;
                    }
                  }
                  return true;
                });
    return Sheet.of(text.name(), Form.CASCADES, "cascade-lines", EVENT, rows);
  }

  private static boolean item(int line, String[] words, boolean first, Predicate<Row> sink) {
    String post = Integer.toString(line);
    if (first && words.length == 3) {
      return sink.test(Row.of(line, post, words[0], words[2]))
          && sink.test(Row.of(line, post, words[1], words[2]));
    }
    return sink.test(
        words.length == 2
            ? Row.of(line, post, words[0], words[1])
            : broken(line, String.join(" ", words)));
  }

  /** NetInf and NetRate: {@code id,name} lines, a blank line, then cascades or edges. */
  private static List<Sheet> netRate(Source.Text text) {
    int[] blank = {0};
    Set<String> ids = new HashSet<>();
    text.lines(
        (number, line) -> {
          blank[0] = line.isBlank() ? number : 0;
          // A plain edge list repeats its first column long before the end.
          return NODE.matcher(line).matches() && ids.add(line.substring(0, line.indexOf(',')));
        });
    if (blank[0] == 0) {
      return List.of();
    }
    Rows all =
        sink ->
            text.lines(
                (number, line) ->
                    line.isBlank() || sink.test(Row.of(number, line.strip().split(",", 0))));
    Rows nodes = sink -> all.scan(row -> row.line() < blank[0] && sink.test(row));
    Rows body = all.filter(row -> row.line() > blank[0]);
    List<Row> start = body.first(Sheet.SAMPLE_ROWS);
    boolean pairs = start.stream().allMatch(row -> row.width() == 2);
    if (start.isEmpty()
        || (pairs && !nodes.first(50).stream().allMatch(row -> row.cell(0).equals(row.cell(1))))) {
      return List.of();
    }
    Sheet users = GraphTables.nodes(text.name(), "netrate", List.of("id", "label"), nodes);
    if (pairs || start.stream().allMatch(row -> row.width() == 3)) {
      // Content flows from the first node to the second, which therefore follows the first.
      List<String> columns = List.of("followee", "follower", "weight");
      return List.of(users, GraphTables.edges(text.name(), "netrate", columns, body));
    }
    Rows events =
        sink -> body.scan(row -> events(row, Integer.toString(row.line() - blank[0]), sink));
    return List.of(
        users, Sheet.of(text.name() + " [cascades]", Form.CASCADES, "netrate", EVENT, events));
  }

  private static boolean events(Row row, String post, Predicate<Row> sink) {
    for (int c = 0; c < row.width(); c += 2) {
      // InfoPath puts the cascade's number and a semicolon first.
      String user = row.cell(c).substring(row.cell(c).indexOf(';') + 1);
      if (!sink.test(
          c + 1 < row.width()
              ? Row.of(row.line(), post, user, row.cell(c + 1))
              : broken(row.line(), user))) {
        return false;
      }
    }
    return true;
  }

  static Row broken(int line, String item) {
    return Row.damaged(line, Message.of("ingest.row.bad-item", BadRow.excerpt(item)));
  }
}

package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.task.Message;

/**
 * Twitter15 and Twitter16 (Ma, Gao and Wong 2017): a tree for each post, and beside the trees the
 * posts' labels and texts. A node of a tree is a user, a tweet and the minutes since the post.
 */
final class RumourTrees {
  private static final String NODE = "\\[\\s*'([^']*)',\\s*'([^']*)',\\s*'(-?\\d[^']*)'\\s*]";
  private static final Pattern EDGE = Pattern.compile("\\s*" + NODE + "\\s*->\\s*" + NODE + "\\s*");
  private static final Pattern LABEL = Pattern.compile("([A-Za-z][\\w-]*):(\\d+)\\s*");
  private static final Pattern SOURCE = Pattern.compile("(?s)(\\d+)\t(.*)");
  private static final String FORMAT = "rumour-trees";
  private static final String ROOT = "ROOT";

  private RumourTrees() {}

  /** Empty if the text is none of these files. */
  static List<Sheet> sheets(Source.Text text) {
    List<String> lines = text.firstLines(20);
    String name = Source.baseName(text.name()).toLowerCase(Locale.ROOT);
    if (lines.isEmpty()) {
      return List.of();
    } else if (EDGE.matcher(lines.getFirst()).matches()) {
      return tree(text, name.replaceFirst("\\.txt$", ""));
    } else if (name.contains("label") && lines.stream().allMatch(LABEL.asMatchPredicate())) {
      return List.of(posts(text, LABEL, List.of("label", "post")));
    } else if (name.contains("source_tweets") && SOURCE.matcher(lines.getFirst()).matches()) {
      return List.of(posts(text, SOURCE, List.of("post", "text")));
    }
    return List.of();
  }

  private static Sheet posts(Source.Text text, Pattern form, List<String> columns) {
    return Sheet.of(text.name(), Form.POSTS, FORMAT, columns, lines(text, form));
  }

  /** A pattern's groups as cells. */
  private static Rows lines(Source.Text text, Pattern form) {
    return sink ->
        text.lines(
            (number, line) -> {
              Matcher cells = form.matcher(line);
              if (!cells.matches()) {
                Message cause =
                    Message.of("ingest.row.bad-syntax", "Twitter15/16", BadRow.excerpt(line));
                return line.isBlank() || sink.test(Row.damaged(number, cause));
              }
              return sink.test(
                  Row.of(
                      number,
                      IntStream.rangeClosed(1, cells.groupCount())
                          .mapToObj(cells::group)
                          .toArray(String[]::new)));
            });
  }

  private static List<Sheet> tree(Source.Text text, String stem) {
    List<Row> edges = lines(text, EDGE).first(Integer.MAX_VALUE);
    // The root's line is not always the first, and its tweet is not always the labelled one.
    Optional<Row> rootLine =
        edges.stream().filter(edge -> edge.cell(0).equalsIgnoreCase(ROOT)).findFirst();
    List<String> root = rootLine.map(edge -> node(edge, 3)).orElse(node(edges.getFirst(), 0));
    String post = stem.matches("\\d+") ? stem : root.get(1);
    Row own = Row.of(rootLine.orElse(edges.getFirst()).line(), post, root.get(0), root.get(2));
    List<Row> posts = new ArrayList<>(List.of(own));
    List<Row> events = new ArrayList<>();
    // Lines repeat, so each node gets an id by which it counts once.
    Map<List<String>, Integer> numbers = new HashMap<>();
    for (Row edge : edges) {
      List<String> child = node(edge, 3);
      if (edge.damage() != null) {
        events.add(edge);
      } else if (!child.equals(root)) {
        String id = post + "-" + numbers.computeIfAbsent(child, _ -> numbers.size() + 1);
        String parent = edge.cell(0).equalsIgnoreCase(ROOT) ? "" : edge.cell(0);
        events.add(Row.of(edge.line(), id, post, child.get(0), parent, child.get(2), child.get(1)));
      } else if (edge.line() != own.line()) {
        posts.add(Row.of(edge.line(), own.cells()));
      }
    }
    return List.of(
        Sheet.of(
            text.name() + " [post]",
            Form.POSTS,
            FORMAT,
            List.of("post", "user", "relative_time"),
            Rows.of(posts)),
        Sheet.of(
            text.name(),
            Form.CASCADES,
            FORMAT,
            List.of("id", "post", "user", "parent_user", "relative_time", "via_tweet"),
            Rows.of(events)));
  }

  private static List<String> node(Row edge, int first) {
    return List.of(edge.cell(first), edge.cell(first + 1), edge.cell(first + 2));
  }
}

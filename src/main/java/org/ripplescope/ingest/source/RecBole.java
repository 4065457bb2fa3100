package org.ripplescope.ingest.source;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.ingest.source.Sheet.Form;

/** RecBole's atomic files: tab-separated, with a type after each header. */
final class RecBole {
  private static final Pattern HEADER =
      Pattern.compile(
          "[^\\s:,]+:(token|float)(_seq)?(?<separator>[\t,;| ])([^\\s:,]+:(token|float)(_seq)?[\t,;| ]?)++");
  private static final Map<String, String> NATIVE =
      Map.of(
          "user_id", "user",
          "item_id", "post",
          "timestamp", "time",
          "source_id", "follower",
          "target_id", "followee");

  private RecBole() {}

  /** Empty if the text has no such header. */
  static List<Sheet> sheets(Source.Text text) {
    Matcher header = HEADER.matcher(text.firstLines(1).stream().findFirst().orElse("").strip());
    if (!header.matches()) {
      return List.of();
    }
    Rows all = new CsvRows(text, header.group("separator")).filter(row -> !row.isBlank());
    Row first = all.first(1).getFirst();
    List<String> names =
        Arrays.stream(first.cells())
            .map(cell -> cell.replaceFirst(":.*", ""))
            .map(name -> NATIVE.getOrDefault(name, name))
            .toList();
    Rows rows =
        sink -> all.scan(row -> row.line() == first.line() || sink.test(row.ofWidth(names.size())));
    Form form = form(names);
    // Reference tables go by their file's stem, which all of a dataset's files share.
    String name =
        text.name()
            + (form == Form.OTHER ? " [" + text.name().replaceFirst(".*\\.", "") + "]" : "");
    return List.of(Sheet.of(name, form, "recbole", names, rows));
  }

  /** The knowledge graph and its links to the items are tables of their own. */
  private static Form form(List<String> names) {
    if (names.contains("follower")) {
      return Form.EDGES;
    } else if (names.contains("user")) {
      return names.contains("post") ? Form.INTERACTIONS : Form.NODES;
    } else if (names.contains("entity_id") || names.contains("head_id")) {
      return Form.OTHER;
    }
    return names.contains("post") ? Form.POSTS : Form.RECORDS;
  }
}

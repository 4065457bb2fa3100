package org.ripplescope.ingest.source;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a UCINET DL file says before its data.
 *
 * @param format without spaces, in lower case and not abbreviated
 * @param relations the matrices' labels, which may be fewer than the matrices
 */
record UcinetHeader(
    int rows,
    int columns,
    int matrices,
    boolean twoMode,
    String format,
    boolean diagonal,
    boolean rowsEmbedded,
    boolean columnsEmbedded,
    List<String> rowLabels,
    List<String> columnLabels,
    List<String> relations) {
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|[^\\s,]+");
  private static final Pattern LABELS =
      Pattern.compile(
          "(?i)\\b(?:(row|col|matrix|level)(?:umn)?\\s+)?labels\\s*(:\\s*embedded|:|embedded:?)");
  private static final Pattern SETTING = Pattern.compile("(?i)\\b(n[rcm]?|format|diagonal)\\s*=");
  private static final Map<String, String> ABBREVIATED =
      Map.of(
          "fm", "fullmatrix",
          "uh", "upperhalf",
          "lh", "lowerhalf",
          "el1", "edgelist1",
          "el2", "edgelist2",
          "nl1", "nodelist1",
          "nl2", "nodelist2",
          "edgelist", "edgelist1",
          "nodelist", "nodelist1");

  static UcinetHeader of(String text) {
    Map<String, String> lists = new HashMap<>();
    Set<String> embedded = new HashSet<>();
    List<MatchResult> found = LABELS.matcher(text).results().toList();
    StringBuilder rest =
        new StringBuilder(found.isEmpty() ? text : text.substring(0, found.getFirst().start()));
    for (int i = 0; i < found.size(); i++) {
      MatchResult labels = found.get(i);
      String whose = Objects.requireNonNullElse(labels.group(1), "").toLowerCase(Locale.ROOT);
      String after =
          text.substring(
              labels.end(), i + 1 < found.size() ? found.get(i + 1).start() : text.length());
      Matcher setting = SETTING.matcher(after);
      int end = setting.find() ? setting.start() : after.length();
      if (labels.group(2).equals(":")) {
        lists.put(whose.replace("level", "matrix"), after.substring(0, end));
      } else {
        embedded.add(whose);
        end = 0;
      }
      rest.append(' ').append(after, end, after.length());
    }
    String settings = rest.toString().toLowerCase(Locale.ROOT);
    int size = number(settings, "n", 0);
    int rows = number(settings, "nr", size);
    int columns = number(settings, "nc", size);
    String written =
        value(settings, "format", "[a-z]+(?: ?(?:matrix|half|list))?\\w*").orElse("fm");
    String format = ABBREVIATED.getOrDefault(written, written.replace(" ", ""));
    String both = lists.getOrDefault("", "");
    List<String> rowLabels = labels(lists.getOrDefault("row", both), rows);
    List<String> columnLabels = labels(lists.getOrDefault("col", both), columns);
    boolean sameLabels = rows == columns && !rowLabels.isEmpty() && rowLabels.equals(columnLabels);
    int matrices = number(settings, "nm", 1);
    return new UcinetHeader(
        rows,
        columns,
        matrices,
        format.endsWith("2") || (size == 0 && !sameLabels),
        format,
        value(settings, "diagonal", "absent").isEmpty(),
        embedded.contains("") || embedded.contains("row"),
        embedded.contains("") || embedded.contains("col"),
        rowLabels,
        columnLabels,
        labels(lists.getOrDefault("matrix", ""), matrices));
  }

  /** Set apart by blanks or commas, and quoted where they hold one. */
  static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group(word.group(1) != null ? 1 : word.group(2) != null ? 2 : 0))
        .toList();
  }

  /** Labels that stand one to a line may hold spaces without quotes. */
  private static List<String> labels(String list, int count) {
    List<String> words = words(list);
    List<String> lines = list.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    return words.size() != count && lines.size() == count ? lines : words;
  }

  private static int number(String settings, String name, int otherwise) {
    return value(settings, name, "\\d{1,9}").map(Integer::parseInt).orElse(otherwise);
  }

  private static Optional<String> value(String settings, String name, String spelling) {
    Matcher value = Pattern.compile("\\b" + name + "[\\s=]+(" + spelling + ")").matcher(settings);
    return value.find() ? Optional.of(value.group(1)) : Optional.empty();
  }
}

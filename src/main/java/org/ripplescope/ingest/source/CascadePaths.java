package org.ripplescope.ingest.source;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.source.Sheet.Form;

/**
 * The files of DeepHawkes and CasFlow. A line has a post, its author, its time, a count, and a path
 * for each repost: {@code author/…/parent/user:delay}.
 */
final class CascadePaths {
  private static final Pattern LINE =
      Pattern.compile(
          "\\S++\\s++\\S++\\s++\\d[\\d.-]*+\\s++\\d++\\s++[^\\s:]++:\\d[\\d.]*+(\\s|$)");
  private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
  private static final String FORMAT = "cascade-paths";
  private static final int FIRST_PATH = 4;

  private CascadePaths() {}

  /** Empty if the text is not in this format. */
  static List<Sheet> sheets(Source.Text text) {
    if (text.firstLines(1).stream().noneMatch(CascadePaths::startsWithAuthor)) {
      return List.of();
    }
    Rows lines =
        sink ->
            text.lines(
                (number, line) ->
                    line.isBlank() || sink.test(Row.of(number, TextTables.words(line))));
    Rows posts = sink -> lines.scan(line -> !isWhole(line) || sink.test(post(line)));
    Rows events = sink -> lines.scan(line -> events(line, sink));
    return List.of(
        Sheet.of(
            text.name() + " [posts]", Form.POSTS, FORMAT, List.of("post", "user", "time"), posts),
        Sheet.of(
            text.name() + " [cascades]",
            Form.CASCADES,
            FORMAT,
            List.of("post", "user", "parent_user", "time"),
            events));
  }

  private static boolean startsWithAuthor(String line) {
    return LINE.matcher(line).lookingAt()
        && TextTables.words(line)[FIRST_PATH].split("[/:]", -1)[0].equals(
            TextTables.words(line)[1]);
  }

  private static boolean isWhole(Row line) {
    return line.width() >= FIRST_PATH && !Double.isNaN(start(line));
  }

  private static Row post(Row line) {
    return Row.of(line.line(), line.cell(0), line.cell(1), line.cell(2));
  }

  private static double start(Row line) {
    try {
      return DATE.matcher(line.cell(2)).matches()
          ? LocalDate.parse(line.cell(2)).toEpochDay() * 86_400.0
          : Numbers.parse(line.cell(2));
    } catch (DateTimeException e) {
      return Double.NaN;
    }
  }

  private static boolean events(Row line, Predicate<Row> sink) {
    if (!isWhole(line)) {
      return sink.test(CascadeFiles.broken(line.line(), String.join(" ", line.cells())));
    }
    double start = start(line);
    for (int c = FIRST_PATH; c < line.cells().length; c++) {
      String item = line.cell(c);
      int colon = item.lastIndexOf(':');
      double delay = colon <= 0 ? Double.NaN : Numbers.parse(item.substring(colon + 1));
      String[] path = item.substring(0, Math.max(0, colon)).split("/", -1);
      String user = path[path.length - 1];
      if (path.length == 1 && delay == 0 && user.equals(line.cell(1))) {
        continue;
      }
      String parent = path.length > 1 ? path[path.length - 2] : line.cell(1);
      Row event =
          Double.isNaN(delay)
              ? CascadeFiles.broken(line.line(), item)
              : Row.of(line.line(), line.cell(0), user, parent, time(line, start, delay));
      if (!sink.test(event)) {
        return false;
      }
    }
    return true;
  }

  /** After a date, as in the citations of APS, a delay counts days; else seconds. */
  private static String time(Row line, double start, double delay) {
    return DATE.matcher(line.cell(2)).matches()
        ? Clock.UTC.format(start + delay * 86_400)
        : Clock.RELATIVE.format(start + delay);
  }
}

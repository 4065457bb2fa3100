package org.ripplescope.ingest.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Sheet.Header;

/** Tables in text: CSV with any separator, and columns set apart by blanks. */
final class TextTables {
  /** Occurs in no text, and so leaves one column. */
  private static final String NONE = "\u001f";

  private static final String BLANKS = "blanks";
  private static final List<String> SEPARATORS = List.of("\t", ",", ";", "|", "，");
  private static final Pattern COMMENT = Pattern.compile("%|# |#$");

  private final Source.Text text;
  private final TableHints hints;
  private final List<String> comments;

  private TextTables(Source.Text text, TableHints hints) {
    this.text = text;
    this.hints = hints;
    List<String> marked =
        text.head().lines().takeWhile(line -> line.matches("[#%].*") && !isHeader(line)).toList();
    // A hashtag starts no comment, except above one.
    int end = marked.size();
    while (end > 0 && !COMMENT.matcher(marked.get(end - 1)).lookingAt()) {
      end--;
    }
    comments = marked.subList(0, end);
  }

  /** Like {@code # of likes,user,post}, or the header that NumPy writes as a comment. */
  private boolean isHeader(String line) {
    return !line.contains(", ") && Headers.known(Row.of(0, line.split(",", -1)), hints) >= 2;
  }

  static List<Sheet> sheets(Source.Text text, TableHints hints) {
    TextTables tables = new TextTables(text, hints);
    if (!hints.separator().isEmpty()) {
      return tables.grid(hints.separator()).sheets();
    }
    Optional<String> found = tables.findSeparator();
    if (found.isEmpty() && (hints.shape().isPresent() || !hints.mapped())) {
      // No separator gives rows of one length in an adjacency list.
      Grid ragged = tables.grid(tables.firstSeparator());
      List<Sheet> sheets = ragged.sheets();
      if (!sheets.contains(ragged.table())) {
        return sheets;
      }
    }
    return tables
        .grid(found.orElse(text.firstLines(3).toString().contains("\t") ? "\t" : NONE))
        .sheets();
  }

  private Grid grid(String separator) {
    List<Row> start = start(separator, Sheet.SAMPLE_ROWS);
    Header header = Headers.find(start, hints);
    boolean commented = header.absent() && !comments.isEmpty();
    Predicate<Row> data =
        row ->
            row.line() > header.line()
                && !(commented && row.cell(0).startsWith(comments.getFirst().substring(0, 1)));
    Rows all = rows(text, separator);
    Sheet table =
        new Sheet(
            text.name(),
            separator.equals(";") ? Form.SEMICOLONS : Form.TEXT,
            "text",
            header,
            String.join("\n", comments),
            start.stream().filter(data).toList(),
            text.isShort() ? all.filter(data) : ReadAhead.of(all.filter(data)));
    return new Grid(table, start, all, hints);
  }

  private String firstSeparator() {
    List<String> lines = text.firstLines(50).stream().skip(comments.size()).toList();
    return SEPARATORS.stream()
        .filter(separator -> lines.stream().anyMatch(line -> line.contains(separator)))
        .findFirst()
        .orElse(BLANKS);
  }

  private List<Row> start(String separator, int count) {
    return rows(text.start(), separator).first(count);
  }

  /**
   * How well a separator cuts the first rows.
   *
   * @param quotes those left in the cells; the wrong separator leaves the enclosing ones too
   */
  private record Cut(String separator, long known, double regular, long quotes) {
    boolean convincing() {
      return known >= 2 || regular >= 0.9;
    }
  }

  private Optional<String> findSeparator() {
    Comparator<Cut> better =
        Comparator.comparing((Cut cut) -> cut.known >= 2 && cut.regular == 1)
            .thenComparingLong(cut -> cut.known < 2 ? 0 : cut.known)
            .thenComparingDouble(Cut::regular)
            .thenComparingLong(cut -> -cut.quotes);
    List<Cut> cuts =
        new ArrayList<>(SEPARATORS.stream().filter(text.head()::contains).map(this::cut).toList());
    // Blanks also occur inside cells, so they are the last resort, except in KONECT's files.
    boolean konect = !comments.isEmpty() && comments.getFirst().startsWith("%");
    if (konect || cuts.stream().noneMatch(Cut::convincing)) {
      // Any sentence has words that are also headers, so those alone prove nothing here.
      Optional.of(cut(BLANKS)).filter(cut -> cut.regular >= 0.5).ifPresent(cuts::addFirst);
      Optional.of(cut(" ")).filter(cut -> cut.regular >= 0.5).ifPresent(cuts::add);
    }
    return cuts.stream()
        .filter(cut -> cut.known >= 2 || cut.regular >= 0.5)
        .max(better)
        .map(Cut::separator);
  }

  private Cut cut(String separator) {
    List<Row> rows = start(separator, 50);
    int usual = Headers.usual(rows, row -> row.cells().length);
    long regular = rows.stream().filter(row -> usual > 1 && row.cells().length == usual).count();
    long quotes =
        rows.stream()
            .flatMap(row -> Arrays.stream(row.cells()))
            .flatMapToInt(String::chars)
            .filter(c -> c == '"')
            .count();
    return new Cut(
        separator, Headers.mostKnown(rows, hints), regular / Math.max(1.0, rows.size()), quotes);
  }

  private Rows rows(Source.Text part, String separator) {
    Rows all;
    if (hints.plainFields() > 0) {
      Pattern between =
          Pattern.compile(separator.equals(BLANKS) ? "\\s+" : Pattern.quote(separator));
      all =
          sink ->
              part.lines(
                  (number, line) ->
                      sink.test(Row.of(number, between.split(line, hints.plainFields()))));
    } else if (separator.equals(BLANKS)) {
      all = sink -> part.lines((number, line) -> sink.test(Row.of(number, words(line))));
    } else {
      all = new CsvRows(part, separator);
    }
    return all.filter(row -> row.line() > comments.size() && !row.isBlank());
  }

  /** The line cut at runs of spaces and tabs. */
  static String[] words(String line) {
    List<String> words = new ArrayList<>(4);
    int start = 0;
    for (int i = 0; i <= line.length(); i++) {
      if (i == line.length() || line.charAt(i) <= ' ') {
        if (i > start) {
          words.add(line.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words.toArray(new String[0]);
  }
}

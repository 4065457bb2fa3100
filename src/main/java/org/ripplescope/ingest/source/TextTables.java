package org.ripplescope.ingest.source;

import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ripplescope.ingest.cell.Guards;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Sheet.Header;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/** Tables in text: CSV with any separator, and columns set apart by blanks. */
final class TextTables {
  private static final String BLANKS = "blanks";
  private static final List<String> SEPARATORS = List.of("\t", ",", ";", "|", "，");
  private static final Pattern COMMENT = Pattern.compile("%|# |#$");

  /** Read after the file's last line. If it does not come back as a row, a quote swallowed it. */
  private static final String END = "\uFFFF";

  private final Source.Text text;
  private final TableHints hints;
  private final List<String> comments;

  private TextTables(Source.Text text, TableHints hints) {
    this.text = text;
    this.hints = hints;
    comments = text.head().lines().takeWhile(line -> COMMENT.matcher(line).lookingAt()).toList();
  }

  static Sheet sheet(Source.Text text, TableHints hints) {
    return new TextTables(text, hints).sheet();
  }

  private Sheet sheet() {
    String separator = hints.separator().isEmpty() ? findSeparator() : hints.separator();
    List<Row> start = start(separator, Sheet.SAMPLE_ROWS);
    Header header = Headers.find(start, hints);
    boolean commented = header.absent() && !comments.isEmpty();
    Predicate<Row> data =
        row ->
            row.line() > header.line()
                && !(commented && row.cell(0).startsWith(comments.getFirst().substring(0, 1)));
    Rows all = rows(text, separator).filter(data);
    return new Sheet(
        text.name(),
        separator.equals(";") ? Form.SEMICOLONS : Form.TEXT,
        "text",
        header,
        String.join("\n", comments),
        start.stream().filter(data).toList(),
        text.isShort() ? all : ReadAhead.of(all));
  }

  private List<Row> start(String separator, int count) {
    return rows(text.start(), separator).first(count).stream()
        .filter(row -> row.damage() == null || text.isShort())
        .toList();
  }

  /** How well a separator cuts the first rows. */
  private record Cut(String separator, long known, double regular) {
    boolean convincing() {
      return known >= 2 || regular >= 0.9;
    }
  }

  private String findSeparator() {
    Comparator<Cut> better =
        Comparator.comparingLong((Cut cut) -> cut.known < 2 ? 0 : cut.known)
            .thenComparingDouble(Cut::regular);
    List<Cut> cuts =
        new ArrayList<>(SEPARATORS.stream().filter(text.head()::contains).map(this::cut).toList());
    // Blanks also occur inside cells, so they are the last resort, except in KONECT's files.
    boolean konect = !comments.isEmpty() && comments.getFirst().startsWith("%");
    if (konect || cuts.stream().noneMatch(Cut::convincing)) {
      cuts.addFirst(cut(BLANKS));
      cuts.add(cut(" "));
    }
    return cuts.stream()
        .filter(cut -> cut.known >= 2 || cut.regular >= 0.5)
        .max(better)
        .map(Cut::separator)
        .orElse("\t");
  }

  private Cut cut(String separator) {
    List<Row> rows = start(separator, 50);
    int usual = Headers.usual(rows, row -> row.cells().length);
    long regular = rows.stream().filter(row -> usual > 1 && row.cells().length == usual).count();
    return new Cut(separator, Headers.mostKnown(rows, hints), regular / Math.max(1.0, rows.size()));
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
      all = sink -> csv(part, separator, sink);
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

  private static void csv(Source.Text text, String separator, Predicate<Row> sink) {
    String lineEnd = endsLinesWithReturn(text.head()) ? "\r" : "\n";
    CsvParser parser = new CsvParser(settings(separator, lineEnd, text.isShort()));
    int line = 1;
    try (Reader reader = text.open(Limits.LINE_CHARS, lineEnd + END + lineEnd)) {
      parser.beginParsing(reader);
      for (String[] cells = parser.parseNext(); cells != null; cells = parser.parseNext()) {
        if ((cells.length == 1 && END.equals(cells[0]))
            || !sink.test(row(line, cells, separator, lineEnd))) {
          return;
        }
        line += linesOf(cells, lineEnd.charAt(0));
      }
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    } catch (TextParsingException | IllegalStateException e) {
      throw failure(e, text.name(), line);
    }
  }

  /** The parser's own count misses the line breaks inside quotes. */
  private static int linesOf(String[] cells, char lineEnd) {
    int lines = 1;
    for (String cell : cells) {
      for (int at = cell == null ? -1 : cell.indexOf(lineEnd);
          at >= 0;
          at = cell.indexOf(lineEnd, at + 1)) {
        lines++;
      }
    }
    return lines;
  }

  private static boolean endsLinesWithReturn(String head) {
    int first = head.indexOf('\r');
    int feed = head.indexOf('\n');
    return first >= 0
        && (feed < 0 || feed > first + 2)
        && head.lastIndexOf('\r') > head.lastIndexOf('\n');
  }

  private static Row row(int line, String[] cells, String separator, String lineEnd) {
    for (int c = 0; c < cells.length; c++) {
      String cell = cells[c] == null ? "" : cells[c];
      if (cell.length() > 1 && swallowsRows(cell, cells.length, separator, lineEnd)) {
        return Row.damaged(line, Message.of("ingest.row.open-quote"));
      }
      cells[c] = Guards.remove(cell);
    }
    return Row.of(line, cells);
  }

  /** A stray quote takes in the rest of the file, or whole rows up to the next stray quote. */
  private static boolean swallowsRows(String cell, int columns, String separator, String lineEnd) {
    if (cell.charAt(0) == '"' && cell.contains(lineEnd)) {
      String later = cell.substring(cell.indexOf(lineEnd));
      boolean rows =
          later.contains(separator + '"')
              && later.split(Pattern.quote(separator), -1).length >= columns;
      return rows || later.contains(END);
    }
    char last = cell.charAt(cell.length() - 1);
    return (last <= '\r' || last == END.charAt(0)) && cell.contains(lineEnd + END);
  }

  private static CsvParserSettings settings(String separator, String lineEnd, boolean small) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(separator);
    settings.getFormat().setLineSeparator(lineEnd);
    settings.setNormalizeLineEndingsWithinQuotes(false);
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.STOP_AT_DELIMITER);
    settings.setMaxCharsPerColumn(small ? -1 : Limits.LINE_CHARS);
    settings.setMaxColumns(Limits.COLUMNS);
    settings.setInputBufferSize(1 << 16);
    settings.setReadInputOnSeparateThread(false);
    settings.setErrorContentLength(0);
    return settings;
  }

  /** The parser wraps whatever its reader throws. */
  private static RuntimeException failure(RuntimeException e, String name, int line) {
    for (Throwable cause = e; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException || cause instanceof CancellationException) {
        return (RuntimeException) cause;
      }
      if (cause instanceof IOException broken) {
        return Source.unreadable(name, broken);
      }
    }
    return e instanceof TextParsingException
        ? Source.refusal(
            name, line, Message.of("ingest.limit.row", Limits.COLUMNS, Limits.LINE_CHARS))
        : e;
  }
}

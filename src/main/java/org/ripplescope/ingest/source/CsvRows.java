package org.ripplescope.ingest.source;

import de.siegmar.fastcsv.reader.AbstractBaseCsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.cell.Guards;
import org.ripplescope.task.Message;

/**
 * Separated values. What follows RFC 4180 is read as it stands. From the first stray quote on, the
 * text is read record by record, so that the quote spoils only its own row.
 */
final class CsvRows implements Rows {
  private final Source.Text text;
  private final String separator;
  private final CsvReader.CsvReaderBuilder parser;

  CsvRows(Source.Text text, String separator) {
    this.text = text;
    this.separator = separator;
    parser =
        CsvReader.builder()
            .fieldSeparator(separator)
            .skipEmptyLines(false)
            .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
            .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
            .allowUnclosedQuote(false)
            .trimWhitespacesAroundQuotes(true)
            .maxBufferSize(Limits.LINE_CHARS);
  }

  @Override
  public void scan(Predicate<Row> sink) {
    Cells cells = new Cells(0);
    int width = 0;
    try (Reader reader = text.open(Limits.LINE_CHARS)) {
      for (Row row : parser.build(cells, reader)) {
        width = row.isBlank() ? width : row.cells().length;
        if (!sink.test(row)) {
          return;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw Source.unreadable(text.name(), e);
    } catch (CsvParseException e) {
      // The parser wraps whatever its reader throws.
      if (e.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
        throw cause;
      }
      recover(cells.line(), width, sink);
    }
  }

  private void recover(int from, int firstWidth, Predicate<Row> sink) {
    try (BufferedReader reader = new BufferedReader(text.open(Limits.LINE_CHARS))) {
      Lines lines = new Lines(reader);
      for (int read = 1; read < from; read++) {
        lines.next();
      }
      int width = firstWidth;
      for (String line = lines.next(); line != null; line = lines.next()) {
        Row row = record(line, lines, width);
        if (row == null || !sink.test(row)) {
          return;
        }
        width = Math.max(width, row.cells().length);
      }
    } catch (IOException e) {
      throw Source.unreadable(text.name(), e);
    }
  }

  /** Null where the text is only the start of its file, and ends inside the record. */
  private @Nullable Row record(String first, Lines lines, int width) throws IOException {
    int number = lines.number;
    Row row = parse(first, number);
    if (row != null || parse(first + '"', number) == null) {
      return row != null ? row : withQuotesAsText(first, number, width);
    }
    List<String> further = new ArrayList<>();
    StringBuilder record = new StringBuilder(first);
    while (record.length() < Limits.LINE_CHARS) {
      String line = lines.next();
      if (line == null && text.isPart()) {
        return null;
      } else if (line == null) {
        break;
      }
      further.add(line);
      record.append('\n').append(line);
      if (line.chars().filter(c -> c == '"').count() % 2 == 1) {
        row = parse(record.toString(), number);
        if (row != null) {
          return row;
        } else if (parse(record + "\"", number) == null) {
          break;
        }
      }
    }
    lines.takeBack(further);
    return Row.damaged(number, Message.of("ingest.row.open-quote"));
  }

  /** A line that was joined without escaping, like {@code 7,"Dry" he said,x}. */
  private Row withQuotesAsText(String line, int number, int width) {
    String[] cells = line.split(Pattern.quote(separator), -1);
    if (width > 0 && cells.length != width) {
      return Row.damaged(number, Message.of("ingest.row.stray-quote"));
    }
    Arrays.setAll(cells, c -> cells[c].strip().replaceFirst("^\"([^\"]*)\"$", "$1"));
    return Row.of(number, cells);
  }

  private @Nullable Row parse(String record, int line) {
    try {
      return record.isEmpty()
          ? Row.of(line)
          : parser.build(new Cells(line - 1), record).iterator().next();
    } catch (CsvParseException e) {
      return null;
    }
  }

  /** Numbered lines, which can be put back. */
  private static final class Lines {
    private final BufferedReader reader;
    private final Deque<String> ahead = new ArrayDeque<>();
    private int number;

    Lines(BufferedReader reader) {
      this.reader = reader;
    }

    @Nullable String next() throws IOException {
      String line = ahead.isEmpty() ? reader.readLine() : ahead.pop();
      number += line == null ? 0 : 1;
      return line;
    }

    void takeBack(List<String> lines) {
      lines.reversed().forEach(ahead::push);
      number -= lines.size();
    }
  }

  /** Makes rows. Blanks around a cell are kept only within quotes. */
  private static final class Cells extends AbstractBaseCsvCallbackHandler<Row> {
    private final int linesBefore;
    private final List<String> cells = new ArrayList<>();

    Cells(int linesBefore) {
      this.linesBefore = linesBefore;
    }

    int line() {
      return linesBefore + (int) getStartingLineNumber();
    }

    @Override
    protected void handleBegin(long line) {
      cells.clear();
    }

    @Override
    protected void handleField(int index, char[] buffer, int offset, int length, boolean quoted) {
      if (index <= Limits.COLUMNS) {
        String cell = length == 0 ? "" : new String(buffer, offset, length);
        cells.add(Guards.remove(quoted ? cell : cell.trim()));
      }
    }

    @Override
    protected Row buildRecord() {
      return cells.size() > Limits.COLUMNS
          ? Row.damaged(line(), Message.of("ingest.limit.columns", Limits.COLUMNS))
          : Row.of(line(), cells.toArray(new String[0]));
    }
  }
}

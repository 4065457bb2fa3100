package org.ripplescope.export;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.Guards;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

/**
 * Writes tables so that users' text stays text: in full for spreadsheets, as shown for documents.
 */
public final class TableFiles {
  public static final List<String> EXTENSIONS = List.of("csv", "tsv", "xlsx", "md", "tex");

  /** With the format that is no way to write a figure's data, since it is the figure's own. */
  public static final List<String> OF_TABLES =
      Stream.concat(EXTENSIONS.stream(), Stream.of("pdf")).toList();

  /** Readers trim unquoted blanks, and some spreadsheets also split at semicolons. */
  private static final QuoteStrategy QUOTING =
      new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
          return value.chars().anyMatch(c -> c <= ' ' || c == ';');
        }
      };

  private TableFiles() {}

  /** Writes the format of the file's extension. */
  public static void write(Table table, Path file, Progress progress) throws IOException {
    String name = file.toString().toLowerCase(Locale.ROOT);
    String extension = name.substring(name.lastIndexOf('.') + 1);
    if (extension.equals("xlsx")) {
      workbook(List.of(table), file, progress);
      return;
    }
    if (extension.equals("pdf")) {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        PdfTable.write(table, out, progress);
      }
      return;
    }
    try (Writer out = Files.newBufferedWriter(file)) {
      if (extension.endsWith("sv")) {
        // Without the byte order mark Excel garbles Chinese.
        out.write('\uFEFF');
      }
      text(table, extension, out, progress);
    } catch (IllegalStateException | UncheckedIOException e) {
      throw new IOException(e.getCause() == null ? e.getMessage() : e.getCause().getMessage(), e);
    }
  }

  /** Writes separated values for scripts: no byte order mark, and ids exactly as they are. */
  public static void write(Table table, char separator, Writer out) {
    separated(table, separator, Guards::addFormulaGuard, out, Progress.NONE);
  }

  /** The table for the clipboard, in one of the formats that are text. */
  public static String text(Table table, String extension, Progress progress) {
    StringWriter out = new StringWriter();
    try {
      text(table, extension, out, progress);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  private static void text(Table table, String extension, Writer out, Progress progress)
      throws IOException {
    switch (extension) {
      case "md" -> MarkdownTable.write(table, out, progress);
      case "tex" -> LatexTable.write(table, out, progress);
      default -> separated(table, extension.equals("tsv") ? '\t' : ',', Guards::add, out, progress);
    }
  }

  /** Writes a workbook with a sheet for each table. */
  public static void workbook(List<Table> tables, Path file, Progress progress) throws IOException {
    WorkbookFormat.write(
        tables.stream().map(table -> table.with(columns(table))).toList(), file, progress);
  }

  private static void separated(
      Table table, char separator, UnaryOperator<String> guard, Writer out, Progress progress) {
    List<Column> columns = columns(table);
    CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(LineDelimiter.PLATFORM)
            .quoteStrategy(QUOTING)
            .build(out);
    csv.writeRecord(columns.stream().map(Column::name).map(guard).toList());
    String[] cells = new String[columns.size()];
    for (int row = 0; row < table.rows(); row++) {
      for (int c = 0; c < cells.length; c++) {
        String text = columns.get(c).text(row);
        cells[c] = columns.get(c) instanceof Column.Text ? guard.apply(text) : text;
      }
      csv.writeRecord(cells);
      progress.checkCancelled();
    }
    try {
      csv.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A column with deviations is followed by one named {@code NAME_sd}. Bounds come last, so that a
   * measure can gain them without moving the columns that scripts read.
   */
  private static List<Column> columns(Table table) {
    return Stream.concat(
            table.columns().stream().flatMap(TableFiles::withSpread),
            table.columns().stream().flatMap(TableFiles::bounds))
        .toList();
  }

  private static Stream<Column> bounds(Column column) {
    return column instanceof Column.Numbers numbers && numbers.bounds() != null
        ? Stream.of(
            Column.of(column.name() + "_low", column.help(), column.role(), numbers.bounds().low()),
            Column.of(
                column.name() + "_high", column.help(), column.role(), numbers.bounds().high()))
        : Stream.empty();
  }

  private static Stream<Column> withSpread(Column column) {
    return column instanceof Column.Numbers numbers && numbers.spread().anyPresent()
        ? Stream.of(
            column,
            Column.of(column.name() + "_sd", column.help(), column.role(), numbers.spread()))
        : Stream.of(column);
  }
}

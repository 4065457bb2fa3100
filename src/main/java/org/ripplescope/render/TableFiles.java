package org.ripplescope.render;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;

/** Writes tables so that a spreadsheet takes users' text as text. */
public final class TableFiles {
  public static final List<String> EXTENSIONS = List.of("csv", "tsv");

  private TableFiles() {}

  /** Writes the format of the file's extension. */
  public static void write(Table table, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      // Without the byte order mark Excel garbles Chinese.
      out.write('\uFEFF');
      write(table, file.toString().toLowerCase(Locale.ROOT).endsWith(".tsv") ? '\t' : ',', out);
    }
  }

  /** The table as separated values, for the clipboard. */
  public static String text(Table table, char separator) {
    StringWriter out = new StringWriter();
    write(table, separator, out);
    return out.toString();
  }

  /** Writes separated values. A column with deviations is followed by one named {@code NAME_sd}. */
  public static void write(Table table, char separator, Writer out) {
    List<Column> columns = table.columns().stream().flatMap(TableFiles::withSpread).toList();
    CsvWriterSettings settings = new CsvWriterSettings();
    settings.getFormat().setDelimiter(separator);
    settings.trimValues(false);
    CsvWriter csv = new CsvWriter(out, settings);
    csv.writeRow(columns.stream().map(column -> guard(column.name())).toList());
    for (int row = 0; row < table.rows(); row++) {
      int r = row;
      csv.writeRow(
          columns.stream()
              .map(c -> c instanceof Column.Text ? guard(c.text(r)) : c.text(r))
              .toList());
    }
    csv.flush();
  }

  private static Stream<Column> withSpread(Column column) {
    return column instanceof Column.Numbers numbers && numbers.spread().anyPresent()
        ? Stream.of(column, Column.reals(column.name() + "_sd", column.help(), numbers.spread()))
        : Stream.of(column);
  }

  private static String guard(String text) {
    return !text.isEmpty() && "=+-@\t\r'".indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
  }
}

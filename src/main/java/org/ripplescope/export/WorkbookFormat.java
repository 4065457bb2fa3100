package org.ripplescope.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** Tables as the sheets of an Excel workbook, in which no text is a formula. */
final class WorkbookFormat {
  private static final int CELL_CHARS = 32_767;
  private static final int ROWS_PER_FLUSH = 2048;
  private static final Pattern NOT_IN_XML =
      Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4}_)");

  private WorkbookFormat() {}

  static void write(List<Table> tables, Path file, Progress progress) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        Workbook workbook = new Workbook(out, "Ripplescope", null)) {
      for (Table table : tables) {
        sheet(table, workbook.newWorksheet(table.name()), progress);
      }
    }
  }

  private static void sheet(Table table, Worksheet sheet, Progress progress) throws IOException {
    if (table.rows() >= Worksheet.MAX_ROWS) {
      throw InputException.of(
          "imports.export.rows", table.name(), table.rows(), Worksheet.MAX_ROWS - 1);
    }
    List<Column> columns = table.columns();
    sheet.freezePane(0, 1);
    for (int c = 0; c < columns.size(); c++) {
      sheet.width(c, columns.get(c) instanceof Column.Numbers ? 14 : 22);
      sheet.value(0, c, escaped(table, columns.get(c).name()));
      sheet.style(0, c).bold().set();
    }
    for (int row = 0; row < table.rows(); row++) {
      for (int c = 0; c < columns.size(); c++) {

        if (columns.get(c) instanceof Column.Numbers numbers
            && Double.isFinite(numbers.values().get(row))) {
          sheet.value(row + 1, c, numbers.values().get(row));
          if (numbers.isBold(row)) {
            sheet.style(row + 1, c).bold().set();
          }
        } else {
          String text = columns.get(c).text(row);
          if (!text.isEmpty()) {
            sheet.value(row + 1, c, escaped(table, text));
          }
        }
      }
      if (row % ROWS_PER_FLUSH == 0) {
        progress.checkCancelled();
        sheet.flush();
      }
    }
    sheet.finish();
  }

  /** In the workbook format's own escapes for what XML cannot hold. */
  private static String escaped(Table table, String text) {
    if (text.length() > CELL_CHARS) {
      throw InputException.of("imports.export.cell", table.name(), CELL_CHARS);
    }
    return NOT_IN_XML
        .matcher(text)
        .replaceAll(found -> "_x%04X_".formatted((int) found.group().charAt(0)));
  }
}

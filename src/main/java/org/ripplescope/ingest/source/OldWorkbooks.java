package org.ripplescope.ingest.source;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.poi.EncryptedDocumentException;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.FormulaError;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The sheets of an .xls workbook of Excel 97 to 2003. A formula gives its stored value. */
final class OldWorkbooks {
  static {
    // POI logs through Log4j, which complains on standard error where it finds no provider.
    System.getProperties()
        .putIfAbsent("log4j.provider", "org.apache.logging.log4j.simple.internal.SimpleProvider");
    System.getProperties().putIfAbsent("log4j2.simplelogLevel", "OFF");
  }

  private OldWorkbooks() {}

  static List<Sheet> sheets(Source source, Function<String, TableHints> hints, Progress progress) {
    Map<String, List<Row>> tabs = new LinkedHashMap<>();
    try (POIFSFileSystem file = new POIFSFileSystem(source.file().toFile());
        HSSFWorkbook workbook = new HSSFWorkbook(file, false)) {
      boolean from1904 = workbook.getInternalWorkbook().isUsing1904DateWindowing();
      workbook.forEach(tab -> tabs.put(tab.getSheetName(), rows(tab, from1904)));
    } catch (IllegalArgumentException | EncryptedDocumentException e) {
      // Word's documents, workbooks with a password and those of Excel 95 have the same wrapping.
      throw Source.refusal(source.name(), Message.of("ingest.file.other-spreadsheet"));
    } catch (IOException | RuntimeException e) {
      throw Source.unreadable(source.name(), e);
    }
    progress.checkCancelled();
    return tabs.entrySet().stream()
        .flatMap(tab -> Workbooks.sheets(source, tab.getKey(), Rows.of(tab.getValue()), hints))
        .toList();
  }

  private static List<Row> rows(org.apache.poi.ss.usermodel.Sheet tab, boolean from1904) {
    List<Row> rows = new ArrayList<>();
    for (org.apache.poi.ss.usermodel.Row stored : tab) {
      String[] cells = new String[Math.max(0, stored.getLastCellNum())];
      Arrays.fill(cells, "");
      stored.forEach(cell -> cells[cell.getColumnIndex()] = text(cell, from1904));
      rows.add(Row.of(stored.getRowNum() + 1, cells));
    }
    rows.removeIf(Row::isBlank);
    return rows;
  }

  private static String text(Cell cell, boolean from1904) {
    CellType type = cell.getCellType();
    return switch (type == CellType.FORMULA ? cell.getCachedFormulaResultType() : type) {
      case STRING -> cell.getStringCellValue();
      case BOOLEAN -> Boolean.toString(cell.getBooleanCellValue());
      case ERROR -> FormulaError.forInt(cell.getErrorCellValue()).getString();
      case NUMERIC -> {
        CellStyle style = cell.getCellStyle();
        yield Workbooks.number(
            BigDecimal.valueOf(cell.getNumericCellValue()),
            style.getDataFormat(),
            style.getDataFormatString(),
            from1904);
      }
      default -> "";
    };
  }
}

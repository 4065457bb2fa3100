package org.ripplescope.ingest.source;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.source.Sheet.Form;
import org.ripplescope.ingest.source.Sheet.Header;
import org.ripplescope.task.Progress;

/** The sheets of an xlsx workbook. Formulas are never run: a cell gives its stored value. */
final class Workbooks {
  private static final int DAYS_FROM_1900_TO_1904 = 1462;
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?i)(\"[^\"]*\"|\\[[^]]*]|\\\\.|[^yd\"\\[])*+[yd]");
  private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

  private final ReadableWorkbook workbook;
  private final Source source;
  private final Progress progress;

  private Workbooks(ReadableWorkbook workbook, Source source, Progress progress) {
    this.workbook = workbook;
    this.source = source;
    this.progress = progress;
  }

  static void open(
      Source source,
      Function<String, TableHints> hints,
      Progress progress,
      Consumer<List<Sheet>> use) {
    try (ReadableWorkbook workbook =
        new ReadableWorkbook(source.file().toFile(), new ReadingOptions(true, true))) {
      Workbooks reader = new Workbooks(workbook, source, progress);
      use.accept(
          workbook
              .getSheets()
              .flatMap(tab -> sheets(source, tab.getName(), sink -> reader.scan(tab, sink), hints))
              .toList());
    } catch (IOException | ExcelReaderException e) {
      throw Source.unreadable(source.name(), e);
    }
  }

  /** What a worksheet of either generation holds. */
  static Stream<Sheet> sheets(
      Source source, String tab, Rows all, Function<String, TableHints> allHints) {
    String name = source.name() + " [" + tab + "]";
    TableHints hints = allHints.apply(name);
    List<Row> start = all.first(Sheet.SAMPLE_ROWS);
    Header found = Headers.find(start, hints);
    List<Row> sample = start.stream().filter(row -> row.line() > found.line()).toList();
    // A note beside the table shifts no cell, so it is just a column without a name.
    List<String> names = new ArrayList<>(found.names());
    for (int c = sample.stream().mapToInt(Row::width).max().orElse(0); names.size() < c; ) {
      names.add("");
    }
    Header header = new Header(found.line(), names, found.doubtful());
    Rows data = all.filter(row -> row.line() > found.line());
    Sheet table = new Sheet(name, Form.WORKBOOK, "workbook", header, "", sample, data);
    return new Grid(table, start, all, hints).sheets().stream();
  }

  /** A number as its format shows what it is: a date, a time of day, or a number. */
  static String number(BigDecimal number, int style, @Nullable String format, boolean from1904) {
    if (number.signum() >= 0 && number.doubleValue() < 1 && isTimeOfDay(style, format)) {
      return Dates.ofSerial(number.doubleValue()).format(DateTimeFormatter.ISO_LOCAL_TIME);
    }
    if (isDate(style, format) && number.abs().doubleValue() < 3e6) {
      double days = number.doubleValue() + (from1904 ? DAYS_FROM_1900_TO_1904 : 0);
      return Dates.ofSerial(days).format(DateTimeFormatter.ISO_LOCAL_DATE_TIME);
    }
    // Beyond 15 digits the stored spelling shows whether an id lost some.
    boolean exact = Math.abs(number.precision() - number.scale()) <= 15;
    return exact ? number.stripTrailingZeros().toPlainString() : number.toString();
  }

  private void scan(org.dhatim.fastexcel.reader.Sheet tab, Predicate<Row> sink) {
    try (Stream<org.dhatim.fastexcel.reader.Row> rows = tab.openStream()) {
      for (Iterator<org.dhatim.fastexcel.reader.Row> each = rows.iterator(); each.hasNext(); ) {
        progress.checkCancelled();
        org.dhatim.fastexcel.reader.Row stored = each.next();
        String[] cells = new String[stored.getCellCount()];
        Arrays.setAll(cells, c -> text(stored.getCell(c)));
        Row row = Row.of(stored.getRowNum(), cells);
        if (!row.isBlank() && !sink.test(row)) {
          return;
        }
      }
    } catch (IOException e) {
      throw Source.unreadable(source.name(), e);
    }
  }

  private String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (cell.getValue() instanceof BigDecimal number) {
      int style = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
      return number(number, style, cell.getDataFormatString(), workbook.isDate1904());
    }
    if (cell.getType() == CellType.ERROR) {
      return Objects.requireNonNullElse(cell.getRawValue(), "");
    }
    String text = cell.getText();
    return text.contains("_x")
        ? ESCAPE
            .matcher(text)
            .replaceAll(
                code ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(code.group(1), 16))))
        : text;
  }

  private static boolean isTimeOfDay(int id, @Nullable String format) {
    return (id >= 18 && id <= 21)
        || (id >= 32 && id <= 35)
        || (format != null && format.matches("(?i).*h(:|\"时).*") && !isDate(id, format));
  }

  private static boolean isDate(int id, @Nullable String format) {
    // The ranges are the built-in date formats, the last two those of East Asian versions.
    return (id >= 14 && id <= 17)
        || id == 22
        || (id >= 27 && id <= 31)
        || (id >= 50 && id <= 58)
        || (format != null && DATE_FORMAT.matcher(format).lookingAt());
  }
}

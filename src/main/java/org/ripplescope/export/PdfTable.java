package org.ripplescope.export;

import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.style.LengthUnit;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * A table as it is shown, with three rules, on pages as wide as it needs. A short one is cropped to
 * be placed in a paper; a long one repeats its header on each page.
 */
final class PdfTable {
  static final int MOST_ROWS = 10_000;

  private static final Style STYLE = Style.screen(false).sized(8);
  private static final double LINE = STYLE.em(1.3);
  private static final double PADDING = STYLE.em(0.2);
  private static final double GAP = STYLE.em(1.2);
  private static final double MARGIN = STYLE.em(1);
  private static final double WIDEST_COLUMN = STYLE.em(26);
  private static final double PAGE_HEIGHT = LengthUnit.MM.points(250);
  private static final int MOST_LINES = 50;

  /** The lines of each cell. */
  private record Row(int number, List<List<TextRenderer>> cells) {
    double height() {
      return 2 * PADDING + LINE * Math.max(1, cells.stream().mapToInt(List::size).max().orElse(1));
    }
  }

  private final Table table;
  private final Row header;
  private final List<Row> rows = new ArrayList<>();
  private final double[] widths;
  private final double width;

  private PdfTable(Table table, Progress progress) {
    this.table = table;
    for (int row : IntStream.range(0, table.rows()).toArray()) {
      progress.checkCancelled();
      rows.add(row(row, column -> column.display(row), _ -> WIDEST_COLUMN));
    }
    widths = new double[table.columns().size()];
    rows.forEach(this::widen);
    // A long heading wraps sooner than it widens a column of numbers.
    header = row(-1, column -> column.heading().format(), c -> Math.max(widths[c], STYLE.em(8)));
    widen(header);
    double needed = Arrays.stream(widths).sum() + GAP * (widths.length - 1);
    width = Math.max(needed, LengthUnit.MM.points(80));
    Arrays.setAll(widths, c -> widths[c] + (width - needed) / widths.length);
  }

  static void write(Table table, OutputStream out, Progress progress) throws IOException {
    if (table.rows() > MOST_ROWS) {
      throw InputException.of("export.pdf.too-long", table.rows(), MOST_ROWS);
    }
    PdfFormat.write(table.title().format(), new PdfTable(table, progress).sheets(progress), out);
  }

  private Row row(int number, Function<Column, String> cell, IntToDoubleFunction room) {
    return new Row(
        number,
        IntStream.range(0, table.columns().size())
            .mapToObj(
                c ->
                    STYLE
                        .text(cell.apply(table.columns().get(c)), 1)
                        .lines(room.applyAsDouble(c), MOST_LINES))
            .toList());
  }

  private void widen(Row row) {
    Arrays.setAll(
        widths,
        c ->
            row.cells().get(c).stream()
                .mapToDouble(TextRenderer::width)
                .reduce(widths[c], Math::max));
  }

  private List<PdfFormat.Sheet> sheets(Progress progress) {
    List<TextRenderer> above = new ArrayList<>();
    above.addAll(STYLE.text(table.title().format(), 1.15).lines(width, 3));
    above.addAll(STYLE.text(table.caption().format(), 0.9).lines(width, 12));
    above.removeIf(line -> line.text().isBlank());
    List<PdfFormat.Sheet> sheets = new ArrayList<>();
    for (int from = 0, to = 0; sheets.isEmpty() || from < rows.size(); from = to) {
      List<TextRenderer> heading = sheets.isEmpty() ? above : List.of();
      double height = 2 * MARGIN + LINE * heading.size() + 2 * PADDING + header.height();
      while (to < rows.size() && (to == from || height + rows.get(to).height() <= PAGE_HEIGHT)) {
        height += rows.get(to++).height();
      }
      List<Row> part = rows.subList(from, to);
      sheets.add(
          new PdfFormat.Sheet(
              width + 2 * MARGIN,
              part.size() == rows.size() ? height : Math.max(height, PAGE_HEIGHT),
              g -> {
                progress.checkCancelled();
                draw(g, heading, part);
              }));
    }
    return sheets;
  }

  private void draw(Graphics2D g, List<TextRenderer> heading, List<Row> part) {
    g.setPaint(STYLE.theme().ink());
    double top = MARGIN;
    for (TextRenderer line : heading) {
      line.draw(g, MARGIN, top + LINE / 2);
      top += LINE;
    }
    top += 2 * PADDING;
    rule(g, top, 0.1);
    top = draw(g, header, top);
    rule(g, top, 0.05);
    for (Row row : part) {
      top = draw(g, row, top);
    }
    rule(g, top, 0.1);
  }

  /** Gives where the next row starts. */
  private double draw(Graphics2D g, Row row, double top) {
    double left = MARGIN;
    for (int c = 0; c < widths.length; c++) {
      Column column = table.columns().get(c);
      double middle = top + PADDING + LINE / 2;
      for (TextRenderer line : row.cells().get(c)) {
        double start = left + (column.isNumeric() ? widths[c] - line.width() : 0);
        line.draw(g, start, middle);
        // The font has no bold face.
        if (row.number() >= 0 && column.isBold(row.number())) {
          g.setStroke(STYLE.line(0.06));
          g.draw(
              new Line2D.Double(
                  start, middle + STYLE.em(0.55), start + line.width(), middle + STYLE.em(0.55)));
        }
        middle += LINE;
      }
      left += widths[c] + GAP;
    }
    return top + row.height();
  }

  private void rule(Graphics2D g, double y, double ems) {
    g.setStroke(STYLE.line(ems));
    g.draw(new Line2D.Double(MARGIN, y, MARGIN + width, y));
  }
}

package org.ripplescope.render;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;

/** Draws figures in a grid, each under its letter, all in the font and palette of the whole. */
final class PanelsPainter implements HitMap {
  /** Between panels, in font sizes. */
  private static final double GAP = 1;

  private final List<Rectangle2D> cells;
  private final List<HitMap> drawings = new ArrayList<>();

  private PanelsPainter(Panels panels, Page page) {
    cells = cells(page.figure(), panels, page.style, page.free());
    for (int p = 0; p < cells.size(); p++) {
      Figure figure = panels.figures().get(p);
      Page part = page.part((Rectangle2D) cells.get(p).clone(), style(figure, page.style));
      drawings.add(Renderer.draw(figure, Panels.letter(p), part));
    }
  }

  static HitMap paint(Panels panels, Page page) {
    return panels.figures().isEmpty() ? page.nothing() : new PanelsPainter(panels, page);
  }

  /** The height that gives each row what its tallest panel needs. */
  static double height(Figure whole, Panels panels, Style style, double width) {
    double[] rows = rowHeights(panels, columns(whole, panels, style, width), style, width);
    return Arrays.stream(rows).sum() + style.em(GAP) * Math.max(0, rows.length - 1);
  }

  /** The place of each panel. Rows share the height in proportion to their needs. */
  static List<Rectangle2D> cells(Figure whole, Panels panels, Style style, Rectangle2D area) {
    int columns = columns(whole, panels, style, area.getWidth());
    double width = cellWidth(columns, style, area.getWidth());
    double[] rows = rowHeights(panels, columns, style, area.getWidth());
    double stretch =
        (area.getHeight() - style.em(GAP) * (rows.length - 1)) / Arrays.stream(rows).sum();
    List<Rectangle2D> cells = new ArrayList<>();
    for (int p = 0; p < panels.figures().size(); p++) {
      double top = p < columns ? area.getY() : cells.get(p - columns).getMaxY() + style.em(GAP);
      cells.add(
          new Rectangle2D.Double(
              area.getX() + p % columns * (width + style.em(GAP)),
              top,
              width,
              stretch * rows[p / columns]));
    }
    return cells;
  }

  @Override
  public Optional<Spot> at(double x, double y) {
    return IntStream.range(0, cells.size())
        .filter(p -> cells.get(p).contains(x, y))
        .boxed()
        .findFirst()
        .flatMap(p -> drawings.get(p).at(x, y));
  }

  @Override
  public List<Spot> of(String user) {
    return drawings.stream().flatMap(drawing -> drawing.of(user).stream()).toList();
  }

  private static int columns(Figure whole, Panels panels, Style style, double width) {
    int count = panels.figures().size();
    // A slide cannot grow downward.
    boolean wide =
        width >= style.em(72) || StyleSettings.get(whole, StyleSettings.SIZE) == Preset.SLIDE;
    int usual = width < style.em(40) ? 1 : wide && count != 4 ? 3 : 2;
    return Math.max(
        1, Math.min(count, StyleSettings.get(whole, StyleSettings.COLUMNS).orElse(usual)));
  }

  private static double cellWidth(int columns, Style style, double width) {
    return Math.max(1, (width - style.em(GAP) * (columns - 1)) / columns);
  }

  private static double[] rowHeights(Panels panels, int columns, Style style, double width) {
    double[] rows = new double[Math.ceilDiv(panels.figures().size(), columns)];
    for (int p = 0; p < panels.figures().size(); p++) {
      Figure figure = panels.figures().get(p);
      rows[p / columns] =
          Math.max(
              rows[p / columns],
              Renderer.height(
                  figure,
                  Panels.letter(p),
                  style(figure, style),
                  cellWidth(columns, style, width)));
    }
    return rows;
  }

  private static Style style(Figure panel, Style whole) {
    return whole.titled(whole.titled() && StyleSettings.get(panel, StyleSettings.SHOW_TITLE));
  }
}

package org.ripplescope.render;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.PanelStyles;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.SeriesLook;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Names;

/** Draws figures in a grid, each under its letter, all in the font and palette of the whole. */
final class PanelsPainter implements HitMap {
  /** Between panels, in font sizes. */
  private static final double GAP = 1;

  private final List<Rectangle2D> cells;
  private final List<HitMap> drawings = new ArrayList<>();
  private final List<Coordinates> axes = new ArrayList<>();

  private PanelsPainter(Panels panels, Page page) {
    Figure whole = page.figure();
    Optional<SharedLegend> shared = SharedLegend.of(whole, page.style);
    Consumer<List<Legend.Key>> legend = page.reserveLegend(Renderer.keys(whole, page.style));
    List<Legend.Key> drawn = new ArrayList<>();
    List<Figure> figures = SharedScales.of(PanelStyles.of(whole), page);
    cells = cells(whole, panels, page.style, page.free());
    for (int p = 0; p < cells.size(); p++) {
      Figure figure = figures.get(p);
      Style own = style(figure, panels, page.style);
      Page part =
          page.part(
              (Rectangle2D) cells.get(p).clone(),
              shared.map(SharedLegend::look).map(own::with).orElse(own));
      if (shared.isPresent()) {
        part.shareLegend(drawn);
      }
      drawings.add(Renderer.draw(figure, Panels.letter(p), part));
      axes.add(part.coordinates());
    }
    shared.ifPresent(one -> legend.accept(one.merged(drawn)));
    page.finish(page.free());
    if (panels.kind() == Panels.Kind.MULTIPLES) {
      page.setCoordinates(axes.getFirst());
    }
  }

  static HitMap paint(Panels panels, Page page) {
    return panels.figures().isEmpty() ? page.nothing() : new PanelsPainter(panels, page);
  }

  /** The height that gives each row what its tallest panel needs. */
  static double height(Figure whole, Panels panels, Style style, double width) {
    double[] rows = rowHeights(whole, panels, columns(whole, panels, style, width), style, width);
    return Arrays.stream(rows).sum() + style.em(GAP) * Math.max(0, rows.length - 1);
  }

  /** The place of each panel. Rows share the height in proportion to their needs. */
  static List<Rectangle2D> cells(Figure whole, Panels panels, Style style, Rectangle2D area) {
    int columns = columns(whole, panels, style, area.getWidth());
    double width = cellWidth(columns, style, area.getWidth());
    double[] rows = rowHeights(whole, panels, columns, style, area.getWidth());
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
    return under(x, y).flatMap(p -> drawings.get(p).at(x, y));
  }

  @Override
  public Optional<Coordinates> coordinates(double x, double y) {
    return under(x, y).map(axes::get);
  }

  private Optional<Integer> under(double x, double y) {
    return IntStream.range(0, cells.size())
        .filter(p -> cells.get(p).contains(x, y))
        .boxed()
        .findFirst();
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

  private static double[] rowHeights(
      Figure whole, Panels panels, int columns, Style style, double width) {
    double[] rows = new double[Math.ceilDiv(panels.figures().size(), columns)];
    boolean shared = SharedLegend.of(whole, style).isPresent();
    List<Figure> figures = PanelStyles.of(whole);
    for (int p = 0; p < panels.figures().size(); p++) {
      Figure figure = figures.get(p);
      if (shared) {
        Map<String, String> bare = new HashMap<>(figure.style());
        bare.put(StyleSettings.LEGEND.name(), Names.of(StyleSettings.Place.NONE));
        figure = figure.withStyle(bare);
      }
      rows[p / columns] =
          Math.max(
              rows[p / columns],
              Renderer.height(
                  figure,
                  Panels.letter(p),
                  style(figure, panels, style),
                  cellWidth(columns, style, width)));
    }
    return rows;
  }

  /**
   * The titles of small multiples say which rows each has, so they stay when that of the whole
   * goes.
   */
  private static Style style(Figure panel, Panels panels, Style whole) {
    boolean titled =
        panels.kind() == Panels.Kind.MULTIPLES
            || (whole.titled() && StyleSettings.get(panel, StyleSettings.SHOW_TITLE));
    return whole.titled(titled).with(SeriesLook.of(panel));
  }
}

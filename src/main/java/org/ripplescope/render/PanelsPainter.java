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
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Names;

/** Draws figures in a grid, each under its letter, all in the font and palette of the whole. */
final class PanelsPainter implements HitMap {
  /** Between panels, in font sizes. */
  private static final double GAP = 1;

  private final List<Rectangle2D> cells;
  private final List<HitMap> drawings = new ArrayList<>();

  private PanelsPainter(Panels panels, Page page) {
    List<Legend.Key> shared = sharedKeys(panels, page.style);
    Consumer<List<Legend.Key>> legend = page.reserveLegend(shared);
    List<Legend.Key> drawn = new ArrayList<>();
    cells = cells(page.figure(), panels, page.style, page.free());
    for (int p = 0; p < cells.size(); p++) {
      Figure figure = panels.figures().get(p);
      Page part = page.part((Rectangle2D) cells.get(p).clone(), style(figure, page.style));
      if (!shared.isEmpty()) {
        part.shareLegend(drawn);
      }
      drawings.add(Renderer.draw(figure, Panels.letter(p), part));
    }
    legend.accept(
        shared.stream()
            .flatMap(key -> drawn.stream().filter(own -> own.label().equals(key.label())).limit(1))
            .toList());
    page.finish(page.free());
  }

  /** The keys of the one legend of panels that have the same series; none if each has its own. */
  static List<Legend.Key> sharedKeys(Panels panels, Style style) {
    List<Figure> keyed =
        panels.figures().stream().filter(panel -> !Series.labels(panel.plot()).isEmpty()).toList();
    boolean same =
        keyed.size() > 1
            && Series.labels(keyed.getFirst().plot()).size() > 1
            && keyed.stream().map(panel -> signs(panel, style)).distinct().count() == 1
            && keyed.stream()
                .noneMatch(panel -> panel.style().containsKey(StyleSettings.LEGEND.name()));
    return same ? Renderer.keys(keyed.getFirst(), style) : List.of();
  }

  /** What must be equal for one legend to explain two panels. */
  private static List<Object> signs(Figure panel, Style style) {
    return List.of(
        Renderer.keys(panel, style).stream().map(Legend.Key::label).toList(),
        panel.plot() instanceof Chart chart
            ? chart.series().stream().map(Chart.Series::mark).toList()
            : panel.plot().getClass());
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
    return under(x, y).at(x, y);
  }

  @Override
  public Optional<Coordinates> coordinates(double x, double y) {
    return under(x, y).coordinates(x, y);
  }

  private HitMap under(double x, double y) {
    return IntStream.range(0, cells.size())
        .filter(p -> cells.get(p).contains(x, y))
        .mapToObj(drawings::get)
        .findFirst()
        .orElse(BLANK);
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
    boolean shared = !sharedKeys(panels, style).isEmpty();
    for (int p = 0; p < panels.figures().size(); p++) {
      Figure figure = panels.figures().get(p);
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
                  style(figure, style),
                  cellWidth(columns, style, width)));
    }
    return rows;
  }

  private static Style style(Figure panel, Style whole) {
    return whole.titled(whole.titled() && StyleSettings.get(panel, StyleSettings.SHOW_TITLE));
  }
}

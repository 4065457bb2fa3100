package org.ripplescope.render;

import java.awt.Color;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.ripplescope.render.chart.AnnotationPainter;
import org.ripplescope.render.chart.BarsPainter;
import org.ripplescope.render.chart.ChartPainter;
import org.ripplescope.render.chart.ContoursPainter;
import org.ripplescope.render.chart.HeatmapPainter;
import org.ripplescope.render.network.NetworkLegend;
import org.ripplescope.render.network.NetworkPainter;
import org.ripplescope.render.page.FigureHeading;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.page.PageSize;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.Axes;
import org.ripplescope.render.style.LengthUnit;
import org.ripplescope.render.style.Preset;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.UserMatrix;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;

/** Draws any figure. The screen and every file format go through here. */
public final class Renderer {
  private Renderer() {}

  public static HitMap draw(Figure figure, Page page) {
    return StyleSettings.speaking(figure, () -> draw(figure, "", page));
  }

  /** Draws the annotations of a figure's style over its plot. */
  public static void annotate(Figure figure, Page page) {
    // A chart puts its ranges behind the data, and small multiples hand theirs to each panel.
    if (!(figure.plot() instanceof Chart)
        && !(figure.plot() instanceof Panels panels && panels.kind() == Panels.Kind.MULTIPLES)) {
      AnnotationPainter.paint(Annotations.of(figure), page);
    }
  }

  /** Draws a figure that is the panel with this letter. */
  static HitMap draw(Figure figure, String letter, Page page) {
    page.begin(figure, letter);
    HitMap drawn =
        switch (Axes.plot(figure)) {
          case Chart chart -> ChartPainter.paint(chart, page);
          case Bars bars -> BarsPainter.paint(bars, page);
          case Heatmap heatmap -> HeatmapPainter.paint(UserMatrix.shown(figure, heatmap), page);
          case Contours contours -> ContoursPainter.paint(contours, page);
          case Network network -> NetworkPainter.paint(network, page);
          case Panels panels -> PanelsPainter.paint(panels, page);
        };
    annotate(figure, page);
    return drawn;
  }

  /** The height at which a figure reads well between margins that are this far apart. */
  static double height(Figure figure, String letter, Style style, double width) {
    double plot =
        switch (figure.plot()) {
          case Chart chart when chart.square() -> Math.min(0.92 * width, style.em(32));
          case Chart _ -> Math.max(0.58 * width, style.em(13));
          case Bars bars ->
              Math.clamp(
                  style.em(BarsPainter.height(bars, Series.hidden(figure).size())),
                  0.2 * width,
                  Math.max(1.4 * width, style.em(62)));
          case Heatmap map ->
              Math.max(
                  0.72 * width, style.em(HeatmapPainter.height(UserMatrix.shown(figure, map))));
          case Contours cloud ->
              Math.max(
                  (cloud.paired() ? 0.76 : 0.82) * Math.min(width, style.em(44)), style.em(16));
          case Network _ -> Math.max(0.72 * width, style.em(16));
          case Panels panels -> PanelsPainter.height(figure, panels, style, width);
        };
    // A title that grows as a cascade plays must not change the shape of its sheet.
    Figure still = StyleSettings.without(figure, List.of(StyleSettings.MOMENT));
    return FigureHeading.of(still, letter, style, width).height()
        + legendHeight(figure, style, width, plot)
        + plot;
  }

  private static double legendHeight(Figure figure, Style style, double width, double most) {
    StyleSettings.Place place = StyleSettings.get(figure, StyleSettings.LEGEND);
    if (place != StyleSettings.Place.TOP && place != StyleSettings.Place.BOTTOM) {
      return 0;
    }
    return Legend.of(keys(figure, style), style, width, 0.75 * most, false).height();
  }

  /** Keys that take as much room as those that the figure will have. */
  static List<Legend.Key> keys(Figure figure, Style style) {
    Stroke line = figure.plot() instanceof Chart ? style.line(0.1) : null;
    return switch (figure.plot()) {
      case Network network -> NetworkLegend.keys(network, style);
      case Panels _ ->
          SharedLegend.of(figure, style)
              .map(legend -> legend.merged(legend.expected()))
              .orElse(List.of());
      default ->
          Series.labels(figure.plot()).stream()
              .map(label -> new Legend.Key(label, Color.GRAY, null, line))
              .toList();
    };
  }

  /** The size that the figure's style asks for. */
  public static PageSize size(Figure figure) {
    Preset preset = StyleSettings.get(figure, StyleSettings.SIZE);
    LengthUnit unit = StyleSettings.get(figure, StyleSettings.UNIT);
    double fontSize = StyleSettings.get(figure, StyleSettings.FONT_SIZE).orElse(preset.fontSize);
    double width =
        StyleSettings.get(figure, StyleSettings.WIDTH).map(unit::parse).orElse(preset.width);
    double height =
        StyleSettings.get(figure, StyleSettings.HEIGHT)
            .map(unit::parse)
            .orElseGet(
                () ->
                    Double.isNaN(preset.height)
                        ? StyleSettings.speaking(
                            figure, () -> naturalHeight(figure, width, fontSize))
                        : preset.height * width / preset.width);
    return new PageSize(width, height, fontSize);
  }

  private static double naturalHeight(Figure figure, double width, double fontSize) {
    Style style = Style.print(figure, fontSize);
    Rectangle2D inside = Page.inside(width, width, style);
    return 2 * inside.getY() + height(figure, "", style, Math.max(1, inside.getWidth()));
  }
}

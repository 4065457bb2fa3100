package org.ripplescope.render;

import java.awt.Color;
import java.awt.Stroke;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;

/** Draws any figure. The screen and every file format go through here. */
public final class Renderer {
  private Renderer() {}

  public static Drawing draw(Figure figure, Page page) {
    return draw(figure, "", page);
  }

  /** Draws a figure that is the panel with this letter. */
  static Drawing draw(Figure figure, String letter, Page page) {
    page.begin(figure, letter);
    return switch (Axes.plot(figure)) {
      case Chart chart -> ChartPainter.paint(chart, page);
      case Bars bars -> BarsPainter.paint(bars, page);
      case Heatmap heatmap -> HeatmapPainter.paint(heatmap, page);
      case Contours contours -> ContoursPainter.paint(contours, page);
      case Network network -> NetworkPainter.paint(network, page);
      case Panels panels -> PanelsPainter.paint(panels, page);
    };
  }

  /**
   * The title that the user gave, or else the figure's own with the moment that it shows. Panels
   * bring their own.
   */
  public static Message title(Figure figure) {
    Optional<Double> moment = Settings.get(figure, Settings.MOMENT);
    Message own =
        moment.isPresent() && figure.plot() instanceof Network network
            ? Message.of("view.title-at", figure.title(), network.moment(moment.get()))
            : figure.plot() instanceof Panels ? Message.NONE : figure.title();
    return Settings.get(figure, Settings.TITLE).map(Message::text).orElse(own);
  }

  /** The height at which a figure reads well between margins that are this far apart. */
  static double height(Figure figure, String letter, Style style, double width) {
    double plot =
        switch (figure.plot()) {
          case Chart _ -> Math.max(0.58 * width, style.em(13));
          case Bars bars ->
              Math.clamp(
                  style.em(BarsPainter.height(bars, Series.hidden(figure).size())),
                  0.2 * width,
                  Math.max(1.4 * width, style.em(62)));
          case Heatmap map -> Math.max(0.72 * width, style.em(HeatmapPainter.height(map)));
          case Contours _, Network _ -> Math.max(0.72 * width, style.em(16));
          case Panels panels -> PanelsPainter.height(figure, panels, style, width);
        };
    // A title that grows as a cascade plays must not change the shape of its sheet.
    Figure still = Settings.without(figure, List.of(Settings.MOMENT));
    return Heading.of(still, letter, style, width).height()
        + legendHeight(figure, style, width, plot)
        + plot;
  }

  private static double legendHeight(Figure figure, Style style, double width, double most) {
    Settings.Place place = Settings.get(figure, Settings.LEGEND);
    if (place != Settings.Place.TOP && place != Settings.Place.BOTTOM) {
      return 0;
    }
    Stroke line = figure.plot() instanceof Chart ? style.line(0.1) : null;
    List<Legend.Key> keys =
        figure.plot() instanceof Network network
            ? NetworkPainter.keys(network, Set.of(), style)
            : Series.labels(figure.plot()).stream()
                .map(label -> new Legend.Key(label, Color.GRAY, null, line))
                .toList();
    return Legend.of(keys, style, width, 0.75 * most, false).height();
  }
}

package org.ripplescope.render;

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
    page.title(Settings.get(figure, Settings.TITLE).map(Message::text).orElse(figure.title()));
    return switch (Axes.plot(figure)) {
      case Chart chart -> ChartPainter.paint(chart, page);
      case Bars bars -> BarsPainter.paint(bars, page);
      case Heatmap heatmap -> HeatmapPainter.paint(heatmap, page);
      case Contours contours -> ContoursPainter.paint(contours, page);
      case Network network -> NetworkPainter.paint(network, page);
      case Panels _ -> page.nothing();
    };
  }

  /** The height at which a figure of this width reads well. */
  static double height(Figure figure, double width, double fontSize) {
    return switch (figure.plot()) {
      case Chart _ -> 0.68 * width;
      case Bars bars -> Math.clamp(fontSize * BarsPainter.height(bars), 0.3 * width, 1.5 * width);
      case Heatmap _, Contours _, Network _, Panels _ -> 0.82 * width;
    };
  }
}

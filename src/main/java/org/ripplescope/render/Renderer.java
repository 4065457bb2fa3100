package org.ripplescope.render;

import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;

/** Draws any figure. The screen and every file format go through here. */
public final class Renderer {
  private Renderer() {}

  public static Drawing draw(Figure figure, Page page) {
    page.title(figure.title());
    return switch (figure.plot()) {
      case Chart chart -> ChartPainter.paint(chart, page);
      case Bars bars -> BarsPainter.paint(bars, page);
      case Heatmap heatmap -> HeatmapPainter.paint(heatmap, page);
      case Contours contours -> ContoursPainter.paint(contours, page);
      case Network network -> NetworkPainter.paint(network, page);
    };
  }

  /** The height at which a figure of this width reads well. */
  public static double height(Figure figure, Style style, double width) {
    return switch (figure.plot()) {
      case Chart _ -> 0.68 * width;
      case Bars bars -> Math.clamp(BarsPainter.height(bars, style), 0.3 * width, 1.5 * width);
      case Heatmap _, Contours _, Network _ -> 0.82 * width;
    };
  }
}

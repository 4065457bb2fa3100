package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;

/** Sets up JFreeChart's plots in a figure's style, and draws them on a page. */
final class Plots {
  private Plots() {}

  /** A plot between two axes, with no data yet. */
  static XYPlot between(ChartAxis domain, ChartAxis range, Style style) {
    XYPlot plot = new XYPlot(null, domain, range, null);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setInsets(new RectangleInsets(style.em(0.5), 0, 0, style.em(1.2)));
    plot.setAxisOffset(new RectangleInsets(0, style.em(0.3), style.em(0.3), 0));
    plot.setDomainGridlinePaint(style.theme().grid());
    plot.setRangeGridlinePaint(style.theme().grid());
    plot.setDomainGridlineStroke(style.line(0.07));
    plot.setRangeGridlineStroke(style.line(0.07));
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    return plot;
  }

  /** Draws the plot in what is left of the page. */
  static PlotArea draw(Page page, XYPlot plot) {
    PlotRenderingInfo info = new PlotRenderingInfo(new ChartRenderingInfo(null));
    plot.draw(page.g, page.free(), null, null, info);
    ChartAxis domain = (ChartAxis) plot.getDomainAxis();
    ChartAxis range = (ChartAxis) plot.getRangeAxis();
    return plot.getOrientation().isVertical()
        ? new PlotArea(info.getDataArea(), domain, range)
        : new PlotArea(info.getDataArea(), range, domain);
  }

  /** Draws two axes around an empty panel, with a colour bar of equal steps on its right. */
  static PlotArea draw(
      Page page, ChartAxis across, ChartAxis up, ChartAxis bar, List<Color> steps) {
    XYPlot plot = between(across, up, page.style);
    Rectangle2D whole = page.free();
    double thickness = page.style.em(1);
    double labels =
        bar.reserveSpace(page.g, plot, whole, RectangleEdge.RIGHT, new AxisSpace()).getRight();
    page.take(thickness + labels, 0, 0);
    PlotArea panel = draw(page, plot);
    Rectangle2D area = panel.area();
    Rectangle2D strip =
        new Rectangle2D.Double(page.free().getMaxX(), area.getY(), thickness, area.getHeight());
    for (int s = 0; s < steps.size(); s++) {
      // Each step runs on under the next, since viewers show a seam between shapes that only touch.
      double foot = strip.getHeight() * (1 - (double) s / steps.size());
      double height = Math.min(foot, 2 * strip.getHeight() / steps.size());
      page.g.setPaint(steps.get(s));
      page.g.fill(
          new Rectangle2D.Double(strip.getX(), strip.getY() + foot - height, thickness, height));
    }
    bar.draw(page.g, strip.getMaxX(), whole, strip, RectangleEdge.RIGHT, null);
    return panel;
  }
}

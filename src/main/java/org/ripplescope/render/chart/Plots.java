package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.plot.CrosshairState;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYBarRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYDataset;
import org.jfree.data.xy.XYIntervalSeries;
import org.jfree.data.xy.XYIntervalSeriesCollection;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Hatch;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.Grid;

/** Sets up JFreeChart's plots in a figure's style, and draws them on a page. */
final class Plots {
  private Plots() {}

  /** A plot between two axes, with no data yet. */
  static XYPlot between(ChartAxis domain, ChartAxis range, Style style) {
    XYPlot plot = new LayeredPlot(domain, range, style);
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
    PlotArea axes = ((LayeredPlot) plot).panel(page.free());
    axes.across().styleAs(StyleSettings.X, page);
    axes.up().styleAs(StyleSettings.Y, page);
    Grid grid = StyleSettings.get(page.figure(), StyleSettings.GRID);
    if (grid != Grid.AUTO) {
      boolean upright = plot.getOrientation().isVertical();
      plot.setDomainGridlinesVisible(
          grid == Grid.BOTH || grid == (upright ? Grid.VERTICAL : Grid.HORIZONTAL));
      plot.setRangeGridlinesVisible(
          grid == Grid.BOTH || grid == (upright ? Grid.HORIZONTAL : Grid.VERTICAL));
    }
    plot.draw(page.g, page.free(), null, null, info);
    PlotArea panel = ((LayeredPlot) plot).panel(info.getDataArea());
    page.setCoordinates(panel);
    return panel;
  }

  /** Narrows or shortens what is left of the page, so that the plot's panel will be square. */
  static void square(Page page, XYPlot plot) {
    // Twice, since another length may get other ticks.
    for (int pass = 0; pass < 2; pass++) {
      Rectangle2D free = page.free();
      Rectangle2D area = ((LayeredPlot) plot).panelWithin(page.g, free);
      double wider = Math.max(0, area.getWidth() - area.getHeight());
      page.narrow(wider / 2);
      page.take(0, 0, Math.max(0, area.getHeight() - area.getWidth()));
    }
  }

  /** Adds data over what the plot has. */
  static void add(XYPlot plot, XYDataset dataset, XYItemRenderer renderer) {
    int index = plot.getDatasetCount();
    plot.setDataset(index, dataset);
    plot.setRenderer(index, renderer);
  }

  static void add(XYPlot plot, XYIntervalSeries series, XYItemRenderer renderer) {
    XYIntervalSeriesCollection dataset = new XYIntervalSeriesCollection();
    dataset.addSeries(series);
    add(plot, dataset, renderer);
  }

  /** Adds a drawing of our own over what the plot has. */
  static void layer(XYPlot plot, Consumer<PlotArea> paint) {
    ((LayeredPlot) plot).layers.put(plot.getDatasetCount(), paint);
    add(plot, new XYIntervalSeriesCollection(), new XYLineAndShapeRenderer());
  }

  /** Draws intervals of x and y as boxes in a key's colour and hatching. */
  static XYBarRenderer bars(Legend.Key key, Style style) {
    XYBarRenderer renderer = new XYBarRenderer();
    renderer.setUseYInterval(true);
    renderer.setShadowVisible(false);
    renderer.setBarPainter(
        new StandardXYBarPainter() {
          @Override
          public void paintBar(
              Graphics2D g,
              XYBarRenderer renderer,
              int series,
              int item,
              RectangularShape bar,
              RectangleEdge base) {
            Hatch.fill(g, bar, key.colour(), key.hatch(), style);
          }
        });
    return renderer;
  }

  /** Draws two axes around an empty panel, with a colour bar of equal steps on its right. */
  static PlotArea draw(
      Page page, ChartAxis across, ChartAxis up, ChartAxis bar, List<Color> steps, boolean square) {
    XYPlot plot = between(across, up, page.style);
    bar.styleAs(StyleSettings.COLOUR, page);
    Rectangle2D whole = page.free();
    double thickness = page.style.em(1);
    double labels =
        bar.reserveSpace(page.g, plot, whole, RectangleEdge.RIGHT, new AxisSpace()).getRight();
    page.take(thickness + labels, 0, 0);
    if (square) {
      square(page, plot);
    }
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

  /** A plot with layers of our own, whose lines and markers stay whole on the edge of its area. */
  private static final class LayeredPlot extends XYPlot {
    private final Map<Integer, Consumer<PlotArea>> layers = new HashMap<>();
    private final Style style;

    LayeredPlot(ChartAxis domain, ChartAxis range, Style style) {
      super(null, domain, range, null);
      this.style = style;
    }

    Rectangle2D panelWithin(Graphics2D g, Rectangle2D free) {
      Rectangle2D inside = getInsets().createInsetRectangle(free);
      return getAxisOffset()
          .createInsetRectangle(calculateAxisSpace(g, inside).shrink(inside, null));
    }

    PlotArea panel(Rectangle2D area) {
      ChartAxis domain = (ChartAxis) getDomainAxis();
      ChartAxis range = (ChartAxis) getRangeAxis();
      return getOrientation().isVertical()
          ? new PlotArea(area, domain, range)
          : new PlotArea(area, range, domain);
    }

    @Override
    public boolean render(
        Graphics2D g, Rectangle2D area, int index, PlotRenderingInfo info, CrosshairState state) {
      Consumer<PlotArea> layer = layers.get(index);
      if (layer != null) {
        layer.accept(panel(area));
        return true;
      }
      Shape clip = g.getClip();
      if (getRenderer(index) instanceof XYLineAndShapeRenderer lines) {
        g.setClip(
            AnnotationPainter.grown(area, style.em(lines.getDefaultShapesVisible() ? 0.5 : 0.08)));
      }
      boolean drawn = super.render(g, area, index, info, state);
      g.setClip(clip);
      return drawn;
    }
  }
}

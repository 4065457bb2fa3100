package org.ripplescope.render;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.title.TextTitle;
import org.jfree.chart.title.Title;
import org.jfree.chart.ui.HorizontalAlignment;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.ui.Size2D;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Message;

/** A figure being drawn. The title, the legend and the colour bar each take their part of it. */
public final class Page {
  final Graphics2D g;
  final Style style;
  private final @Nullable BufferedImage image;
  private final Rectangle2D free;
  private Message heading = Message.NONE;

  /** A page of vector graphics. */
  Page(Graphics2D g, Style style, double width, double height) {
    this(g, null, style, width, height);
    g.setPaint(style.theme().background());
    g.fill(new Rectangle2D.Double(0, 0, width, height));
  }

  private Page(
      Graphics2D g, @Nullable BufferedImage image, Style style, double width, double height) {
    this.g = g;
    this.image = image;
    this.style = style;
    double margin = style.em(0.7);
    free = new Rectangle2D.Double(margin, margin, width - 2 * margin, height - 2 * margin);
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  /**
   * A page that fills an image of int pixels, {@code density} of them to a unit of length.
   *
   * @param opaque false leaves the background clear, for drawing over something else
   */
  public static Page on(BufferedImage image, double density, Style style, boolean opaque) {
    Arrays.fill(pixels(image), opaque ? style.theme().background().getRGB() : 0);
    Graphics2D g = image.createGraphics();
    g.scale(density, density);
    return new Page(g, image, style, image.getWidth() / density, image.getHeight() / density);
  }

  /** The image's own array, row by row. */
  public static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  Optional<BufferedImage> image() {
    return Optional.ofNullable(image);
  }

  /** The part that nothing has taken yet. */
  Rectangle2D free() {
    return new Rectangle2D.Double(
        free.getX(), free.getY(), Math.max(1, free.getWidth()), Math.max(1, free.getHeight()));
  }

  void title(Message message) {
    heading = message;
    Lettering text = Lettering.of(message.format(), style.em(1.25));
    if (style.titled() && !text.text().isBlank()) {
      TextTitle title = new TextTitle(text.text(), text.font());
      title.setPaint(style.theme().ink());
      title.setTextAlignment(HorizontalAlignment.LEFT);
      title.setMaximumLinesToDisplay(2);
      takeTop(title, false);
    }
  }

  /** The figure's title, whether it is drawn here or shown by the window. */
  Message heading() {
    return heading;
  }

  /** A legend entry with a marker, a line, or both. */
  LegendItem key(Message label, Color colour, @Nullable Shape marker, @Nullable Stroke line) {
    Lettering text = Lettering.of(label.format(), style.em(0.95)).within(0.8 * free.getWidth());
    LegendItem item = new LegendItem(text.text(), colour);
    item.setLabelFont(text.font());
    item.setLabelPaint(style.theme().ink());
    item.setShapeVisible(marker != null);
    item.setLineVisible(line != null);
    if (marker != null) {
      item.setShape(marker);
    }
    if (line != null) {
      item.setLine(new Line2D.Double(-style.em(0.9), 0, style.em(0.9), 0));
      item.setLineStroke(line);
      item.setLinePaint(colour);
    }
    return item;
  }

  /** Draws the entries that have a label above the plot, as many as fit in a third of the page. */
  void legend(List<LegendItem> entries) {
    List<LegendItem> named = entries.stream().filter(item -> !item.getLabel().isBlank()).toList();
    for (int shown = named.size(); shown > 0; shown = 3 * shown / 4) {
      LegendItemCollection items = new LegendItemCollection();
      named.subList(0, shown).forEach(items::add);
      if (shown < named.size()) {
        items.add(key(Message.of("render.more", named.size() - shown), Color.GRAY, null, null));
      }
      LegendTitle legend = new LegendTitle(() -> items);
      legend.setLegendItemGraphicPadding(new RectangleInsets(0, 0, 0, style.em(0.35)));
      legend.setItemLabelPadding(
          new RectangleInsets(style.em(0.1), 0, style.em(0.1), style.em(1.2)));
      if (measure(legend).getHeight() <= free.getHeight() / 3) {
        takeTop(legend, true);
        return;
      }
    }
  }

  /** Says that there is nothing to draw, in place of a plot. */
  Drawing nothing() {
    Lettering text = Lettering.of(Message.of("render.nothing").format(), style.fontSize());
    g.setPaint(style.theme().muted());
    text.draw(g, free.getCenterX() - text.width() / 2, free.getCenterY());
    return Drawing.BLANK;
  }

  /** A plot between two axes, with no data yet. */
  XYPlot plot(Ruler domain, Ruler range) {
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
  Panel draw(XYPlot plot) {
    PlotRenderingInfo info = new PlotRenderingInfo(new ChartRenderingInfo(null));
    plot.draw(g, free(), null, null, info);
    Ruler domain = (Ruler) plot.getDomainAxis();
    Ruler range = (Ruler) plot.getRangeAxis();
    return plot.getOrientation().isVertical()
        ? new Panel(info.getDataArea(), domain, range)
        : new Panel(info.getDataArea(), range, domain);
  }

  /** Draws two axes around an empty panel, with a colour bar of equal steps on its right. */
  Panel draw(Ruler across, Ruler up, Ruler bar, List<Color> steps) {
    XYPlot plot = plot(across, up);
    Rectangle2D whole = free();
    double thickness = style.em(1);
    double labels =
        bar.reserveSpace(g, plot, whole, RectangleEdge.RIGHT, new AxisSpace()).getRight();
    free.setRect(
        whole.getX(), whole.getY(), whole.getWidth() - thickness - labels, whole.getHeight());
    Panel panel = draw(plot);
    Rectangle2D area = panel.area();
    Rectangle2D strip =
        new Rectangle2D.Double(free.getMaxX(), area.getY(), thickness, area.getHeight());
    for (int s = 0; s < steps.size(); s++) {
      // Each step runs on under the next, since viewers show a seam between shapes that only touch.
      double foot = strip.getHeight() * (1 - (double) s / steps.size());
      double height = Math.min(foot, 2 * strip.getHeight() / steps.size());
      g.setPaint(steps.get(s));
      g.fill(new Rectangle2D.Double(strip.getX(), strip.getY() + foot - height, thickness, height));
    }
    bar.draw(g, strip.getMaxX(), whole, strip, RectangleEdge.RIGHT, null);
    return panel;
  }

  /** Runs {@code paint} with drawing confined to {@code area}. */
  void within(Rectangle2D area, Runnable paint) {
    Shape outer = g.getClip();
    g.clip(area);
    paint.run();
    g.setClip(outer);
  }

  private Size2D measure(Title block) {
    Range width = new Range(0, free().getWidth());
    return block.arrange(g, new RectangleConstraint(width, new Range(0, Float.MAX_VALUE)));
  }

  private void takeTop(Title block, boolean centred) {
    Size2D size = measure(block);
    double left = centred ? free.getCenterX() - size.getWidth() / 2 : free.getX();
    block.draw(g, new Rectangle2D.Double(left, free.getY(), size.getWidth(), size.getHeight()));
    double taken = size.getHeight() + style.em(0.4);
    free.setRect(free.getX(), free.getY() + taken, free.getWidth(), free.getHeight() - taken);
  }
}

package org.ripplescope.render.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Texts;
import org.ripplescope.render.chart.Scale.Tick;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.task.Message;

/** A JFreeChart axis over a {@link Scale}, with raised exponents and names that never collide. */
@SuppressWarnings("rawtypes") // JFreeChart's own signatures are raw.
final class ChartAxis extends NumberAxis {
  static final double USUAL_LETTERING = 0.9;
  static final double SMALLEST_LETTERING = 0.6;
  private static final double ROW_LEADING = 1.15;

  private static final double LEADING = 1.25;
  private static final double SLANT = Math.PI / 4;

  private final Scale scale;
  private final Style style;
  private DoubleFunction<List<Tick>> ticksAlong;
  private boolean numeric;
  private final double longestLabel;
  private final boolean slanted;
  private final TextRenderer title;

  /** The title, broken to fit the plot whose space was last reserved. */
  private List<TextRenderer> titleLines = List.of();

  private double lettering = USUAL_LETTERING;
  private double slant = SLANT;

  /** An axis whose ticks are chosen for its length. */
  ChartAxis(
      Message label,
      Scale scale,
      Style style,
      DoubleFunction<List<Tick>> ticksAlong,
      double longestLabel,
      boolean slanted) {
    this.scale = scale;
    this.style = style;
    this.ticksAlong = ticksAlong;
    this.longestLabel = longestLabel;
    this.slanted = slanted;
    title = style.text(label.format(), 1.05);
    setAxisLinePaint(style.theme().muted());
    setAxisLineStroke(style.line(0.07));
    setRange(scale.from(), scale.to());
  }

  static ChartAxis numbers(Message label, Scale scale, Style style, boolean horizontal) {
    ChartAxis axis = new ChartAxis(label, scale, style, _ -> List.of(), Double.MAX_VALUE, false);
    axis.numeric = true;
    axis.space(scale::ticks, horizontal);
    return axis;
  }

  /** Takes the ticks that the figure's style asks for, and tells the page its range. */
  void styleAs(AxisSettings which, Page page) {
    if (numeric) {
      space(StyledTicks.of(scale, page.figure(), which)::ticks, which.equals(StyleSettings.X));
      page.scales().put(which, scale.axis());
    }
  }

  /** {@code ticks} gives about so many at most. */
  private void space(DoubleFunction<List<Tick>> ticks, boolean horizontal) {
    double widest =
        ticks.apply(10).stream()
            .mapToDouble(tick -> text(tick).width() + exponent(tick).width())
            .max()
            .orElse(0);
    double spacing =
        horizontal
            ? Math.max(
                style.em(scale.dated() ? 3.6 : 4.5), widest + style.em(scale.dated() ? 0.8 : 2.2))
            : style.em(2.4);
    ticksAlong = length -> ticks.apply(length / spacing);
  }

  /**
   * Names from the top down, cut to {@code longest}. They shrink, if all then fit in about {@code
   * length}.
   */
  static ChartAxis rows(Message label, Texts names, Style style, double length, double longest) {
    double fitting = length / Math.max(1, names.size()) / style.em(ROW_LEADING);
    double size =
        fitting < SMALLEST_LETTERING ? USUAL_LETTERING : Math.min(USUAL_LETTERING, fitting);
    ChartAxis ruler = names(label, names, style, style.em(ROW_LEADING * size), longest, false);
    ruler.lettering = size;
    ruler.setInverted(true);
    return ruler;
  }

  private static ChartAxis names(
      Message label, Texts names, Style style, double spacing, double longest, boolean slanted) {
    DoubleFunction<List<Tick>> ticks =
        length -> {
          int stride = (int) Math.ceil(names.size() * spacing / Math.max(length, spacing));
          return IntStream.iterate(0, i -> i < names.size(), i -> i + stride)
              .mapToObj(i -> new Tick(i + 0.5, names.shown(i), ""))
              .toList();
        };
    ChartAxis ruler =
        new ChartAxis(label, Scale.slots(names.size()), style, ticks, longest, slanted);
    ruler.setAxisLineVisible(false);
    return ruler;
  }

  /** The same with labels of this size, in ems, and at this angle if they are slanted. */
  ChartAxis lettered(double size, double angle) {
    lettering = size;
    slant = angle;
    return this;
  }

  Scale scale() {
    return scale;
  }

  /** The width of the widest label on an axis of this length. */
  double labelWidth(double length) {
    return ticksAlong.apply(length).stream()
        .mapToDouble(
            tick -> Math.max(text(tick).width() + exponent(tick).width(), under(tick).width()))
        .max()
        .orElse(0);
  }

  @Override
  public AxisSpace reserveSpace(
      Graphics2D g,
      org.jfree.chart.plot.Plot plot,
      Rectangle2D area,
      RectangleEdge edge,
      AxisSpace space) {
    titleLines = title.text().isBlank() ? List.of() : title.lines(length(area, edge), 3);
    return super.reserveSpace(g, plot, area, edge, space);
  }

  @Override
  protected Rectangle2D getLabelEnclosure(Graphics2D g, RectangleEdge edge) {
    double depth = titleLines.isEmpty() ? 0 : style.em(0.3 + LEADING * titleLines.size());
    return new Rectangle2D.Double(0, 0, depth, depth);
  }

  /** The ticks that get a grid line. */
  @Override
  public List refreshTicks(Graphics2D g, AxisState state, Rectangle2D area, RectangleEdge edge) {
    return ticksAlong.apply(length(area, edge)).stream()
        .filter(tick -> !tick.minor())
        .map(tick -> new NumberTick(tick.position(), "", TextAnchor.CENTER, TextAnchor.CENTER, 0))
        .toList();
  }

  @Override
  protected double findMaximumTickLabelWidth(
      List ticks, Graphics2D g, Rectangle2D area, boolean vertical) {
    // The data area will be shorter than this one, and may get other ticks.
    return Math.max(labelWidth(area.getHeight()), labelWidth(0.75 * area.getHeight()))
        + style.em(0.9);
  }

  @Override
  protected double findMaximumTickLabelHeight(
      List ticks, Graphics2D g, Rectangle2D area, boolean vertical) {
    boolean twoLines =
        scale.dated()
            && ticksAlong.apply(area.getWidth()).stream().anyMatch(tick -> !tick.under().isEmpty());
    return style.em(twoLines ? 2.85 : 1.8)
        + (slanted ? labelWidth(area.getWidth()) * Math.sin(slant) : 0);
  }

  @Override
  protected AxisState drawTickMarksAndLabels(
      Graphics2D g, double cursor, Rectangle2D plotArea, Rectangle2D area, RectangleEdge edge) {
    if (isAxisLineVisible()) {
      drawAxisLine(g, cursor, area, edge);
    }
    for (Tick tick : ticksAlong.apply(length(area, edge))) {
      drawTick(g, tick, valueToJava2D(tick.position(), area, edge), cursor, edge);
    }
    AxisState state = new AxisState(cursor);
    state.setTicks(refreshTicks(g, state, area, edge));
    state.moveCursor(
        RectangleEdge.isTopOrBottom(edge)
            ? findMaximumTickLabelHeight(List.of(), g, slanted ? plotArea : area, false)
            : findMaximumTickLabelWidth(List.of(), g, plotArea, false),
        edge);
    return state;
  }

  /** JFreeChart would draw a turned label as outlines, which no search finds. */
  @Override
  protected AxisState drawLabel(
      @Nullable String label,
      Graphics2D g,
      Rectangle2D plotArea,
      Rectangle2D area,
      RectangleEdge edge,
      AxisState state) {
    boolean below = RectangleEdge.isTopOrBottom(edge);
    double depth = getLabelEnclosure(g, edge).getHeight();
    double start = state.getCursor() + (edge.equals(RectangleEdge.LEFT) ? -depth : 0);
    double half = titleLines.stream().mapToDouble(TextRenderer::width).max().orElse(0) / 2;
    AffineTransform upright = g.getTransform();
    // Centred on the axis, unless it would then leave the figure.
    if (below) {
      g.translate(
          Math.max(Math.min(area.getCenterX(), plotArea.getMaxX() - half), plotArea.getX() + half),
          start);
    } else {
      g.translate(
          start,
          Math.min(Math.max(area.getCenterY(), plotArea.getY() + half), plotArea.getMaxY() - half));
      g.rotate(-Math.PI / 2);
    }
    g.setPaint(style.theme().ink());
    for (int line = 0; line < titleLines.size(); line++) {
      titleLines
          .get(line)
          .draw(g, -titleLines.get(line).width() / 2, style.em(0.15 + LEADING * (line + 0.5)));
    }
    g.setTransform(upright);
    state.moveCursor(depth, edge);
    return state;
  }

  private void drawTick(Graphics2D g, Tick tick, double along, double base, RectangleEdge edge) {
    boolean below = RectangleEdge.isTopOrBottom(edge);
    double outward = edge.equals(RectangleEdge.LEFT) ? -1 : 1;
    if (isAxisLineVisible()) {
      double end = base + outward * style.em(tick.minor() ? 0.18 : 0.35);
      g.setPaint(getAxisLinePaint());
      g.setStroke(getAxisLineStroke());
      g.draw(
          below
              ? new Line2D.Double(along, base, along, end)
              : new Line2D.Double(base, along, end, along));
    }
    TextRenderer text = text(tick);
    TextRenderer exponent = exponent(tick);
    double width = text.width() + exponent.width();
    double gap = style.em(isAxisLineVisible() ? 0.6 : 0.35);
    g.setPaint(style.theme().ink());
    if (slanted) {
      AffineTransform upright = g.getTransform();
      g.rotate(-slant, along, base + 1.5 * gap);
      text.draw(g, along - width, base + 1.5 * gap);
      g.setTransform(upright);
      return;
    }
    double left = below ? along - width / 2 : base + (outward < 0 ? -gap - width : gap);
    double middle = below ? base + gap + style.em(0.5) : along;
    text.draw(g, left, middle);
    exponent.draw(g, left + text.width(), middle - style.em(0.3));
    TextRenderer under = under(tick);
    double slack = width - under.width();
    under.draw(g, left + (below ? slack / 2 : outward < 0 ? slack : 0), middle + style.em(1.05));
  }

  private TextRenderer under(Tick tick) {
    return style.text(tick.under(), 0.9);
  }

  private TextRenderer text(Tick tick) {
    return style.text(tick.text(), lettering).within(longestLabel);
  }

  private TextRenderer exponent(Tick tick) {
    return style.text(tick.exponent(), 0.68);
  }

  private static double length(Rectangle2D area, RectangleEdge edge) {
    return RectangleEdge.isTopOrBottom(edge) ? area.getWidth() : area.getHeight();
  }

  /** Plots look axes up in a hash map, where two with the same range would share their grid. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return System.identityHashCode(this);
  }
}

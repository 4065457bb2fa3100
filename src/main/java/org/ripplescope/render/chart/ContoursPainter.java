package org.ripplescope.render.chart;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.util.ShapeUtils;
import org.ripplescope.data.Doubles;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.ColourRamp;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Scheme;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.Theme;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Contours;
import org.ripplescope.task.Message;

/** Draws the density of a cloud of points, with notable users on top. */
public final class ContoursPainter implements HitMap {
  /** The share of the points within each contour, from the outermost. */
  private static final int[] PERCENTS = {99, 95, 90, 75, 50, 25, 10};

  /** Orange, purple, green and yellow stand out from the blue of the density. */
  private static final int[] MARK_COLOURS = {5, 3, 2, 1};

  private static final int MOST_NAMES = 40;
  private static final int MOST_TRIED = 100;

  private final Contours plot;
  private final Page page;
  private final Style style;
  private final List<Spot> spots = new ArrayList<>();

  private ContoursPainter(Contours plot, Page page) {
    this.plot = plot;
    this.page = page;
    style = page.style;
  }

  public static HitMap paint(Contours plot, Page page) {
    return new ContoursPainter(plot, page).paint();
  }

  @Override
  public Optional<Spot> at(double x, double y) {
    ToDoubleFunction<Spot> distance =
        spot -> Math.hypot(spot.bounds().getCenterX() - x, spot.bounds().getCenterY() - y);
    return spots.stream()
        .filter(spot -> distance.applyAsDouble(spot) < style.em(1))
        .min(Comparator.comparingDouble(distance));
  }

  @Override
  public List<Spot> of(String user) {
    return spots.stream().filter(spot -> spot.user().equals(user)).toList();
  }

  private HitMap paint() {
    double[] x = plot.x().stream().map(value -> Scale.position(plot.xAxis(), value)).toArray();
    double[] y = plot.y().stream().map(value -> Scale.position(plot.yAxis(), value)).toArray();
    if (IntStream.range(0, x.length).allMatch(i -> Double.isNaN(x[i] + y[i]))) {
      return page.nothing();
    }
    double[] both = DoubleStream.concat(Arrays.stream(x), Arrays.stream(y)).toArray();
    boolean alike = plot.paired() && plot.xAxis().logarithmic() == plot.yAxis().logarithmic();
    Scale across = scale(plot.xAxis(), alike ? both : x, Contours.Marked::x);
    Scale up = scale(plot.yAxis(), alike ? both : y, Contours.Marked::y);
    List<Legend.Key> keys = new ArrayList<>();
    for (int m : Series.shown(page.figure()).toArray()) {
      keys.add(new Legend.Key(plot.marked().get(m).label(), colour(m), marker(m), null));
    }
    page.legend(keys);

    List<Color> shades =
        IntStream.range(0, PERCENTS.length)
            .mapToObj(level -> shade(level / (PERCENTS.length - 1.0)))
            .toList();
    PlotArea panel =
        Plots.draw(
            page,
            ChartAxis.numbers(plot.xAxis().label(), across, style, true),
            ChartAxis.numbers(plot.yAxis().label(), up, style, alike),
            shareRuler(),
            shades,
            alike);
    // Over the whole cloud, so that a narrowed axis crops the contours and does not change them.
    Scale wide = scale(plot.xAxis().between(Double.NaN, Double.NaN), x, Contours.Marked::x);
    Scale high = scale(plot.yAxis().between(Double.NaN, Double.NaN), y, Contours.Marked::y);
    Density density =
        new Density(
            Arrays.stream(x).map(wide::fraction).toArray(),
            Arrays.stream(y).map(high::fraction).toArray());
    Rectangle2D area = panel.area();
    Rectangle2D whole = panel.box(wide.from(), high.from(), wide.to(), high.to());
    AffineTransform toPage =
        new AffineTransform(
            whole.getWidth(), 0, 0, -whole.getHeight(), whole.getX(), whole.getMaxY());
    List<Shape> regions =
        IntStream.of(PERCENTS)
            .mapToObj(percent -> toPage.createTransformedShape(density.region(percent / 100.0)))
            .toList();
    page.within(
        area,
        () -> {
          for (int level = 0; level < PERCENTS.length; level++) {
            page.g.setPaint(shades.get(level));
            page.g.fill(regions.get(level));
          }
          if (StyleSettings.get(page.figure(), StyleSettings.POINTS)) {
            paintPoints(panel, x, y);
          }
          if (alike && StyleSettings.get(page.figure(), StyleSettings.DIAGONAL)) {
            paintDiagonal(panel, across);
          }
        });
    paintMarked(panel, regions.getFirst());
    page.finish(area);
    return this;
  }

  /** Of the dots that would cover each other one is drawn, which keeps a vector file small. */
  private void paintPoints(PlotArea panel, double[] x, double[] y) {
    double size = style.em(0.16);
    LongSet drawn = new LongOpenHashSet();
    page.g.setPaint(Palette.translucent(style.theme().ink(), 0.35));
    for (int i = 0; i < x.length; i++) {
      double left = panel.x(x[i]) - size / 2;
      double top = panel.y(y[i]) - size / 2;
      if (panel.area().contains(left, top)
          && drawn.add((long) (left / size) << 32 | (long) (top / size))) {
        page.g.fill(new Ellipse2D.Double(left, top, size, size));
      }
    }
  }

  private void paintDiagonal(PlotArea panel, Scale across) {
    float dash = style.em(0.35);
    page.g.setPaint(style.theme().muted());
    page.g.setStroke(
        new BasicStroke(
            style.em(0.08),
            BasicStroke.CAP_BUTT,
            BasicStroke.JOIN_ROUND,
            1,
            new float[] {dash, dash},
            0));
    page.g.draw(
        new Line2D.Double(
            panel.x(across.from()),
            panel.y(across.from()),
            panel.x(across.to()),
            panel.y(across.to())));
  }

  private Scale scale(Axis axis, double[] cloud, Function<Contours.Marked, Doubles> side) {
    DoubleStream marked =
        plot.marked().stream()
            .flatMapToDouble(group -> side.apply(group).stream())
            .map(value -> Scale.position(axis, value));
    return Scale.covering(axis, DoubleStream.concat(Arrays.stream(cloud), marked), 0.07);
  }

  private ChartAxis shareRuler() {
    List<Scale.Tick> ticks =
        IntStream.range(0, PERCENTS.length)
            .mapToObj(level -> new Scale.Tick(level, PERCENTS[level] + "%", ""))
            .toList();
    return new ChartAxis(
        Message.of("render.share-inside"),
        Scale.slots(PERCENTS.length),
        style,
        length ->
            length >= style.em(PERCENTS.length) ? ticks : List.of(ticks.getFirst(), ticks.get(4)),
        Double.MAX_VALUE,
        false);
  }

  /** Never so dark that the marks on top are lost. */
  private Color shade(double density) {
    if (style.scheme() != Scheme.COLOUR_BLIND) {
      return Palette.standingOut(0.55 * density, style);
    }
    return (style.theme() == Theme.LIGHT ? ColourRamp.BLUES : ColourRamp.NIGHT_BLUES).at(density);
  }

  private Color colour(int group) {
    Color chosen = style.series().colours().get(plot.marked().get(group).label());
    return chosen != null
        ? chosen
        : style.scheme() != Scheme.COLOUR_BLIND
            ? style.theme().ink()
            : Palette.colour(MARK_COLOURS[group % MARK_COLOURS.length], style.theme());
  }

  private Shape marker(int group) {
    return Palette.marker(2 * group, style.em(0.3));
  }

  private void paintMarked(PlotArea panel, Shape contours) {
    record Name(int rank, String text, double x, double y) {}
    List<Name> names = new ArrayList<>();
    Callouts labels = new Callouts(page, panel.area(), contours);
    double radius = style.em(0.35);
    page.g.setStroke(style.line(0.06));
    for (int m : Series.shown(page.figure()).toArray()) {
      Contours.Marked group = plot.marked().get(m);
      for (int i = 0; i < group.users().size(); i++) {
        double x = panel.x(Scale.position(plot.xAxis(), group.x().get(i)));
        double y = panel.y(Scale.position(plot.yAxis(), group.y().get(i)));
        if (!panel.area().intersects(x - 1, y - 1, 2, 2)) {
          continue;
        }
        Shape marker = ShapeUtils.createTranslatedShape(marker(m), x, y);
        page.g.setPaint(colour(m));
        page.g.fill(marker);
        page.g.setPaint(style.theme().background());
        page.g.draw(marker);
        labels.avoid(x, y, radius);
        String name = group.names().has(i) ? group.names().get(i) : group.users().get(i);
        names.add(new Name(i, name, x, y));
        spots.add(
            Spot.around(
                x,
                y,
                radius,
                group.users().get(i),
                Message.text(name),
                group.label(),
                Spot.reading(plot.xAxis().label(), group.x().get(i)),
                Spot.reading(plot.yAxis().label(), group.y().get(i))));
      }
    }
    int left = StyleSettings.get(page.figure(), StyleSettings.LABELS).orElse(MOST_NAMES);
    names.sort(Comparator.comparingInt(Name::rank));
    for (Name name : names.subList(0, Math.min(MOST_TRIED, names.size()))) {
      left -= left > 0 && labels.place(name.text(), name.x(), name.y(), radius) ? 1 : 0;
    }
  }
}

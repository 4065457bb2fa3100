package org.ripplescope.render.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.XYIntervalSeries;
import org.ripplescope.data.Doubles;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.Axes;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.task.Message;

/** Draws horizontal bars or boxes, side by side or stacked, with whiskers. */
public final class BarsPainter implements HitMap {
  /** More bars than this are thinner than a line, so only the longest of each run is drawn. */
  private static final int MOST_BARS = 2000;

  private static final double THICKNESS = 0.72;

  /** The share of its lane that a box fills. */
  private static final double BOX = 0.85;

  private final Bars bars;
  private final Style style;
  private final int count;

  /** The value at which each bar starts, by series. */
  private final double[][] starts;

  private final PlotArea panel;

  /** {@code bars} has those series of {@code all} that are {@code shown}. */
  private BarsPainter(Bars bars, Bars all, int[] shown, Page page) {
    this.bars = bars;
    style = page.style;
    count = bars.categories().size();
    starts = stack(bars);
    Scale scale =
        scale(AnnotationPainter.positions(Annotations.of(page.figure()), bars.value(), true));
    XYPlot plot =
        Plots.between(
            ChartAxis.rows(
                Axes.styled(page.figure(), StyleSettings.Y).label(),
                bars.categories(),
                style,
                page.free().getHeight() - style.em(bars.series().size() > 1 ? 6 : 4),
                0.42 * page.free().getWidth()),
            ChartAxis.numbers(bars.value().label(), scale, style, true),
            style);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_LEFT);
    plot.setDomainGridlinesVisible(false);
    List<Message> labels = Series.labels(all);
    List<Color> colours = Palette.colours(labels, style);
    List<Legend.Key> keys = new ArrayList<>();
    List<Runnable> whiskers = new ArrayList<>();
    for (int s = 0; s < shown.length; s++) {
      int hatch =
          Palette.pattern(
              style.series().turn(labels.get(shown[s]), shown[s]),
              Math.max(labels.size(), style.series().roster().size()),
              style);
      keys.add(
          new Legend.Key(
              labels.get(shown[s]),
              colours.get(shown[s]),
              Palette.marker(1, style.em(0.5)),
              null,
              hatch));
      whiskers.add(addSeries(plot, page, s, keys.getLast(), scale));
      boolean boxed = box(s).isPresent();
      if (bars.series().get(s).values().stream()
          .noneMatch(value -> boxed ? !Double.isNaN(value) : Math.abs(value) > 0)) {
        keys.removeLast();
      }
    }
    whiskers.forEach(Runnable::run);
    if (labels.size() > 1
        || !style.series().names().isEmpty()
        || !style.series().roster().isEmpty()) {
      page.legend(keys);
    }
    // A few bars on a tall page would be slabs.
    double spare = page.free().getHeight() - style.em(2.6 * (4 + height(bars, 0)));
    RectangleInsets insets = plot.getInsets();
    plot.setInsets(new RectangleInsets(insets.getTop(), 0, Math.max(0, spare), insets.getRight()));
    panel = Plots.draw(page, plot);
    page.finish(panel.area());
  }

  public static HitMap paint(Bars all, Page page) {
    int[] shown = Series.shown(page.figure()).toArray();
    Bars bars =
        new Bars(
            all.categories(),
            all.users(),
            all.value(),
            Arrays.stream(shown).mapToObj(all.series()::get).toList(),
            all.stacked());
    boolean any =
        bars.series().stream()
            .flatMapToDouble(series -> series.values().stream())
            .anyMatch(value -> !Double.isNaN(Scale.position(bars.value(), value)));
    return any ? new BarsPainter(bars, all, shown, page) : page.nothing();
  }

  /** The height, in font sizes, of a plot that has room for every category's name. */
  public static double height(Bars bars, int hidden) {
    int lanes = bars.stacked() ? 1 : bars.series().size() - hidden;
    double lane = bars.series().stream().anyMatch(series -> series.boxes() != null) ? 1.1 : 0.6;
    return 5 + bars.categories().size() * (0.8 + lane * lanes);
  }

  @Override
  public Optional<Spot> at(double x, double y) {
    if (!panel.area().contains(x, y)) {
      return Optional.empty();
    }
    return Optional.of(spot(Math.clamp((long) panel.positionUp(y), 0, count - 1)));
  }

  @Override
  public List<Spot> of(String user) {
    return IntStream.range(0, count)
        .filter(row -> bars.users().get(row).equals(user))
        .mapToObj(this::spot)
        .toList();
  }

  private Spot spot(int row) {
    Stream<Message> values =
        bars.series().stream()
            .filter(series -> series.values().has(row))
            .map(
                s ->
                    s.boxes() != null
                        ? Spot.reading(
                            style.series().name(s.label()),
                            new BoxPainter(s, s.boxes()).reading(row).format())
                        : ChartHits.reading(
                            style.series().name(s.label()),
                            s.values().get(row),
                            s.spread().get(row),
                            s.bounds(),
                            row));
    Scale scale = panel.across().scale();
    return Spot.over(
        panel.box(scale.from(), row, scale.to(), row + 1),
        bars.users().get(row),
        Stream.concat(Stream.of(Message.text(bars.categories().shown(row))), values)
            .toArray(Message[]::new));
  }

  /** Stacked values go right from zero if positive, and left if negative. */
  private static double[][] stack(Bars bars) {
    double[][] starts = new double[bars.series().size()][bars.categories().size()];
    for (int row = 0; bars.stacked() && row < bars.categories().size(); row++) {
      double[] reached = new double[2];
      for (int s = 0; s < starts.length; s++) {
        double value = bars.series().get(s).values().get(row);
        if (Double.isFinite(value)) {
          starts[s][row] = reached[value < 0 ? 0 : 1];
          reached[value < 0 ? 0 : 1] += value;
        }
      }
    }
    return starts;
  }

  /** The position of a bar's end, or of its whisker's on the side of this sign. */
  private double end(int s, int row, int side) {
    Bars.Series series = bars.series().get(s);
    double value = side == 0 ? series.values().get(row) : series.whisker(row, side);
    return Scale.position(bars.value(), starts[s][row] + value);
  }

  private Scale scale(DoubleStream annotated) {
    DoubleSummaryStatistics ends = annotated.filter(Double::isFinite).summaryStatistics();
    for (int s = 0; s < starts.length; s++) {
      for (int row = 0; row < count; row++) {
        for (int side = -1; side <= 1; side++) {
          double end = end(s, row, side);
          if (!Double.isNaN(end)) {
            ends.accept(end);
          }
        }
      }
    }
    Axis axis = bars.value();
    if (box(0).isPresent()) {
      DoubleStream beyond =
          IntStream.range(0, starts.length)
              .boxed()
              .flatMapToDouble(s -> box(s).orElseThrow().values());
      return Scale.covering(
          axis,
          DoubleStream.concat(
              beyond.map(value -> Scale.position(bars.value(), value)),
              DoubleStream.of(ends.getMin(), ends.getMax())),
          0.04);
    }
    double base = axis.logarithmic() ? Math.min(0, Math.ceil(ends.getMin() - 1.1)) : 0;
    if (Double.isNaN(axis.min()) && ends.getMin() >= base) {
      axis = axis.between(axis.logarithmic() ? Math.pow(10, base) : 0, axis.max());
    }
    DoubleStream tips =
        IntStream.range(0, starts.length)
            .boxed()
            .flatMapToDouble(s -> IntStream.range(0, count).mapToDouble(row -> end(s, row, 0)));
    return Scale.covering(
        axis, DoubleStream.concat(tips, DoubleStream.of(base, ends.getMin(), ends.getMax())), 0.04);
  }

  /** Gives what adds its whiskers, which go over all the bars. */
  private Runnable addSeries(XYPlot plot, Page page, int s, Legend.Key key, Scale scale) {
    int stride = Math.ceilDiv(count, MOST_BARS);
    double lane = bars.stacked() ? THICKNESS : THICKNESS / starts.length;
    XYIntervalSeries boxes = new XYIntervalSeries(s, false, true);
    XYIntervalSeries whiskers = new XYIntervalSeries(s, false, true);
    for (int first = 0; first < count; first += stride) {
      int row = longest(s, first, Math.min(count, first + stride));
      // A box shows even where its median is below a log axis.
      double end =
          box(s).isPresent()
              ? scale.position(box(s).get().boxes().upper().get(row))
              : end(s, row, 0);
      if (Double.isNaN(end)) {
        continue;
      }
      double top =
          first + stride * ((1 - THICKNESS) / 2 + (bars.stacked() ? 0 : lanesAbove(s, row) * lane));
      double middle = top + stride * lane / 2;
      Bars.Boxes box = bars.series().get(s).boxes();
      if (box != null) {
        double lower = orFoot(scale.position(box.lower().get(row)), scale);
        double upper = scale.position(box.upper().get(row));
        boxes.add(middle, middle - BOX * lane / 2, middle + BOX * lane / 2, end, lower, upper);
        whiskers.add(middle, middle, middle, end, orFoot(end(s, row, -1), scale), end(s, row, 1));
        continue;
      }
      double start = orFoot(Scale.position(bars.value(), starts[s][row]), scale);
      boxes.add(middle, top, top + stride * lane, end, Math.min(start, end), Math.max(start, end));
      if (stride == 1 && !Double.isNaN(end(s, row, 1))) {
        whiskers.add(middle, middle, middle, end, orFoot(end(s, row, -1), scale), end(s, row, 1));
      }
    }
    if (box(s).isEmpty()) {
      Plots.add(plot, boxes, Plots.bars(key, style));
      return () -> addWhiskers(plot, whiskers);
    }
    addWhiskers(plot, whiskers);
    Plots.add(plot, boxes, Plots.bars(key, style));
    return () ->
        box(s)
            .orElseThrow()
            .add(
                plot,
                page,
                key,
                row -> row + (1 - THICKNESS) / 2 + (lanesAbove(s, row) + 0.5) * lane,
                BOX * lane);
  }

  /** A row that lacks some series has the others in its middle, level with its name. */
  private double lanesAbove(int s, int row) {
    double above = 0;
    for (int other = 0; other < starts.length; other++) {
      above += !bars.series().get(other).values().has(row) ? 0.5 : other < s ? 1 : 0;
    }
    return above;
  }

  private Optional<BoxPainter> box(int s) {
    Bars.Series series = bars.series().get(s);
    return Optional.ofNullable(series.boxes()).map(boxes -> new BoxPainter(series, boxes));
  }

  private void addWhiskers(XYPlot plot, XYIntervalSeries whiskers) {
    XYErrorRenderer whiskerRenderer = new XYErrorRenderer();
    whiskerRenderer.setDrawXError(false);
    whiskerRenderer.setDefaultShapesVisible(false);
    whiskerRenderer.setErrorPaint(style.theme().ink());
    whiskerRenderer.setErrorStroke(style.line(0.08));
    whiskerRenderer.setCapLength(style.em(0.35));
    Plots.add(plot, whiskers, whiskerRenderer);
  }

  private int longest(int s, int from, int to) {
    Doubles values = bars.series().get(s).values();
    int longest = from;
    for (int row = from + 1; row < to; row++) {
      if (!values.has(longest) || Math.abs(values.get(row)) > Math.abs(values.get(longest))) {
        longest = row;
      }
    }
    return longest;
  }

  private static double orFoot(double position, Scale scale) {
    return Double.isNaN(position) ? scale.from() : position;
  }
}

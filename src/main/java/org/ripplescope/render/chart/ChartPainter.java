package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.XYDataset;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;

/** Draws lines, points, whiskers and bands. */
public final class ChartPainter {
  /** Above this many points, a series of them is drawn as small dots. */
  private static final int MOST_MARKERS = 3000;

  /** Above this many points, markers and whiskers would hide their line. */
  private static final int MOST_WHISKERS = 150;

  private final Chart chart;
  private final Page page;
  private final Style style;
  private final Set<Integer> hidden;
  private final List<Trace> traces;
  private final List<Color> colours;

  private ChartPainter(Chart chart, Page page) {
    this.chart = chart;
    this.page = page;
    style = page.style;
    hidden = Series.hidden(page.figure());
    traces =
        IntStream.range(0, chart.series().size())
            .mapToObj(s -> hidden.contains(s) ? Trace.NONE : Trace.of(chart, chart.series().get(s)))
            .toList();
    colours =
        Palette.colours(
            chart.series().stream()
                .filter(series -> series.mark() != Mark.GUIDE)
                .map(Chart.Series::label)
                .toList(),
            style);
  }

  public static HitMap paint(Chart chart, Page page) {
    return new ChartPainter(chart, page).paint();
  }

  private HitMap paint() {
    if (traces.stream().allMatch(trace -> trace.drawn().findAny().isEmpty())) {
      return page.nothing();
    }
    Scale across =
        Scale.covering(chart.x(), traces.stream().flatMapToDouble(t -> Arrays.stream(t.x())), 0.03);
    Scale up =
        Scale.covering(
            chart.y(),
            traces.stream()
                .flatMap(t -> Stream.of(t.y(), t.low(), t.high()))
                .flatMapToDouble(Arrays::stream),
            0.05);
    XYPlot plot =
        Plots.between(
            ChartAxis.numbers(chart.x().label(), across, style, true),
            ChartAxis.numbers(chart.y().label(), up, style, false),
            style);
    List<Legend.Key> keys = new ArrayList<>();
    List<Consumer<PlotArea>> clouds = new ArrayList<>();
    int turn = 0;
    for (int s = 0; s < traces.size(); s++) {
      Chart.Series series = chart.series().get(s);
      Trace trace = traces.get(s);
      boolean guide = series.mark() == Mark.GUIDE;
      if (hidden.contains(s)) {
        turn += guide ? 0 : 1;
        continue;
      }
      page.progress.checkCancelled();
      Color colour = guide ? style.theme().muted() : colours.get(turn);
      Stroke line =
          series.mark() == Mark.POINTS
              ? null
              : guide
                  ? style.dashes(0.1)
                  : Palette.stroke(Palette.pattern(turn, colours.size(), style), style);
      long count = trace.drawn().count();
      boolean whiskers = series.mark() == Mark.ERROR_BARS && count <= MOST_WHISKERS;
      Shape marker =
          line == null || whiskers || count == 1
              ? Palette.marker(turn, style.em(count > 300 ? 0.17 : 0.27))
              : null;
      keys.add(new Legend.Key(series.label(), colour, marker, line));
      if (line == null && count > MOST_MARKERS) {
        clouds.add(panel -> paintCloud(trace, panel, colour));
      } else {
        int[] rows =
            marker != null
                ? trace.drawn().toArray()
                : trace.outline(across, 2 * page.free().getWidth());
        boolean band = !whiskers && series.spread().anyPresent() && line != null;
        if (band) {
          // A band cannot have gaps, so it runs across them.
          rows = Arrays.stream(rows).filter(i -> !Double.isNaN(trace.x()[i])).toArray();
        }
        XYLineAndShapeRenderer renderer =
            whiskers ? whiskers() : band ? band(colour) : new XYLineAndShapeRenderer();
        dress(
            renderer,
            count > 300 && line == null ? Palette.translucent(colour, 0.6) : colour,
            marker,
            line);
        plot.setDataset(s, dataset(trace.select(rows, up)));
        plot.setRenderer(s, renderer);
      }
      turn += guide ? 0 : 1;
    }
    // A lone series needs no legend that repeats the title or the axis.
    List<String> said =
        List.of(StyleSettings.title(page.figure()).format(), chart.y().label().format());
    if (traces.size() > 1
        || StyleSettings.get(page.figure(), StyleSettings.LEGEND) != StyleSettings.Place.TOP
        || !said.contains(chart.series().getFirst().label().format())) {
      page.legend(keys);
    }
    PlotArea panel = Plots.draw(page, plot);
    clouds.forEach(cloud -> cloud.accept(panel));
    page.finish(panel.area());
    return (x, y) -> nearest(panel, x, y);
  }

  private XYLineAndShapeRenderer whiskers() {
    XYErrorRenderer renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setCapLength(style.em(0.45));
    renderer.setErrorStroke(style.line(0.09));
    return renderer;
  }

  private static XYLineAndShapeRenderer band(Color colour) {
    DeviationRenderer renderer = new DeviationRenderer();
    renderer.setSeriesFillPaint(0, colour);
    renderer.setAlpha(0.2f);
    return renderer;
  }

  private static void dress(
      XYLineAndShapeRenderer renderer,
      Color colour,
      @Nullable Shape marker,
      @Nullable Stroke line) {
    renderer.setSeriesPaint(0, colour);
    renderer.setSeriesShapesVisible(0, marker != null);
    renderer.setSeriesShape(0, marker);
    renderer.setSeriesLinesVisible(0, line != null);
    renderer.setSeriesStroke(0, line);
    renderer.setDrawOutlines(false);
    renderer.setDrawSeriesLineAsPath(true);
  }

  private static XYDataset dataset(Trace t) {
    DefaultIntervalXYDataset dataset = new DefaultIntervalXYDataset();
    dataset.addSeries(0, new double[][] {t.x(), t.x(), t.x(), t.y(), t.low(), t.high()});
    return dataset;
  }

  private void paintCloud(Trace trace, PlotArea panel, Color colour) {
    page.g.setPaint(Palette.translucent(colour, 0.7));
    page.g.fill(trace.dots(panel, style.em(0.15)));
  }

  private Optional<HitMap.Spot> nearest(PlotArea panel, double x, double y) {
    Scale across = panel.across().scale();
    Scale up = panel.up().scale();
    double pointerX = panel.positionAcross(x);
    double pointerY = panel.positionUp(y);
    double unitX = panel.area().getWidth() / (across.to() - across.from());
    double unitY = panel.area().getHeight() / (up.to() - up.from());
    double best = Math.pow(style.em(2.5), 2);
    int bestSeries = -1;
    int bestPoint = -1;
    for (int s = 0; s < traces.size(); s++) {
      Trace trace = traces.get(s);
      for (int i = 0; i < trace.size(); i++) {
        double dx = (trace.x()[i] - pointerX) * unitX;
        double dy = (trace.y()[i] - pointerY) * unitY;
        if (dx * dx + dy * dy < best) {
          best = dx * dx + dy * dy;
          bestSeries = s;
          bestPoint = i;
        }
      }
    }
    if (bestSeries < 0) {
      return Optional.empty();
    }
    Chart.Series series = chart.series().get(bestSeries);
    Trace trace = traces.get(bestSeries);
    return Optional.of(
        HitMap.Spot.around(
            panel.x(trace.x()[bestPoint]),
            panel.y(trace.y()[bestPoint]),
            style.em(0.25),
            "",
            series.label(),
            HitMap.Spot.reading(chart.x().label(), series.x().get(bestPoint)),
            HitMap.Spot.reading(
                chart.y().label(), series.y().get(bestPoint), series.spread().get(bestPoint))));
  }
}

package org.ripplescope.render.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.plot.XYPlot;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;

/**
 * Lays out a chart: its scales, legend and annotations, around what {@link SeriesPainter} draws.
 */
public final class ChartPainter {
  private final Chart chart;
  private final int[] shown;

  /** One for each series; empty for one that is hidden. */
  private final List<Trace> traces;

  private ChartPainter(Chart chart, int[] shown) {
    this.chart = chart;
    this.shown = shown;
    traces = new ArrayList<>(Collections.nCopies(chart.series().size(), Trace.NONE));
    Trace.Stack stack = new Trace.Stack();
    for (int s : shown) {
      Chart.Series series = chart.series().get(s);
      traces.set(s, series.mark().stacked() ? stack.add(chart, series) : Trace.of(chart, series));
    }
  }

  public static HitMap paint(Chart chart, Page page) {
    return new ChartPainter(chart, Series.shown(page.figure()).toArray()).paint(page);
  }

  private HitMap paint(Page page) {
    if (traces.stream().allMatch(trace -> trace.drawn().findAny().isEmpty())) {
      return page.nothing();
    }
    Style style = page.style;
    Scale across = across();
    Scale up = up();
    XYPlot plot =
        Plots.between(
            ChartAxis.numbers(chart.x().label(), across, style, !chart.square()),
            ChartAxis.numbers(chart.y().label(), up, style, false),
            style);
    Plots.layer(plot, panel -> new AnnotationPainter(page, panel).behind(chart.annotations()));
    List<Color> colours = Palette.colours(Series.coloured(chart), style);
    SeriesPainter painter = new SeriesPainter(chart, plot, page, across, up);
    List<Legend.Key> keys = new ArrayList<>();
    for (int s : shown) {
      page.progress.checkCancelled();
      Chart.Series series = chart.series().get(s);
      int turn = (int) chart.series().stream().limit(s).filter(c -> c.mark() != Mark.GUIDE).count();
      Legend.Key key =
          painter.add(
              series,
              traces.get(s),
              series.mark() == Mark.GUIDE
                  ? style.series().colours().getOrDefault(series.label(), style.theme().muted())
                  : colours.get(turn),
              style.series().turn(series.label(), turn),
              Palette.pattern(
                  style.series().turn(series.label(), turn),
                  Math.max(colours.size(), style.series().roster().size()),
                  style));
      if (traces.get(s).shows(series.mark(), across, up)) {
        keys.add(key);
      }
    }
    painter.finish();
    // A lone series needs no legend that repeats the title or the axis.
    List<String> said =
        List.of(StyleSettings.title(page.figure()).format(), chart.y().label().format());
    if (traces.size() > 1
        || StyleSettings.get(page.figure(), StyleSettings.LEGEND) != StyleSettings.Place.TOP
        || !said.contains(style.series().name(chart.series().getFirst().label()).format())) {
      page.legend(keys);
    }
    if (chart.square()) {
      Plots.square(page, plot);
    }
    PlotArea panel = Plots.draw(page, plot);
    new AnnotationPainter(page, panel).over(chart.annotations());
    page.finish(panel.area());
    return new ChartHits(chart, traces, panel, style);
  }

  private Scale across() {
    DoubleStream positions =
        Arrays.stream(shown)
            .boxed()
            .flatMapToDouble(
                s ->
                    chart.series().get(s).mark() == Mark.COLUMNS
                        ? traces.get(s).binEdges()
                        : Arrays.stream(traces.get(s).x()));
    return Scale.covering(
        chart.x(),
        DoubleStream.concat(
            positions, AnnotationPainter.positions(chart.annotations(), chart.x(), true)),
        filled() ? 0 : 0.03);
  }

  private Scale up() {
    // Labels along the top get room of their own.
    boolean labelled =
        chart.annotations().stream()
            .anyMatch(
                note -> note.kind() == Annotation.Kind.RANGE && !note.label().format().isBlank());
    Axis axis = chart.y();
    if (filled()
        && Double.isNaN(axis.min())
        && !axis.logarithmic()
        && heights().noneMatch(y -> y < 0)) {
      axis = axis.between(0, axis.max());
    }
    Scale scale = Scale.covering(axis, heights(), 0.05);
    return labelled && Double.isNaN(axis.max()) ? scale.upTo(scale.positionAt(1.08)) : scale;
  }

  private DoubleStream heights() {
    return DoubleStream.concat(
        traces.stream().flatMapToDouble(Trace::heights),
        AnnotationPainter.positions(chart.annotations(), chart.y(), false));
  }

  private boolean filled() {
    return IntStream.of(shown).anyMatch(s -> chart.series().get(s).mark().stacked());
  }
}

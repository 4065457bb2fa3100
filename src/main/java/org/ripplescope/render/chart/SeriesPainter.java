package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYErrorRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.XYIntervalSeries;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Hatch;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;

/** Adds the series of a chart to a plot, each with the renderers that its mark needs. */
final class SeriesPainter {
  /** Above this many points in all, the larger series of them are drawn as small dots. */
  private static final int MOST_MARKERS = 3000;

  /** Above this many points, markers and whiskers would hide their line. */
  private static final int MOST_WHISKERS = 150;

  /** Above this many, columns are too thin for gaps between them. */
  private static final int MOST_COLUMNS = 80;

  private final Chart chart;
  private final XYPlot plot;
  private final Page page;
  private final Style style;
  private final Scale across;
  private final Scale up;
  private final DotCloud cloud = new DotCloud();
  private final boolean dotted;
  private final List<Runnable> fits = new ArrayList<>();

  SeriesPainter(Chart chart, XYPlot plot, Page page, Scale across, Scale up) {
    this.chart = chart;
    this.plot = plot;
    this.page = page;
    this.across = across;
    this.up = up;
    style = page.style;
    dotted =
        chart.series().stream()
                .filter(s -> s.mark() == Mark.POINTS)
                .mapToLong(s -> s.x().size())
                .sum()
            > MOST_MARKERS;
  }

  /**
   * Gives the series' entry in the legend.
   *
   * @param turn chooses its marker
   * @param pattern its dashes or hatching
   */
  Legend.Key add(Chart.Series series, Trace trace, Color colour, int turn, int pattern) {
    Mark mark = series.mark();
    if (mark.stacked()) {
      Legend.Key key =
          new Legend.Key(series.label(), colour, Palette.marker(1, style.em(0.5)), null, pattern);
      fill(mark, trace, key);
      return key;
    }
    long count = trace.drawn().count();
    Shape marker = Palette.marker(turn, style.em(count > 300 ? 0.17 : 0.27));
    boolean whiskers = (mark == Mark.ERROR_BARS || mark == Mark.POINTS) && count <= MOST_WHISKERS;
    Stroke line = mark == Mark.GUIDE ? style.dashes(0.1) : Palette.stroke(pattern, style);
    if (whiskers && series.uncertain()) {
      whiskers(trace, colour);
    }
    Chart.Series fit = series.fit();
    if (fit != null) {
      fits.add(() -> line(fit, Trace.of(chart, fit), Palette.deeper(colour, style), line, true));
    }
    if (mark == Mark.POINTS) {
      if (dotted && count > MOST_WHISKERS) {
        if (cloud.isEmpty()) {
          Plots.layer(plot, panel -> cloud.paint(panel, page));
        }
        cloud.add(trace, colour);
      } else {
        markers(trace, count > 300 ? Palette.translucent(colour, 0.6) : colour, marker);
      }
      return new Legend.Key(
          series.label(),
          colour,
          Palette.marker(dotted && count > MOST_WHISKERS ? 0 : turn, style.em(0.27)),
          null);
    }
    line(series, trace, colour, line, !whiskers);
    boolean marked = whiskers || count == 1;
    if (marked) {
      markers(trace, colour, marker);
    }
    return new Legend.Key(series.label(), colour, marked ? marker : null, line);
  }

  /** Adds the fitted lines, which no later series may cover. */
  void finish() {
    fits.forEach(Runnable::run);
  }

  private void line(Chart.Series series, Trace trace, Color colour, Stroke line, boolean banded) {
    int[] rows = outline(trace);
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
    if (banded && series.uncertain()) {
      // A band cannot have gaps, so it runs across them.
      rows = Arrays.stream(rows).filter(trace::has).toArray();
      DeviationRenderer band = new DeviationRenderer();
      band.setSeriesFillPaint(0, colour);
      band.setAlpha(0.2f);
      renderer = band;
    }
    renderer.setDefaultShapesVisible(false);
    renderer.setSeriesStroke(0, line);
    renderer.setDrawSeriesLineAsPath(true);
    Trace kept = trace.select(rows, up);
    add(
        switch (series.mark()) {
          case STEPS -> kept.stepped(true);
          case STEPS_BEFORE -> kept.stepped(false);
          default -> kept;
        },
        renderer,
        colour);
  }

  private void markers(Trace trace, Color colour, Shape marker) {
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    renderer.setSeriesShape(0, marker);
    renderer.setDrawOutlines(false);
    int[] inside =
        trace.drawn().filter(i -> across.has(trace.x()[i]) && up.has(trace.y()[i])).toArray();
    add(trace.select(inside, up), renderer, colour);
  }

  private void whiskers(Trace trace, Color colour) {
    XYErrorRenderer renderer = new XYErrorRenderer();
    renderer.setDrawXError(false);
    renderer.setDefaultShapesVisible(false);
    renderer.setCapLength(style.em(0.45));
    renderer.setErrorStroke(style.line(0.09));
    add(trace.select(trace.drawn().toArray(), up), renderer, colour);
  }

  private void fill(Mark mark, Trace trace, Legend.Key key) {
    if (mark == Mark.COLUMNS && trace.size() <= MOST_COLUMNS) {
      XYIntervalSeries boxes = new XYIntervalSeries(0, false, true);
      for (int i : trace.drawn().toArray()) {
        double left = trace.x()[i];
        double gap =
            Math.min(0.06 * (trace.binEnd(i) - left), 0.002 * (across.to() - across.from()));
        double foot = trace.foot(i, up);
        double top = trace.y()[i];
        boxes.add(
            left, left + gap, trace.binEnd(i) - gap, top, Math.min(foot, top), Math.max(foot, top));
      }
      Plots.add(plot, boxes, Plots.bars(key, style));
      return;
    }
    Trace whole = trace.filled(mark == Mark.COLUMNS, up);
    Trace kept = whole.select(outline(whole), up);
    Plots.layer(
        plot, panel -> Hatch.fill(page.g, kept.polygon(panel), key.colour(), key.hatch(), style));
  }

  private int[] outline(Trace trace) {
    return trace.outline(across, 2 * page.free().getWidth());
  }

  private void add(Trace t, XYItemRenderer renderer, Color colour) {
    DefaultIntervalXYDataset dataset = new DefaultIntervalXYDataset();
    dataset.addSeries(0, new double[][] {t.x(), t.x(), t.x(), t.y(), t.low(), t.high()});
    renderer.setSeriesPaint(0, colour);
    Plots.add(plot, dataset, renderer);
  }
}

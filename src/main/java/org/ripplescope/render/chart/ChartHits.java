package org.ripplescope.render.chart;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** Finds the point of a chart that is nearest to the pointer. */
record ChartHits(Chart chart, List<Trace> traces, PlotArea panel, Style style) implements HitMap {
  @Override
  public Optional<Coordinates> coordinates(double x, double y) {
    return Optional.of(panel);
  }

  @Override
  public Optional<Spot> at(double x, double y) {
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
      Chart.Mark mark = chart.series().get(s).mark();
      for (int i = 0; i < trace.size(); i++) {
        double right = mark == Chart.Mark.COLUMNS ? trace.binEnd(i) : trace.x()[i];
        double foot = mark.stacked() ? trace.foot(i, up) : trace.y()[i];
        double dx = outside(pointerX, trace.x()[i], right) * unitX;
        double dy = outside(pointerY, foot, trace.y()[i]) * unitY;
        if (dx * dx + dy * dy < best) {
          best = dx * dx + dy * dy;
          bestSeries = s;
          bestPoint = i;
        }
      }
    }
    return bestSeries < 0
        ? Optional.empty()
        : Optional.of(spot(chart.series().get(bestSeries), traces.get(bestSeries), bestPoint));
  }

  /** How far a value lies beyond two ends. */
  private static double outside(double value, double end, double otherEnd) {
    return Math.max(0, Math.max(Math.min(end, otherEnd) - value, value - Math.max(end, otherEnd)));
  }

  private Spot spot(Chart.Series series, Trace trace, int i) {
    Message across = Spot.reading(chart.x().label(), text(chart.x(), series.x().get(i)));
    Message up =
        chart.y().clock() != null
            ? Spot.reading(chart.y().label(), text(chart.y(), series.y().get(i)))
            : reading(
                chart.y().label(), series.y().get(i), series.spread().get(i), series.bounds(), i);
    if (series.mark() != Chart.Mark.COLUMNS) {
      return Spot.around(
          panel.x(trace.x()[i]),
          panel.y(trace.y()[i]),
          style.em(0.25),
          "",
          style.series().name(series.label()),
          across,
          up);
    }
    Message bin =
        Message.of(
            "render.between",
            across,
            text(chart.x(), panel.across().scale().value(trace.binEnd(i))));
    return Spot.over(
        panel.box(trace.x()[i], trace.foot(i, panel.up().scale()), trace.binEnd(i), trace.y()[i]),
        "",
        style.series().name(series.label()),
        bin,
        up);
  }

  /** A named value with its bounds in this row, or else with its spread. */
  static Message reading(
      Message name, double value, double spread, @Nullable Bounds bounds, int row) {
    return bounds == null || !bounds.has(row)
        ? Spot.reading(name, value, spread)
        : Message.of(
            "render.bounded",
            Spot.reading(name, value),
            Column.Numbers.readable(bounds.low().get(row)),
            Column.Numbers.readable(bounds.high().get(row)));
  }

  private static String text(Axis axis, double value) {
    return axis.clock() == null
        ? Column.Numbers.readable(value)
        : DateTicks.reading(value, axis.clock());
  }
}

package org.ripplescope.chart;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/** A point for each row, and for each group a least-squares line on the scale of the axes. */
record ScatterChart(
    ChartRows chart, Variable x, boolean logX, Variable y, boolean logY, boolean tellsFit) {
  private static final int FIT_POINTS = 41;

  static Sketch of(ChartRows chart, Variable x, Variable y, Classes panels) {
    ScatterChart scatter =
        new ScatterChart(
            chart,
            x,
            chart.onLog(ChartOptions.X_SCALE, x),
            y,
            chart.onLog(ChartOptions.Y_SCALE, y),
            panels.size() == 1);
    Grouping grouping = Grouping.of(chart, chart.variable(ChartOptions.GROUP), panels);
    if (chart.options.get(ChartOptions.FIT)) {
      chart.note(scatter.logX || scatter.logY ? "fit-log" : "fit");
    }
    return new Sketch(
        grouping.title("against", y.title(), x.title()),
        part ->
            new Chart(
                x.axis(scatter.logX),
                y.axis(scatter.logY),
                grouping.series(part, scatter::series)));
  }

  private Chart.Series series(Message label, int[] rows) {
    chart.progress.checkCancelled();
    Chart.Series points = Chart.Series.of(label, Chart.Mark.POINTS, x.values(rows), y.values(rows));
    if (y.column() instanceof Column.Numbers numbers && numbers.bounds() != null) {
      points =
          points.within(numbers.bounds().low().select(rows), numbers.bounds().high().select(rows));
    }
    return chart.options.get(ChartOptions.FIT)
        ? fit(label, rows).map(points::fitted).orElse(points)
        : points;
  }

  /** With the 95% band of the mean; empty if the rows do not determine one. */
  private Optional<Chart.Series> fit(Message label, int[] rows) {
    SimpleRegression line = new SimpleRegression();
    DoubleSummaryStatistics range = new DoubleSummaryStatistics();
    for (int row : rows) {
      double across = logX ? Math.log10(x.value(row)) : x.value(row);
      range.accept(across);
      line.addData(across, logY ? Math.log10(y.value(row)) : y.value(row));
    }
    if (rows.length < 3 || !Double.isFinite(line.getR())) {
      return Optional.empty();
    }
    double slopeMargin = line.getSlopeConfidenceInterval();
    DoubleUnaryOperator margin =
        at ->
            slopeMargin
                * Math.sqrt(
                    line.getXSumSquares() / rows.length + Math.pow(at - range.getAverage(), 2));
    if (tellsFit) {
      // A slope per second would say nothing.
      double unit = x.clock().isPresent() ? Clock.DAY : 1;
      Message told =
          Message.of(
              x.clock().isPresent() ? "chart.note.slope-daily" : "chart.note.slope",
              Column.Numbers.quantity(unit * line.getSlope()),
              Column.Numbers.quantity(unit * (line.getSlope() - slopeMargin)),
              Column.Numbers.quantity(unit * (line.getSlope() + slopeMargin)),
              line.getR(),
              rows.length);
      chart.notes().add(label.equals(Message.NONE) ? told : Message.of("chart.class", label, told));
    }
    Doubles at =
        Doubles.generate(
            FIT_POINTS,
            i -> range.getMin() + (range.getMax() - range.getMin()) * i / (FIT_POINTS - 1));
    return Optional.of(
        Chart.Series.of(
                Message.of("chart.fit-line"),
                Chart.Mark.LINE,
                values(at, logX, across -> across),
                values(at, logY, line::predict))
            .within(
                values(at, logY, across -> line.predict(across) - margin.applyAsDouble(across)),
                values(at, logY, across -> line.predict(across) + margin.applyAsDouble(across))));
  }

  private static Doubles values(Doubles at, boolean log, DoubleUnaryOperator position) {
    return Doubles.of(at.stream().map(position).map(p -> log ? Math.pow(10, p) : p).toArray());
  }
}

package org.ripplescope.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.ripplescope.chart.ChartOptions.Spacing;
import org.ripplescope.data.Doubles;
import org.ripplescope.option.Option;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Heatmap;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * A cell for each pair of classes of two columns: x and y, or x and the group with y as the value.
 */
final class HeatmapChart {
  private static final int MOST_NAMED = 24;
  private static final int MOST_BINS = 50;

  /** Counts get a log scale once the largest is this many times the median. */
  private static final double UNEVEN = 20;

  private HeatmapChart() {}

  private record Side(Classes classes, Heatmap.Side side) {}

  static Sketch of(ChartRows chart, Variable x, Optional<Variable> y, Classes panels) {
    Optional<Variable> group = chart.placed(ChartOptions.GROUP);
    Variable down =
        group.or(() -> y).orElseThrow(() -> InputException.of("chart.error.needs", "heatmap", "y"));
    Summary asked = chart.options.get(ChartOptions.SUMMARY);
    if (group.isEmpty() && asked != Summary.AUTO && asked != Summary.COUNT) {
      throw InputException.of("chart.error.cells");
    }
    Side columns = side(chart, x, ChartOptions.X_SCALE);
    Side rows = side(chart, down, ChartOptions.Y_SCALE);
    int width = columns.classes().size();
    Classes cells =
        new Classes(
            width * rows.classes().size(),
            row -> {
              int across = columns.classes().of(row);
              int up = rows.classes().of(row);
              return across < 0 || up < 0 ? -1 : up * width + across;
            },
            _ -> x.title(),
            _ -> "",
            true);
    Quantity quantity =
        Quantity.of(
            chart,
            group.flatMap(_ -> y),
            Summary.MEAN,
            // Rows outside the map are in nobody's way.
            () ->
                chart.single(
                    row -> cells.of(row) < 0 ? -1L - row : cells.of(row),
                    Classes.whole(x.title()),
                    panels));
    double[] counts =
        Arrays.stream(cells.totals(chart.rows(), _ -> 1)).filter(n -> n > 0).sorted().toArray();
    boolean log =
        quantity.summary() == Summary.COUNT
            && counts.length > 0
            && counts[counts.length - 1] >= UNEVEN * Summary.quantile(counts, 0.5);
    boolean binned = columns.side() instanceof Heatmap.Bins || rows.side() instanceof Heatmap.Bins;
    return new Sketch(
        Message.of("chart.title.by-both", quantity.name(), x.title(), down.title()),
        part -> {
          int[][] split = cells.split(part);
          Doubles values = quantity.in(split).values();
          return new Heatmap(
              columns.side(),
              rows.side(),
              log ? Axis.log(quantity.name()) : Axis.linear(quantity.name()),
              Doubles.generate(
                  split.length, c -> binned && split[c].length == 0 ? Double.NaN : values.get(c)));
        });
  }

  private static Side side(ChartRows chart, Variable variable, Option<Spacing> scale) {
    if (variable.continuous()
        && variable.clock().isEmpty()
        && variable.distinct(chart.rows(), MOST_NAMED).isEmpty()) {
      boolean log = chart.onLog(scale, variable);
      DoubleSummaryStatistics range = variable.stream(chart.rows()).summaryStatistics();
      int count =
          chart
              .options
              .get(ChartOptions.BINS)
              .orElse((int) Math.clamp(2 * Math.cbrt(chart.rows().length), 5, MOST_BINS));
      Bins bins = Bins.even(range, log, count);
      return new Side(
          Classes.ofBins(variable, bins),
          new Heatmap.Bins(
              variable.axis(log).between(bins.edges()[0], bins.edges()[count]), count));
    }
    Classes all = chart.categories(variable, scale, MOST_NAMED);
    Classes shown = chart.top(all, variable, all.totals(chart.rows(), _ -> 1), "commonest");
    return new Side(shown, new Heatmap.Categories(variable.title(), shown.names(), shown.users()));
  }
}

package org.ripplescope.chart;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Bounds;
import org.ripplescope.task.Message;

/** Bars and box plots: a row of the plot for each category. */
final class CategoryCharts {
  private static final int MOST_RANGES = 24;

  /** Of each box and side; more would lie on one another. */
  private static final int MOST_OUTLIERS = 100;

  private CategoryCharts() {}

  static Sketch bars(ChartRows chart, Variable x, Optional<Variable> y, Classes panels) {
    Classes all = chart.categories(x, ChartOptions.X_SCALE, MOST_RANGES);
    Grouping grouping = Grouping.of(chart, chart.variable(ChartOptions.GROUP), panels);
    Quantity quantity =
        Quantity.of(chart, y, Summary.MEAN, () -> chart.single(all::of, grouping.groups(), panels));
    int[] rows = chart.rows();
    Classes shown;
    if (quantity.summary() == Summary.MEAN || quantity.summary() == Summary.MEDIAN) {
      // The highest means would be those of the rarest categories.
      Classes common = chart.top(all, x, all.totals(rows, _ -> 1), "commonest");
      shown =
          common.ordered()
              ? common
              : common.top(quantity.in(common.split(rows)).values().toArray(), common.size());
    } else {
      shown = chart.top(all, x, all.totals(rows, quantity::weight), "largest");
    }
    boolean log = chart.log(ChartOptions.Y_SCALE, false);
    return new Sketch(
        grouping.titleBy(quantity.name(), x),
        part ->
            new Bars(
                shown.names(),
                shown.users(),
                quantity.axis(quantity.name(), log),
                grouping.series(
                    part,
                    (label, own) -> {
                      Quantity.Values values = quantity.in(shown.split(own));
                      return new Bars.Series(
                          label, values.values(), values.spread(), values.bounds());
                    }),
                false));
  }

  /** Without {@code x}, there is a box for each group, or just one. */
  static Sketch boxes(ChartRows chart, Optional<Variable> x, Variable y, Classes panels) {
    Optional<Variable> group = chart.variable(ChartOptions.GROUP);
    Optional<Variable> across = x.or(() -> group);
    Classes shown =
        x.map(
                variable -> {
                  Classes all =
                      chart.categories(variable, ChartOptions.X_SCALE, ChartRows.FEW_VALUES);
                  return chart.top(all, variable, all.totals(chart.rows(), _ -> 1), "commonest");
                })
            .orElseGet(() -> Grouping.of(chart, group, panels).groups());
    Grouping grouping = Grouping.of(chart, x.flatMap(_ -> group), panels);
    boolean log = chart.log(ChartOptions.Y_SCALE, y);
    chart.note(log ? "box-log" : "box");
    return new Sketch(
        across.isPresent()
            ? grouping.titleBy(y.title(), across.get())
            : grouping.title("distribution", y.title()),
        part ->
            new Bars(
                shown.names(),
                shown.users(),
                y.axis(log),
                grouping.series(part, (label, own) -> boxes(label, shown.split(own), y, log)),
                false));
  }

  /** Tukey's: whiskers reach the last value within one and a half lengths of the box. */
  private static Bars.Series boxes(Message label, int[][] cells, Variable y, boolean log) {
    double[][] numbers = new double[5][cells.length];
    Arrays.stream(numbers).forEach(row -> Arrays.fill(row, Double.NaN));
    Ints.Builder owners = new Ints.Builder();
    Doubles.Builder outliers = new Doubles.Builder();
    for (int c = 0; c < cells.length; c++) {
      double[] sorted = y.stream(cells[c]).sorted().toArray();
      if (sorted.length == 0) {
        continue;
      }
      double lower = Summary.quantile(sorted, 0.25);
      double upper = Summary.quantile(sorted, 0.75);
      boolean ratios = log && lower > 0;
      double least = ratios ? lower / Math.pow(upper / lower, 1.5) : lower - 1.5 * (upper - lower);
      double most = ratios ? upper * Math.pow(upper / lower, 1.5) : upper + 1.5 * (upper - lower);
      int first = (int) Arrays.stream(sorted).takeWhile(value -> value < least).count();
      int end = (int) Arrays.stream(sorted).takeWhile(value -> value <= most).count();
      numbers[0][c] = Math.min(lower, sorted[first]);
      numbers[1][c] = lower;
      numbers[2][c] = Summary.quantile(sorted, 0.5);
      numbers[3][c] = upper;
      numbers[4][c] = Math.max(upper, sorted[end - 1]);
      IntToDoubleFunction position =
          i -> ratios ? Math.log(Math.max(sorted[i], Double.MIN_NORMAL)) : sorted[i];
      for (int i :
          IntStream.concat(apart(position, 0, first), apart(position, end, sorted.length))
              .toArray()) {
        owners.add(c);
        outliers.add(sorted[i]);
      }
    }
    return new Bars.Series(
        label,
        Doubles.of(numbers[2]),
        Doubles.missing(cells.length),
        new Bounds(Doubles.of(numbers[0]), Doubles.of(numbers[4])),
        new Bars.Boxes(
            Doubles.of(numbers[1]),
            Doubles.of(numbers[3]),
            Doubles.generate(cells.length, c -> cells[c].length),
            owners.build(),
            outliers.build()));
  }

  /**
   * Of some rising positions, the first, the last and those that can be told from the one before.
   */
  private static IntStream apart(IntToDoubleFunction position, int from, int to) {
    IntStream.Builder kept = IntStream.builder();
    for (int i = from, last = from; i < to; i++) {
      double gap = (position.applyAsDouble(to - 1) - position.applyAsDouble(from)) / MOST_OUTLIERS;
      if (to - from <= MOST_OUTLIERS
          || i == from
          || i == to - 1
          || position.applyAsDouble(i) - position.applyAsDouble(last) > gap) {
        kept.add(i);
        last = i;
      }
    }
    return kept.build();
  }
}

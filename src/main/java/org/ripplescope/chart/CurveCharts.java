package org.ripplescope.chart;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ripplescope.chart.ChartOptions.Kind;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Ccdf;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Chart.Mark;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** Lines, areas, histograms and CCDFs: a quantity along numbers or times. */
final class CurveCharts {
  private static final int MOST_PLACES = 200;
  private static final int MOST_COLUMNS = 80;
  private static final int MOST_MARKED = 20;

  /** A mean or a median of fewer rows has an interval that drowns the line. */
  private static final int ROWS_TO_A_MEAN = 10;

  private static final int FEWEST_PLACES = 12;

  /** A table with no more values of x than this, each in one row, is drawn as it is. */
  private static final int MOST_STACKED = 20_000;

  private CurveCharts() {}

  static Sketch curves(ChartRows chart, Variable x, Optional<Variable> y, Classes panels) {
    Kind kind = chart.options.get(ChartOptions.KIND);
    boolean log = chart.onLog(ChartOptions.X_SCALE, x);
    Grouping grouping = Grouping.of(chart, chart.variable(ChartOptions.GROUP), panels);
    boolean binned =
        kind == Kind.HISTOGRAM
            || chart.options.get(ChartOptions.BINS).isPresent()
            || (x.clock().isPresent() && chart.options.get(ChartOptions.STEP) != Period.AUTO);
    Quantity quantity =
        Quantity.of(
            chart,
            y,
            kind == Kind.LINE ? Summary.MEAN : Summary.SUM,
            () ->
                !binned
                    && chart.single(
                        row -> Double.doubleToLongBits(x.value(row) + 0.0),
                        grouping.groups(),
                        panels));
    Summary summary = quantity.summary();
    if (kind != Kind.LINE
        && grouping.groups().size() > 1
        && (summary == Summary.MEAN || summary == Summary.MEDIAN)) {
      throw InputException.of("chart.error.stacked", Names.of(kind), Names.of(summary));
    }
    Optional<double[]> places =
        binned || summary == Summary.COUNT
            ? Optional.empty()
            : x.distinct(chart.rows(), summary == Summary.NONE ? MOST_STACKED : MOST_PLACES);
    Message label = quantity.name();
    BiFunction<Message, int[], Chart.Series> series;
    if (kind == Kind.LINE && summary == Summary.NONE) {
      series = (name, rows) -> asGiven(name, rows, x, quantity);
    } else if (places.isPresent()) {
      Classes classes = Classes.ofValues(x, places.get());
      series = (name, rows) -> along(name, kind, places.get(), classes.split(rows), quantity);
    } else if (summary == Summary.NONE) {
      throw InputException.of("chart.error.too-many", MOST_STACKED);
    } else {
      int most = kind == Kind.HISTOGRAM ? MOST_COLUMNS : MOST_PLACES;
      int filled =
          chart.rows().length / (ROWS_TO_A_MEAN * grouping.groups().size() * panels.size());
      Bins bins =
          chart.bins(x, log, summary.additive() ? most : Math.clamp(filled, FEWEST_PLACES, most));
      Classes classes = Classes.ofBins(x, bins);
      double[] middles =
          IntStream.range(0, bins.size()).mapToDouble(b -> bins.place(b, log)).toArray();
      series =
          (name, rows) ->
              kind == Kind.HISTOGRAM
                  ? columns(name, bins, log, quantity.in(classes.split(rows)).values())
                  : along(name, kind, middles, classes.split(rows), quantity);
      if (bins.period() != Period.AUTO && summary.additive()) {
        label = Message.of("chart.per." + Names.of(bins.period()), label);
      }
    }
    boolean upLog = chart.log(ChartOptions.Y_SCALE, false);
    Axis up =
        kind == Kind.LINE
            ? quantity.axis(label, upLog)
            : upLog ? Axis.log(label) : Axis.linear(label);
    Axis fromZero = summary == Summary.COUNT && !upLog ? up.between(0, Double.NaN) : up;
    BiFunction<Message, int[], Chart.Series> each = series;
    return new Sketch(
        x.clock().isPresent()
            ? grouping.title("over-time", quantity.name())
            : kind == Kind.HISTOGRAM && summary == Summary.COUNT
                ? grouping.title("distribution", x.title())
                : grouping.titleBy(quantity.name(), x),
        part -> new Chart(x.axis(log), fromZero, grouping.series(part, each)));
  }

  static Sketch ccdf(ChartRows chart, Variable x, Classes panels) {
    Grouping grouping = Grouping.of(chart, chart.variable(ChartOptions.GROUP), panels);
    // Zeros count in every share, so a log axis loses none of them.
    boolean log = x.clock().isEmpty() && chart.log(ChartOptions.X_SCALE, x.heavy(chart.rows(), 1));
    Axis up =
        chart.log(ChartOptions.Y_SCALE, log)
            ? Axis.log("chart.axis.ccdf")
            : Axis.linear("chart.axis.ccdf").between(0, 1);
    chart.note("ccdf");
    return new Sketch(
        grouping.title("distribution", x.title()),
        part ->
            new Chart(
                x.axis(log),
                up,
                grouping.series(
                    part, (label, rows) -> Ccdf.series(label, x.stream(rows).toArray()))));
  }

  private static Chart.Series asGiven(Message label, int[] rows, Variable x, Quantity quantity) {
    int[] sorted = rows.clone();
    IntArrays.mergeSort(sorted, (a, b) -> Double.compare(x.value(a), x.value(b)));
    int[][] cells = Arrays.stream(sorted).mapToObj(row -> new int[] {row}).toArray(int[][]::new);
    return along(label, Kind.LINE, x.values(sorted).toArray(), cells, quantity);
  }

  /** Where there is no row, a count or a sum is zero and anything else has no point. */
  private static Chart.Series along(
      Message label, Kind kind, double[] places, int[][] cells, Quantity quantity) {
    boolean absent = Arrays.stream(cells).allMatch(rows -> rows.length == 0);
    int[] kept =
        IntStream.range(0, absent ? 0 : cells.length)
            .filter(
                c ->
                    cells[c].length > 0
                        || quantity.summary().additive()
                        || (kind == Kind.AREA && quantity.summary() == Summary.NONE))
            .toArray();
    Quantity.Values values =
        quantity.in(Arrays.stream(kept).mapToObj(c -> cells[c]).toArray(int[][]::new));
    return new Chart.Series(
        label,
        kind == Kind.AREA ? Mark.AREA : places.length <= MOST_MARKED ? Mark.ERROR_BARS : Mark.LINE,
        Doubles.of(places).select(kept),
        values.values(),
        values.spread(),
        values.bounds(),
        null);
  }

  /** A bin of one whole number is centred on it. */
  private static Chart.Series columns(Message label, Bins bins, boolean log, Doubles values) {
    double[] edges = bins.edges();
    double shift = bins.whole() && !log && edges[1] - edges[0] == 1 ? 0.5 : 0;
    return Chart.Series.of(
        label,
        Mark.COLUMNS,
        Doubles.generate(edges.length, i -> edges[i] - shift),
        Doubles.padded(values.toArray(), edges.length));
  }
}

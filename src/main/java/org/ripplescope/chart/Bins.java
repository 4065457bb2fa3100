package org.ripplescope.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Column;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * Adjoining ranges of a column. Each holds its lower edge and not its upper; the last holds both.
 *
 * @param period of the calendar, if the bins are such; otherwise {@link Period#AUTO}
 * @param whole whether the values and the edges are all whole numbers
 */
record Bins(double[] edges, Period period, boolean whole, IntFunction<Message> labels) {
  private static final int MOST_PERIODS = 20_000;

  /**
   * Periods of the calendar: the given one, or else the shortest that needs at most {@code most}.
   */
  static Bins calendar(DoubleSummaryStatistics range, Clock clock, Period given, int most) {
    double span = range.getMax() - range.getMin();
    Period period =
        given != Period.AUTO
            ? given
            : Arrays.stream(Period.values())
                .filter(each -> each != Period.AUTO && each.seconds() * most >= span)
                .findFirst()
                .orElse(Period.YEAR);
    if (span / period.seconds() > MOST_PERIODS) {
      throw InputException.of("chart.error.periods", Names.of(period), MOST_PERIODS);
    }
    List<ZonedDateTime> starts =
        new ArrayList<>(List.of(period.start(clock.local(range.getMin()))));
    while (starts.getLast().toEpochSecond() <= range.getMax()) {
      starts.add(period.next(starts.getLast()));
    }
    return new Bins(
        starts.stream().mapToDouble(ZonedDateTime::toEpochSecond).toArray(),
        period,
        false,
        bin -> Message.text(period.name(starts.get(bin))).marked(Message.Mark.IMPERSONAL));
  }

  /**
   * Exactly {@code count} bins from the least value to the greatest, equally wide on their scale.
   */
  static Bins even(DoubleSummaryStatistics range, boolean logarithmic, int count) {
    double from = range.getMin();
    double to = range.getMax() > from ? range.getMax() : from + Math.max(1, Math.abs(from));
    double[] edges = new double[count + 1];
    Arrays.setAll(
        edges,
        i ->
            tidy(
                logarithmic
                    ? from * Math.pow(to / from, (double) i / count)
                    : from + (to - from) * i / count));
    edges[0] = from;
    edges[count] = to;
    return of(edges, false);
  }

  /** At most about {@code count} bins with round edges. */
  static Bins round(DoubleSummaryStatistics range, boolean logarithmic, boolean whole, int count) {
    double span = range.getMax() - range.getMin();
    if (logarithmic) {
      double decades = Math.log10(range.getMax() / range.getMin());
      int each = (int) Math.clamp(count / Math.max(decades, 0.1), 1, 50);
      DoubleStream edges =
          IntStream.rangeClosed(
                  (int) Math.floor(Math.log10(range.getMin()) * each),
                  (int) Math.floor(Math.log10(range.getMax()) * each) + 1)
              .mapToDouble(i -> tidy(Math.pow(10, (double) i / each)));
      return of((whole ? edges.map(Math::ceil).distinct() : edges).toArray(), whole);
    }
    double least =
        Math.max(span > 0 ? span / count : 1, whole ? 1 : 1e-9 * Math.abs(range.getMax()));
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double width =
        power
            * DoubleStream.of(1, 2, 5, 10).filter(digit -> digit * power >= least).min().orElse(10);
    double first = Math.floor(tidy(range.getMin() / width));
    double last = tidy(range.getMax() / width);
    // A share of exactly 1 belongs in the last bin, but a count of 10 in one of its own.
    double[] edges =
        new double[1 + (int) Math.max(1, (whole ? Math.floor(last) + 1 : Math.ceil(last)) - first)];
    Arrays.setAll(edges, i -> tidy((first + i) * width));
    return of(edges, whole);
  }

  /** Classes of about equal count. */
  static Bins quantiles(double[] sorted, boolean whole, int count) {
    double most = sorted[sorted.length - 1];
    DoubleStream starts =
        IntStream.range(0, count)
            .mapToDouble(c -> sorted[(int) ((long) c * sorted.length / count)])
            .distinct();
    return of(
        DoubleStream.concat(starts, DoubleStream.of(whole ? most + 1 : most)).toArray(), whole);
  }

  private static Bins of(double[] edges, boolean whole) {
    return new Bins(
        edges,
        Period.AUTO,
        whole,
        bin -> {
          double to = edges[bin + 1] - (whole ? 1 : 0);
          return to == edges[bin]
              ? Column.Numbers.quantity(to)
              : Message.of(
                      "chart.range",
                      Column.Numbers.readable(edges[bin]),
                      Column.Numbers.readable(to))
                  .marked(Message.Mark.IMPERSONAL);
        });
  }

  /** Without the rounding that would put 0.3 below the edge 3 × 0.1. */
  private static double tidy(double value) {
    return new BigDecimal(value, new MathContext(14)).doubleValue();
  }

  int size() {
    return edges.length - 1;
  }

  int holding(double value) {
    int at = Arrays.binarySearch(edges, value + 0.0);
    return Math.clamp(at >= 0 ? at : -at - 2, 0, size() - 1);
  }

  /** Where a point stands for a bin: at the start of a period, or else amid its values. */
  double place(int bin, boolean logarithmic) {
    double to = edges[bin + 1] - (whole ? 1 : 0);
    return period != Period.AUTO
        ? edges[bin]
        : logarithmic ? Math.sqrt(edges[bin] * to) : (edges[bin] + to) / 2;
  }
}

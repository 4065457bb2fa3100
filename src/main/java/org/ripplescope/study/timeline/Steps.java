package org.ripplescope.study.timeline;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The steps that hold a dataset's activity. A few reposts come years after the rest, so figures
 * show only a main period, and the step is fitted to that.
 */
final class Steps {
  static final int MOST = 100_000;

  private static final int FEWEST_FITTING = 24;
  private static final int MOST_FITTING = 400;

  /** With more steps than this, the empty ones outside the main period are left out. */
  private static final int MOST_FILLED = 5000;

  final Grid grid;
  final Clock clock;

  /** In order, and not to be changed. */
  final double[] starts;

  /** The main period: its first step, and the one after its last. */
  final int from;

  final int to;

  /** The times of the first and the last row of the main period. */
  private record Period(double first, double last) {
    /**
     * From the 1st to the 95th percentile, with twice that length before it. After it comes all the
     * rest if that is no longer, and else a quarter of the length.
     */
    static Period of(Activity activity) {
      Percentile percentile = new Percentile();
      percentile.setData(activity.knownTimes);
      double low = percentile.evaluate(1);
      double high = percentile.evaluate(95);
      double length = high > low ? high - low : Double.POSITIVE_INFINITY;
      double end = activity.last <= high + length ? activity.last : high + length / 4;
      DoubleSummaryStatistics within =
          Arrays.stream(activity.knownTimes)
              .filter(time -> time >= low - 2 * length && time <= end)
              .summaryStatistics();
      return new Period(within.getMin(), within.getMax());
    }
  }

  private Steps(Activity activity, Grid grid, Period main, int mostFilled) {
    this.grid = grid;
    clock = activity.clock();
    DoubleArrayList all = new DoubleArrayList();
    if ((activity.last - activity.first) / grid.length() <= mostFilled) {
      fill(all, activity.first, activity.last);
    } else {
      double begin = grid.floor(main.first, clock);
      occupied(all, activity, time -> time < begin);
      fill(all, main.first, main.last);
      double end = grid.next(all.topDouble(), clock);
      occupied(all, activity, time -> time >= end);
    }
    starts = all.toDoubleArray();
    from = Sorted.count(0, starts.length, step -> starts[step] <= main.first) - 1;
    to = Sorted.count(0, starts.length, step -> starts[step] <= main.last);
  }

  /** The shortest steps of which the main period has few enough to fill and to draw. */
  static Steps fitting(Activity activity) {
    Period main = Period.of(activity);
    int most = Math.clamp(activity.knownTimes.length, FEWEST_FITTING, MOST_FITTING);
    double least = (main.last - main.first) / most;
    Grid grid;
    if (activity.clock().dated()) {
      // Dates without a time of day would leave every shorter step empty but one a day.
      grid = CalendarStep.atLeast(Math.max(least, resolution(activity)));
    } else {
      boolean whole = Arrays.stream(activity.knownTimes).allMatch(time -> time == Math.rint(time));
      grid = Grid.Even.atLeast(whole || least == 0 ? Math.max(1, least) : least);
    }
    return new Steps(activity, grid, main, MOST_FILLED);
  }

  /** The steps that the user asks for. */
  static Steps of(Activity activity, Grid grid) {
    boolean few = (activity.last - activity.first) / grid.length() <= MOST_FITTING;
    Period main = few ? new Period(activity.first, activity.last) : Period.of(activity);
    double count = (main.last - main.first) / grid.length();
    if (count > MOST) {
      throw InputException.of("timeline.step.too-short", grid.label(), Math.ceil(count), MOST);
    }
    return new Steps(activity, grid, main, MOST);
  }

  /** A day or an hour, if nine in ten of the times are a whole number of them apart. */
  private static double resolution(Activity activity) {
    double[] times = activity.knownTimes;
    int stride = Math.ceilDiv(times.length, 1000);
    for (double unit : new double[] {Clock.DAY, CalendarStep.HOUR.length()}) {
      long[] whole =
          IntStream.iterate(stride, row -> row < times.length, row -> row + stride)
              .filter(row -> times[row] != times[row - stride])
              .mapToLong(row -> (times[row] - times[row - stride]) % unit == 0 ? 1 : 0)
              .toArray();
      if (whole.length > 0 && Arrays.stream(whole).sum() >= 0.9 * whole.length) {
        return unit;
      }
    }
    return 0;
  }

  private void fill(DoubleArrayList all, double first, double last) {
    for (double start = grid.floor(first, clock); start <= last; start = grid.next(start, clock)) {
      all.add(start);
    }
  }

  private void occupied(DoubleArrayList all, Activity activity, DoublePredicate outside) {
    double end = Double.NEGATIVE_INFINITY;
    for (double time : Arrays.stream(activity.knownTimes).filter(outside).sorted().toArray()) {
      if (time >= end) {
        all.add(grid.floor(time, clock));
        end = grid.next(all.topDouble(), clock);
      }
    }
  }

  int size() {
    return starts.length;
  }

  double end(int step) {
    return grid.next(starts[step], clock);
  }

  /** The main period's part of a value for each step. */
  double[] main(double[] values) {
    return Arrays.copyOfRange(values, from, to);
  }

  Axis axis() {
    Message label =
        clock.dated()
            ? Message.of("timeline.axis.time", clock.zoneName()).marked(Message.Mark.IMPERSONAL)
            : Message.of("timeline.axis.plain");
    return Axis.time(label, clock).between(starts[from], end(to - 1));
  }

  /** The main period's values as columns, which stack. */
  Chart.Series columns(Message label, double[] values) {
    return Chart.Series.of(
        label,
        Chart.Mark.COLUMNS,
        Doubles.generate(to - from + 1, i -> from + i < to ? starts[from + i] : end(to - 1)),
        Doubles.padded(main(values), to - from + 1));
  }

  /** The same as a line through the middle of each step. */
  Chart.Series line(Message label, double[] values) {
    return Chart.Series.of(
        label,
        Chart.Mark.LINE,
        Doubles.generate(to - from, i -> (starts[from + i] + end(from + i)) / 2),
        Doubles.of(main(values)));
  }

  /** A time for a sentence, as exact as these steps are. */
  Message say(double time) {
    String pattern = grid.length() < Clock.DAY ? "uuuu-MM-dd HH:mm" : "uuuu-MM-dd";
    String text =
        clock.dated()
            ? DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(clock.local(time))
            : clock.format(time);
    return Message.text(text).marked(Message.Mark.IMPERSONAL);
  }
}

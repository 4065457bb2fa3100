package org.ripplescope.study.overview;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;

/**
 * The figures that describe a dataset: how long and how large its cascades are, and its follower
 * counts.
 */
public final class Distributions {

  /**
   * A distribution with more distinct values than this is thinned; no screen or page shows more.
   */
  private static final int MOST_POINTS = 2000;

  private Distributions() {}

  /** The distributions that the dataset has the rows for. */
  public static List<Figure> of(Dataset data) {
    List<Figure> figures = new ArrayList<>();
    Cascades cascades = Cascades.of(data);
    if (cascades.events() > cascades.count()) {
      boolean days = data.clock().dated();
      figures.add(
          tail(
              "cascade-size",
              Message.of("report.cascade-size.x"),
              IntStream.range(0, cascades.count()).mapToDouble(cascades::size)));
      figures.add(
          tail(
              "cascade-duration",
              Message.of(days ? "report.cascade-duration.days" : "report.cascade-duration.units"),
              IntStream.range(0, cascades.count())
                  .mapToDouble(c -> cascades.duration(c) / (days ? Clock.DAY : 1))));
    }
    if (data.follows().size() > 0) {
      double[] followers = new double[data.users().size()];
      data.follows().followee().stream().forEach(user -> followers[user]++);
      figures.add(tail("followers", Message.of("report.followers.x"), Arrays.stream(followers)));
    }
    return figures;
  }

  /**
   * The share at or above each value. Unlike a histogram, it needs no bins and keeps a heavy tail.
   */
  private static Figure tail(String name, Message quantity, DoubleStream sample) {
    double[] sorted = sample.sorted().toArray();
    int[] steps =
        IntStream.range(0, sorted.length)
            .filter(i -> sorted[i] > 0 && (i == 0 || sorted[i] != sorted[i - 1]))
            .toArray();
    // Both ends of a log-log plot are stretched, so they keep every point.
    int stride = 1 + steps.length / MOST_POINTS;
    int ends = MOST_POINTS / 4;
    int[] shown =
        IntStream.range(0, steps.length)
            .filter(s -> s % stride == 0 || s < ends || s >= steps.length - ends)
            .map(s -> steps[s])
            .toArray();
    Message title = Message.of("report." + name);
    Chart.Series series =
        Chart.Series.of(
            title,
            Chart.Mark.POINTS,
            Doubles.generate(shown.length, i -> sorted[shown[i]]),
            Doubles.generate(
                shown.length, i -> (sorted.length - shown[i]) / (double) sorted.length));
    return new Figure(
        name,
        title,
        Message.of(
            "report." + name + ".caption",
            sorted.length,
            StatUtils.percentile(sorted, 50),
            sorted[sorted.length - 1]),
        new Chart(Axis.log(quantity), Axis.log("report." + name + ".y"), List.of(series)));
  }
}

package org.ripplescope.analysis.opinion;

import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;

/**
 * A weight that halves with every half-life before the newest post. What has no time is as old as
 * the oldest.
 *
 * @param halfLife in the units of the dataset's clock; infinite where nothing fades
 */
public record Recency(double oldest, double newest, double halfLife) {
  /** In days, or in time units on a relative scale. */
  public static final Option<Optional<Double>> HALF_LIFE =
      Option.of(
          "opinion.option.half-life-days",
          new Domain.WordOr<>("off", new Domain.Real(0, 1e9)),
          "off");

  /** Keeps a product of two weights above zero, so that nobody drops out of the ranking. */
  private static final double MOST_HALVINGS = 500;

  public static Recency of(Dataset data, Options options) {
    double days = options.get(HALF_LIFE).orElse(0.0);
    if (days == 0) {
      return new Recency(0, 0, Double.POSITIVE_INFINITY);
    }
    if (!possible(data)) {
      throw InputException.of("opinion.no-times");
    }
    Doubles times =
        data.posts().time().anyPresent() ? data.posts().time() : data.interactions().time();
    DoubleSummaryStatistics span = times.stream().filter(Double::isFinite).summaryStatistics();
    return new Recency(
        span.getMin(), span.getMax(), data.clock().dated() ? days * Clock.DAY : days);
  }

  public static boolean possible(Dataset data) {
    return data.posts().time().anyPresent() || data.interactions().time().anyPresent();
  }

  public boolean fades() {
    return Double.isFinite(halfLife);
  }

  public double weight(double time) {
    if (!fades()) {
      return 1;
    }
    double age = newest - (Double.isFinite(time) ? time : oldest);
    return Math.exp(-Math.log(2) * Math.clamp(age / halfLife, 0, MOST_HALVINGS));
  }
}

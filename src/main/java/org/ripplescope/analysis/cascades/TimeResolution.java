package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Cascades;

/** The time scale of cascades, so that no method needs to know what the clock counts. */
public final class TimeResolution {
  /** Delays serve for their percentiles, which so many give well. */
  private static final int MOST_DELAYS = 100_000;

  private TimeResolution() {}

  /** A short gap between two events: nine in ten of those above zero are longer. 1 if none is. */
  public static double tick(Cascades cascades) {
    return percentile(delays(cascades, false), 10);
  }

  /** For each repost, the time since its cascade's root, or else since the event before it. */
  public static double[] delays(Cascades cascades, boolean sinceRoot) {
    double[] delays = new double[cascades.reposts()];
    for (int c = 0, repost = 0; c < cascades.count(); c++) {
      for (int event = cascades.start(c) + 1; event < cascades.end(c); event++) {
        int earlier = sinceRoot ? cascades.start(c) : event - 1;
        delays[repost++] = cascades.time(event) - cascades.time(earlier);
      }
    }
    return delays;
  }

  /** All of the lengths, or evenly spaced ones where they are very many. */
  public static double[] sample(double[] lengths) {
    int stride = Math.max(1, Math.ceilDiv(lengths.length, MOST_DELAYS));
    double[] some = new double[Math.ceilDiv(lengths.length, stride)];
    Arrays.setAll(some, i -> lengths[i * stride]);
    return some;
  }

  /** Among the lengths above zero; 1 where there is none. */
  static double percentile(double[] lengths, double percent) {
    double[] positive = new double[lengths.length];
    int count = 0;
    for (double length : lengths) {
      positive[count] = length;
      count += length > 0 ? 1 : 0;
    }
    return count == 0 ? 1 : StatUtils.percentile(sample(Arrays.copyOf(positive, count)), percent);
  }
}

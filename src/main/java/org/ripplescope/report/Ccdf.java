package org.ripplescope.report;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Message;

/** Complementary cumulative distributions: the share of a sample at or above each value. */
public final class Ccdf {
  /** Of a step that is left out, in x and in the share, on linear and on log axes alike. */
  private static final double RESOLUTION = 1.0 / 500;

  private Ccdf() {}

  /**
   * Steps within Wilson's pointwise 95% band. Missing values do not count. Steps too small to see
   * are merged, and those that stay are exact.
   */
  public static Chart.Series series(Message label, double[] values) {
    double[] sorted = Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
    int n = sorted.length;
    int[] steps = steps(sorted);
    WilsonScoreInterval wilson = new WilsonScoreInterval();
    ConfidenceInterval[] band =
        Arrays.stream(steps)
            .mapToObj(below -> wilson.createInterval(n, n - below, 0.95))
            .toArray(ConfidenceInterval[]::new);
    return Chart.Series.of(
            label,
            Chart.Mark.STEPS_BEFORE,
            Doubles.generate(steps.length, i -> sorted[steps[i]]),
            Doubles.generate(steps.length, i -> (n - steps[i]) / (double) n))
        .within(
            Doubles.generate(steps.length, i -> band[i].getLowerBound()),
            Doubles.generate(steps.length, i -> Math.min(1, band[i].getUpperBound())));
  }

  /** The first place of each value that is kept. */
  private static int[] steps(double[] sorted) {
    int n = sorted.length;
    IntStream.Builder steps = IntStream.builder();
    for (int i = 0, kept = -1; i < n; i++) {
      if ((i == 0 || sorted[i] > sorted[i - 1])
          && (kept < 0
              || i - kept >= RESOLUTION * (n - kept)
              || sorted[i] - sorted[kept] >= RESOLUTION * (sorted[n - 1] - sorted[0])
              || (sorted[i] > 0 && sorted[i] > 1.5 * sorted[kept])
              || sorted[i] == sorted[n - 1])) {
        steps.add(i);
        kept = i;
      }
    }
    return steps.build().toArray();
  }
}

package org.ripplescope.analysis.recommend.blend;

import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.signals.Shortlist;

/**
 * The four terms in which the blend is linear, for each signal: z, its value as a share of the
 * user's largest; q = ln(1 + 50z) / ln 51, which lifts small values; and both times g = 1 / √(1 +
 * history), so that a newcomer's signals can weigh differently.
 */
record SignalTerms(float[] z, float[] q, float g) {
  static final int COUNT = 4;
  private static final double LIFT = 50;
  private static final int GRID = 2048;

  /** q on a grid of z. Interpolating is good to four decimals, and far quicker than a logarithm. */
  private static final double[] LIFTED =
      IntStream.rangeClosed(0, GRID + 1)
          .mapToDouble(i -> Math.log1p(LIFT * i / GRID) / Math.log1p(LIFT))
          .toArray();

  static SignalTerms of(Shortlist list, int signal) {
    float[] values = list.values()[signal];
    float peak = list.peaks()[signal];
    float[] z = new float[values.length];
    float[] q = new float[values.length];
    for (int i = 0; i < values.length && peak > 0; i++) {
      // The positive part, without a branch.
      z[i] = (values[i] + Math.abs(values[i])) / (2 * peak);
      int step = (int) (z[i] * GRID);
      q[i] = (float) (LIFTED[step] + (z[i] * GRID - step) * (LIFTED[step + 1] - LIFTED[step]));
    }
    return new SignalTerms(z, q, newness(list.experience()));
  }

  static float newness(double history) {
    return (float) (1 / Math.sqrt(1 + history));
  }

  /** Adds the weighted terms of a range of items to their scores. */
  void add(double[] weights, int at, int from, int to, double[] scores) {
    double linear = weights[at] + g * weights[at + 2];
    double lifted = weights[at + 1] + g * weights[at + 3];
    for (int i = from; i < to; i++) {
      scores[i] += linear * z[i] + lifted * q[i];
    }
  }
}

package org.ripplescope.analysis.cascades.fast;

import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.TimeResolution;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * How influence fades with the delay: a mixture of exponential densities. Each one can be carried
 * from event to event by a single product, which is what makes the model linear in time.
 *
 * @param rates descending
 * @param weights they sum to 1 in a LIS, and else to the reposts that a member draws
 */
public record DelayKernel(Doubles rates, Doubles weights) {
  static final int TERMS = 12;

  /** The ratio of the fastest rate to the slowest stays within these, for floats' sake. */
  private static final double NARROWEST = 100;

  private static final double WIDEST = 1e9;

  /** Past this exponent a term is zero, which also keeps slow subnormal numbers away. */
  private static final double FADED = 30;

  /** Equal weights on rates from the data's shortest delays to its longest, whatever the unit. */
  static DelayKernel spanning(Cascades cascades) {
    double shortest = TimeResolution.tick(cascades) / 2;
    double longest =
        IntStream.range(0, cascades.count()).mapToDouble(cascades::duration).max().orElse(0);
    double ratio = Math.clamp(longest / shortest, NARROWEST, WIDEST);
    double slowest = 1 / Math.max(longest, shortest * ratio);
    return new DelayKernel(
        Doubles.generate(TERMS, r -> slowest * Math.pow(ratio, 1 - r / (TERMS - 1.0))),
        Doubles.generate(TERMS, _ -> 1.0 / TERMS));
  }

  /** The share of term r that is left after this delay. */
  double decay(int r, double delay) {
    double exponent = rates.get(r) * delay;
    return exponent > FADED ? 0 : Math.exp(-exponent);
  }

  /**
   * For each of the times, each term's decay up to the next one of its cascade, or past the last to
   * {@code end}.
   *
   * @param start where each cascade's times start, and last their number
   */
  float[] decays(int[] start, double[] times, double end, Progress progress) {
    // Watching a moment past the end gives even the last events some exposure.
    double until = end + 1 / rates.get(0);
    float[] decay = new float[Math.multiplyExact(times.length, TERMS)];
    Parallel.forEach(
        start.length - 1,
        c -> {
          progress.checkCancelled();
          for (int i = start[c]; i < start[c + 1]; i++) {
            double next = i + 1 < start[c + 1] ? times[i + 1] : until;
            for (int r = 0; r < TERMS; r++) {
              decay[i * TERMS + r] = (float) decay(r, next - times[i]);
            }
          }
        });
    return decay;
  }

  /** The density of term r at no delay. */
  double peak(int r) {
    return weights.get(r) * rates.get(r);
  }

  double density(double delay) {
    double sum = 0;
    for (int r = 0; r < TERMS; r++) {
      sum += peak(r) * decay(r, delay);
    }
    return sum;
  }

  /** The integral of the density up to this delay. */
  double spent(double delay) {
    double sum = 0;
    for (int r = 0; r < TERMS; r++) {
      sum += weights.get(r) * (1 - decay(r, delay));
    }
    return sum;
  }
}

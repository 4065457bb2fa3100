package org.ripplescope.analysis.cascades.fast;

import java.util.stream.IntStream;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;

/**
 * The delays from known parents to their reposts. They bear only on the kernel, so a fine histogram
 * stands for them and a pass need not visit each.
 */
final class KnownDelays {
  private static final int BINS_PER_E = 64;
  private static final int BINS = 32 * BINS_PER_E;

  private final double[] counts = new double[BINS];
  private final double[] sums = new double[BINS];

  /** {@code fastest} is the kernel's highest rate. */
  KnownDelays(Cascades cascades, double fastest) {
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      for (int event = root + 1; event < cascades.end(c); event++) {
        if (cascades.parent(event) != Ints.MISSING) {
          double delay = cascades.time(event) - cascades.time(root + cascades.parent(event));
          int bin = Math.min(BINS - 1, (int) (BINS_PER_E * Math.log1p(delay * fastest)));
          counts[bin]++;
          sums[bin] += delay;
        }
      }
    }
  }

  /** The sum of the logs of the delays' densities, in units of the fastest rate. */
  double logDensity(DelayKernel kernel) {
    return used()
        .mapToDouble(
            bin -> counts[bin] * Math.log(kernel.density(delay(bin)) / kernel.rates().get(0)))
        .sum();
  }

  /** How many of the reposts are expected to come from term r. */
  double events(DelayKernel kernel, int r) {
    return used()
        .mapToDouble(
            bin ->
                counts[bin]
                    * kernel.peak(r)
                    * kernel.decay(r, delay(bin))
                    / kernel.density(delay(bin)))
        .sum();
  }

  private IntStream used() {
    return IntStream.range(0, BINS).filter(bin -> counts[bin] > 0);
  }

  private double delay(int bin) {
    return sums[bin] / counts[bin];
  }
}

package org.ripplescope.analysis.drivers.views;

import java.util.List;
import java.util.Locale;
import java.util.function.IntToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;

/** Users counted by their activation, in tenths. */
public final class Histograms {
  public static final int BINS = 10;
  public static final Texts RANGES =
      Texts.generate(
          BINS,
          bin -> String.format(Locale.ROOT, "%.1f–%.1f", (double) bin / BINS, (bin + 1.0) / BINS));

  private Histograms() {}

  static Doubles of(int users, IntToDoubleFunction activation) {
    double[] counts = new double[BINS];
    for (int user = 0; user < users; user++) {
      // A float such as 0.7 lies just below its decimal, and belongs in the bin above.
      counts[Math.min(BINS - 1, (int) (BINS * activation.applyAsDouble(user) + 1e-6))]++;
    }
    return Doubles.of(counts);
  }

  static Bars bars(List<Bars.Series> series) {
    return Bars.of(RANGES, users(), series);
  }

  /** Most users are in the lowest bin, which would dwarf the others on a linear axis. */
  public static Axis users() {
    return Axis.log("drivers.axis.users");
  }
}

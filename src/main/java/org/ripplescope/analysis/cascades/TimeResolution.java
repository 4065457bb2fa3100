package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import org.apache.commons.math3.stat.StatUtils;
import org.ripplescope.data.Cascades;

/** The time scale of cascades, so that no method needs to know what the clock counts. */
public final class TimeResolution {
  private TimeResolution() {}

  /** A short gap between two events: nine in ten of those above zero are longer. 1 if none is. */
  public static double tick(Cascades cascades) {
    DoubleArrayList gaps = new DoubleArrayList();
    for (int c = 0; c < cascades.count(); c++) {
      for (int event = cascades.start(c) + 1; event < cascades.end(c); event++) {
        if (cascades.time(event) > cascades.time(event - 1)) {
          gaps.add(cascades.time(event) - cascades.time(event - 1));
        }
      }
    }
    return gaps.isEmpty() ? 1 : StatUtils.percentile(gaps.toDoubleArray(), 10);
  }
}

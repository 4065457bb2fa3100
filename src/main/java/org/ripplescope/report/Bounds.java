package org.ripplescope.report;

import org.ripplescope.data.Doubles;

/** The 95% intervals of a column or a series; missing where a value has none. */
public record Bounds(Doubles low, Doubles high) {
  public boolean has(int row) {
    return low.has(row) && high.has(row);
  }

  public Bounds select(int[] rows) {
    return new Bounds(low.select(rows), high.select(rows));
  }
}

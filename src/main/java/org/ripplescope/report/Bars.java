package org.ripplescope.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;

/**
 * Horizontal bars, the first category on top.
 *
 * @param users the user id behind each category; missing where a category is not a user
 */
public record Bars(Texts categories, Texts users, Axis value, List<Series> series, boolean stacked)
    implements Plot {
  public Bars {
    series = List.copyOf(series);
  }

  /** One value for each category, with a whisker over its bounds or else its spread, if any. */
  public record Series(Message label, Doubles values, Doubles spread, @Nullable Bounds bounds) {
    public Series(Message label, Doubles values, Doubles spread) {
      this(label, values, spread, null);
    }

    /** The end of a whisker, on the side of this sign; NaN where there is none. */
    public double whisker(int row, int side) {
      return bounds == null
          ? values.get(row) + side * spread.get(row)
          : (side < 0 ? bounds.low() : bounds.high()).get(row);
    }
  }
}

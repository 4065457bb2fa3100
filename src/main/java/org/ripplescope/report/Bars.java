package org.ripplescope.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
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

  /** A bar, or a group of bars, for each of these users. */
  public static Bars of(Users users, int[] rows, Axis value, List<Series> series) {
    return new Bars(users.labels(rows), users.id().select(rows), value, series, false);
  }

  /** The same for categories that are no users. */
  public static Bars of(Texts categories, Axis value, List<Series> series) {
    return new Bars(categories, Texts.missing(categories.size()), value, series, false);
  }

  /** With the series end to end. */
  public Bars stack() {
    return new Bars(categories, users, value, series, true);
  }

  /**
   * The quartiles that make bars into boxes around their values, which are then medians.
   *
   * @param rows how many values each box stands for
   * @param owners the category of each outlier
   */
  public record Boxes(Doubles lower, Doubles upper, Doubles rows, Ints owners, Doubles outliers) {}

  /** One value for each category, with a whisker over its bounds or else its spread, if any. */
  public record Series(
      Message label,
      Doubles values,
      Doubles spread,
      @Nullable Bounds bounds,
      @Nullable Boxes boxes) {
    public Series(Message label, Doubles values, Doubles spread, @Nullable Bounds bounds) {
      this(label, values, spread, bounds, null);
    }

    public Series(Message label, Doubles values, Doubles spread) {
      this(label, values, spread, null);
    }

    /** Without whiskers. */
    public static Series of(Message label, Doubles values) {
      return new Series(label, values, Doubles.missing(values.size()));
    }

    /** A column of numbers, with its uncertainty. */
    public static Series of(Message label, Column.Numbers column) {
      return new Series(label, column.values(), column.spread(), column.bounds());
    }

    public Series labelled(Message other) {
      return new Series(other, values, spread, bounds, boxes);
    }

    /** The end of a whisker, on the side of this sign; NaN where there is none. */
    public double whisker(int row, int side) {
      return bounds == null
          ? values.get(row) + side * spread.get(row)
          : (side < 0 ? bounds.low() : bounds.high()).get(row);
    }
  }
}

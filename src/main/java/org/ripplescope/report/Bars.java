package org.ripplescope.report;

import java.util.List;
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

  /** One value for each category, with a whisker where {@code spread} is not missing. */
  public record Series(Message label, Doubles values, Doubles spread) {}
}

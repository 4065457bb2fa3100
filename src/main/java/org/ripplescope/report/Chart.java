package org.ripplescope.report;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Message;

/** Lines and points over two numeric axes. */
public record Chart(Axis x, Axis y, List<Series> series) implements Plot {
  public Chart {
    series = List.copyOf(series);
  }

  /** One line over the steps from 1 up, such as the loss in each pass of a fit. */
  public static Chart bySteps(String stepKey, String valueKey, Doubles values) {
    Doubles steps = Doubles.generate(values.size(), step -> step + 1);
    return new Chart(
        Axis.linear(stepKey),
        Axis.linear(valueKey),
        List.of(Series.of(Message.of(valueKey), Mark.LINE, steps, values)));
  }

  /** How a series is drawn. */
  public enum Mark {
    LINE,
    /** A grey dashed line for reference, such as chance. */
    GUIDE,
    POINTS,
    /** Points joined by a line, with whiskers of one spread either way. */
    ERROR_BARS,
    /** A line within a shaded band of one spread either way. */
    ERROR_BAND
  }

  /** Points in drawing order; {@code spread} is missing unless the mark shows errors. */
  public record Series(Message label, Mark mark, Doubles x, Doubles y, Doubles spread) {
    public static Series of(Message label, Mark mark, Doubles x, Doubles y) {
      return new Series(label, mark, x, y, Doubles.missing(x.size()));
    }

    /** The guide from (0, 0) to (1, 1). */
    public static Series diagonal(String key) {
      return of(Message.of(key), Mark.GUIDE, Doubles.of(0, 1), Doubles.of(0, 1));
    }
  }
}

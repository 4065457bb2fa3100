package org.ripplescope.report;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Message;

/** Lines and points over two numeric axes. */
public record Chart(Axis x, Axis y, List<Series> series) implements Plot {
  public Chart {
    series = List.copyOf(series);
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
  }
}

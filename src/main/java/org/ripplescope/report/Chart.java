package org.ripplescope.report;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.task.Message;

/** Lines, areas and points over two numeric axes. */
public record Chart(Axis x, Axis y, List<Series> series, List<Annotation> annotations)
    implements Plot {
  public Chart {
    series = List.copyOf(series);
    // Older files have none.
    annotations = List.copyOf(Objects.requireNonNullElse(annotations, List.of()));
  }

  public Chart(Axis x, Axis y, List<Series> series) {
    this(x, y, series, List.of());
  }

  /** One line over the steps from 1 up, such as the loss in each pass of a fit. */
  public static Chart bySteps(String stepKey, String valueKey, Doubles values) {
    Doubles steps = Doubles.generate(values.size(), step -> step + 1);
    return new Chart(
        Axis.linear(stepKey),
        Axis.linear(valueKey),
        List.of(Series.of(Message.of(valueKey), Mark.LINE, steps, values)));
  }

  /** Whether it has the {@link Series#diagonal}, which must rise at 45 degrees to be read. */
  public boolean square() {
    Doubles ends = Doubles.of(0, 1);
    return series.stream()
        .anyMatch(s -> s.mark == Mark.GUIDE && s.x.equals(ends) && s.y.equals(ends));
  }

  public Chart withAxes(Axis across, Axis up) {
    return new Chart(across, up, series, annotations);
  }

  /** How a series is drawn. Any line or steps with a spread or bounds lie in a shaded band. */
  public enum Mark {
    LINE,
    /** A grey dashed line for reference, such as chance. */
    GUIDE,
    POINTS,
    /** Points joined by a line, with whiskers. */
    ERROR_BARS,
    /** A line within a shaded band. */
    ERROR_BAND,
    /** Each value holds until the next x, as a running total does. */
    STEPS,
    /** Each value holds since the previous x, as the share at or above x does. */
    STEPS_BEFORE,
    /** Filled down to zero, or to the areas before it that have the same x. */
    AREA,
    /**
     * Stacked likewise, each value filling the bin from its x to the next. The last bin is as wide
     * as the one before it, unless a further x without a value closes it.
     */
    COLUMNS;

    public boolean stacked() {
      return this == AREA || this == COLUMNS;
    }
  }

  /**
   * Points in drawing order. Whiskers and bands cover the bounds, or else one spread either way.
   *
   * @param fit a line through the points, which is drawn and hidden with them
   */
  public record Series(
      Message label,
      Mark mark,
      Doubles x,
      Doubles y,
      Doubles spread,
      @Nullable Bounds bounds,
      @Nullable Series fit) {
    public Series(Message label, Mark mark, Doubles x, Doubles y, Doubles spread) {
      this(label, mark, x, y, spread, null, null);
    }

    public static Series of(Message label, Mark mark, Doubles x, Doubles y) {
      return new Series(label, mark, x, y, Doubles.missing(x.size()));
    }

    /** The guide from (0, 0) to (1, 1). */
    public static Series diagonal(String key) {
      return of(Message.of(key), Mark.GUIDE, Doubles.of(0, 1), Doubles.of(0, 1));
    }

    public Series within(Doubles low, Doubles high) {
      return new Series(label, mark, x, y, spread, new Bounds(low, high), fit);
    }

    public Series labelled(Message other) {
      return new Series(other, mark, x, y, spread, bounds, fit);
    }

    public Series fitted(Series line) {
      return new Series(label, mark, x, y, spread, bounds, line);
    }

    /** Whether any point has a whisker or a band. */
    public boolean uncertain() {
      return bounds == null ? spread.anyPresent() : bounds.low().anyPresent();
    }

    /** The end of a whisker, on the side of this sign; NaN where there is none. */
    public double whisker(int row, int side) {
      return bounds == null
          ? y.get(row) + side * spread.get(row)
          : (side < 0 ? bounds.low() : bounds.high()).get(row);
    }
  }
}

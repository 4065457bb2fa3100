package org.ripplescope.report;

/** A value with its 95% interval. The bounds are NaN where there are too few cases for one. */
public record Interval(double value, double low, double high) {
  public static Interval around(double value, double margin) {
    return new Interval(value, value - margin, value + margin);
  }

  public static Interval unbounded(double value) {
    return around(value, Double.NaN);
  }

  public boolean bounded() {
    return !Double.isNaN(low) && !Double.isNaN(high);
  }

  /** Half the width. */
  public double margin() {
    return (high - low) / 2;
  }

  /** For a measure that cannot leave this range. */
  public Interval within(double least, double most) {
    return new Interval(value, Math.max(low, least), Math.min(high, most));
  }
}

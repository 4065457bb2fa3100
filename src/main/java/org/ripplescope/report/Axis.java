package org.ripplescope.report;

import org.ripplescope.task.Message;

/** A numeric axis or colour scale. A bound that is NaN follows the data. */
public record Axis(Message label, boolean logarithmic, double min, double max) {
  public static Axis linear(Message label) {
    return new Axis(label, false, Double.NaN, Double.NaN);
  }

  /** The same, labelled by a message. */
  public static Axis linear(String key, Object... args) {
    return linear(Message.of(key, args));
  }

  public static Axis log(String key, Object... args) {
    return log(Message.of(key, args));
  }

  /** Values at or below zero are not drawn. */
  public static Axis log(Message label) {
    return new Axis(label, true, Double.NaN, Double.NaN);
  }

  public Axis between(double from, double to) {
    return new Axis(label, logarithmic, from, to);
  }
}

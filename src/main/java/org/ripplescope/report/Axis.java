package org.ripplescope.report;

import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.task.Message;

/**
 * A numeric axis or colour scale. A bound that is NaN follows the data.
 *
 * @param clock that of its values if they are dates
 */
public record Axis(
    Message label, boolean logarithmic, double min, double max, @Nullable Clock clock) {
  public Axis(Message label, boolean logarithmic, double min, double max) {
    this(label, logarithmic, min, max, null);
  }

  public static Axis linear(Message label) {
    return new Axis(label, false, Double.NaN, Double.NaN);
  }

  /** Values at or below zero are not drawn. */
  public static Axis log(Message label) {
    return new Axis(label, true, Double.NaN, Double.NaN);
  }

  /** The same, labelled by a message. */
  public static Axis linear(String key, Object... args) {
    return linear(Message.of(key, args));
  }

  public static Axis log(String key, Object... args) {
    return log(Message.of(key, args));
  }

  /** Ticks at round dates, or at plain numbers on a relative clock. */
  public static Axis time(Message label, Clock clock) {
    return new Axis(label, false, Double.NaN, Double.NaN, clock.dated() ? clock : null);
  }

  public Axis between(double from, double to) {
    return new Axis(label, logarithmic, from, to, clock);
  }

  public Axis labelled(Message other) {
    return new Axis(other, logarithmic, min, max, clock);
  }
}

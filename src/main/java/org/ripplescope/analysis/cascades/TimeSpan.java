package org.ripplescope.analysis.cascades;

import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Units;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** A unit in which a length of time reads well. */
public enum TimeSpan {
  /** Whatever a relative clock counts. */
  UNITS(1),
  SECONDS(1),
  MINUTES(60),
  HOURS(3600),
  DAYS(86_400);

  private final double length;

  TimeSpan(double length) {
    this.length = length;
  }

  /** The largest unit of which {@code time} holds at least three. */
  public static TimeSpan suiting(Clock clock, double time) {
    return !clock.dated()
        ? UNITS
        : Stream.of(DAYS, HOURS, MINUTES)
            .filter(unit -> unit.count(time) >= 3)
            .findFirst()
            .orElse(SECONDS);
  }

  /** Such as "51.25 minutes". */
  public static Message describe(Clock clock, double time) {
    TimeSpan unit = suiting(clock, time);
    return Units.count(unit.count(time), unit.label());
  }

  public double count(double time) {
    return time / length;
  }

  public Message label() {
    return Message.of("diffusion.unit." + Names.of(this));
  }
}

package org.ripplescope.data;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

/**
 * What the times of a dataset count, and where they are read off.
 *
 * @param dated whether they are seconds since 1970 UTC, and not plain numbers on a scale of the
 *     data's own
 * @param zone in which dates are shown, typed and exported; the stored seconds do not depend on it
 */
public record Clock(boolean dated, ZoneId zone) {
  public static final Clock UTC = in(ZoneOffset.UTC);
  public static final Clock RELATIVE = new Clock(false, ZoneOffset.UTC);

  /** The length of a day on a dated clock. */
  public static final double DAY = 86_400;

  public Clock {
    zone = zone.normalized();
  }

  /** The dated clock of a zone. */
  public static Clock in(ZoneId zone) {
    return new Clock(true, zone);
  }

  /** Like {@code UTC+08:00} or {@code Asia/Shanghai}. */
  public String zoneName() {
    return zone.getId().replaceFirst("^Z$|^(?=[+-])", "UTC");
  }

  /** The date and the time of day in the zone, to the microsecond. */
  public ZonedDateTime local(double time) {
    return instant(time).atZone(zone);
  }

  /** ISO 8601 with the zone's offset, or the plain number; empty for a missing time. */
  public String format(double time) {
    if (Double.isNaN(time)) {
      return "";
    }
    if (!dated) {
      return time == (int) time
          ? Integer.toString((int) time)
          : BigDecimal.valueOf(time).stripTrailingZeros().toPlainString();
    }
    return zone.equals(ZoneOffset.UTC)
        ? instant(time).toString()
        : DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(local(time));
  }

  private static Instant instant(double time) {
    double seconds = Math.floor(time);
    return Instant.ofEpochSecond((long) seconds, Math.round((time - seconds) * 1e6) * 1000);
  }
}

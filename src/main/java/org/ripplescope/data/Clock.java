package org.ripplescope.data;

import java.math.BigDecimal;
import java.time.Instant;

/** What the times of a dataset count. */
public enum Clock {
  /** Seconds since 1970 UTC. */
  UNIX,
  /** Plain numbers on a scale of the data's own. */
  RELATIVE;

  /** The length of a day on the Unix clock. */
  public static final double DAY = 86_400;

  /** ISO 8601 in UTC (to the microsecond) or the plain number; empty for a missing time. */
  public String format(double time) {
    if (Double.isNaN(time)) {
      return "";
    }
    if (this == RELATIVE) {
      return time == (int) time
          ? Integer.toString((int) time)
          : BigDecimal.valueOf(time).stripTrailingZeros().toPlainString();
    }
    double seconds = Math.floor(time);
    return Instant.ofEpochSecond((long) seconds, Math.round((time - seconds) * 1e6) * 1000)
        .toString();
  }
}

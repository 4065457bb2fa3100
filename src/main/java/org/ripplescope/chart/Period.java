package org.ripplescope.chart;

import java.time.DayOfWeek;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.Locale;

/** A unit of the calendar, by which times are counted. Weeks start on Monday. */
public enum Period {
  AUTO(ChronoUnit.FOREVER, ""),
  MINUTE(ChronoUnit.MINUTES, "uuuu-MM-dd HH:mm"),
  HOUR(ChronoUnit.HOURS, "uuuu-MM-dd HH:mm"),
  DAY(ChronoUnit.DAYS, "uuuu-MM-dd"),
  WEEK(ChronoUnit.WEEKS, "uuuu-MM-dd"),
  MONTH(ChronoUnit.MONTHS, "uuuu-MM"),
  QUARTER(IsoFields.QUARTER_YEARS, "uuuu QQQ"),
  YEAR(ChronoUnit.YEARS, "uuuu");

  private final TemporalUnit unit;
  private final String pattern;

  Period(TemporalUnit unit, String pattern) {
    this.unit = unit;
    this.pattern = pattern;
  }

  double seconds() {
    return (double) unit.getDuration().toSeconds();
  }

  /** The start of the period that holds this time. */
  ZonedDateTime start(ZonedDateTime time) {
    return switch (this) {
      case MINUTE, HOUR -> time.truncatedTo(unit);
      case AUTO, DAY -> time.truncatedTo(ChronoUnit.DAYS);
      case WEEK -> DAY.start(time.with(DayOfWeek.MONDAY));
      case MONTH -> DAY.start(time.withDayOfMonth(1));
      case QUARTER -> DAY.start(time.with(IsoFields.DAY_OF_QUARTER, 1));
      case YEAR -> DAY.start(time.withDayOfYear(1));
    };
  }

  ZonedDateTime next(ZonedDateTime start) {
    return start(start.plus(1, unit));
  }

  String name(ZonedDateTime start) {
    return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(start);
  }
}

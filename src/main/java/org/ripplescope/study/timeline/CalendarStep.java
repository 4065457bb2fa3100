package org.ripplescope.study.timeline;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Arrays;
import org.ripplescope.data.Clock;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The steps of the calendar in a dataset's zone, shortest first. A week starts on Monday. */
public enum CalendarStep implements Grid {
  MINUTE(1, ChronoUnit.MINUTES),
  FIVE_MINUTES(5, ChronoUnit.MINUTES),
  QUARTER_HOUR(15, ChronoUnit.MINUTES),
  HOUR(1, ChronoUnit.HOURS),
  THREE_HOURS(3, ChronoUnit.HOURS),
  SIX_HOURS(6, ChronoUnit.HOURS),
  DAY(1, ChronoUnit.DAYS),
  WEEK(1, ChronoUnit.WEEKS),
  MONTH(1, ChronoUnit.MONTHS),
  QUARTER(3, ChronoUnit.MONTHS),
  YEAR(1, ChronoUnit.YEARS);

  private final int units;
  private final ChronoUnit unit;

  CalendarStep(int units, ChronoUnit unit) {
    this.units = units;
    this.unit = unit;
  }

  static CalendarStep atLeast(double seconds) {
    return Arrays.stream(values())
        .filter(step -> step.length() >= seconds)
        .findFirst()
        .orElse(YEAR);
  }

  @Override
  public double floor(double time, Clock clock) {
    ZonedDateTime local = clock.local(Math.floor(time));
    LocalDate day = local.toLocalDate();
    LocalDateTime start =
        switch (this) {
          case DAY -> day.atStartOfDay();
          case WEEK -> day.with(DayOfWeek.MONDAY).atStartOfDay();
          case MONTH -> day.withDayOfMonth(1).atStartOfDay();
          case QUARTER -> day.with(IsoFields.DAY_OF_QUARTER, 1).atStartOfDay();
          case YEAR -> day.withDayOfYear(1).atStartOfDay();
          default ->
              local
                  .toLocalDateTime()
                  .minusSeconds(local.toLocalTime().toSecondOfDay() % (long) length());
        };
    // The hour that comes twice when summer time ends is two steps, but one day.
    return (double)
        ZonedDateTime.ofLocal(start, clock.zone(), compareTo(HOUR) > 0 ? null : local.getOffset())
            .toEpochSecond();
  }

  @Override
  public double next(double start, Clock clock) {
    double next = start;
    for (double ahead = 1.4 * length(); next <= start; ahead += length() / 2) {
      next = floor(start + ahead, clock);
    }
    return next;
  }

  @Override
  public double length() {
    return units * (double) unit.getDuration().toSeconds();
  }

  @Override
  public Message label() {
    return Message.of("timeline.step." + Names.of(this));
  }
}

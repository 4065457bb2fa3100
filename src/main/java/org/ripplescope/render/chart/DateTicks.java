package org.ripplescope.render.chart;

import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.render.chart.Scale.Tick;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;

/** Ticks at round dates. What several have in common, such as the year, stands under the first. */
final class DateTicks {
  private static final List<Step> STEPS =
      Stream.of(
              steps(ChronoField.SECOND_OF_MINUTE, "second", "date", 1, 2, 5, 10, 15, 30),
              steps(ChronoField.MINUTE_OF_HOUR, "minute", "date", 1, 2, 5, 10, 15, 30),
              steps(ChronoField.HOUR_OF_DAY, "minute", "date", 1, 2, 3, 6, 12),
              steps(ChronoField.DAY_OF_MONTH, "day", "year", 1, 2, 5, 10, 15),
              steps(ChronoField.MONTH_OF_YEAR, "month", "year", 1, 2, 3, 6),
              steps(ChronoField.YEAR, "year", "", 1, 2, 5, 10, 20, 50, 100, 1000, 10_000))
          .flatMap(List::stream)
          .toList();

  /** Beyond this many seconds, a number is no date. */
  static final double LIMIT = 1e12;

  private DateTicks() {}

  /** Every {@code size}-th value of a field, with the names of its two patterns. */
  private record Step(ChronoField field, int size, String own, String common) {
    double seconds() {
      return (double) size * field.getBaseUnit().getDuration().toSeconds();
    }

    boolean fallsOn(LocalDateTime time) {
      int value = time.get(field);
      return switch (field) {
        // The 31st would crowd the 1st.
        case DAY_OF_MONTH ->
            size == 1
                || ((value - 1) % size == 0
                    && value + size / 2 < time.toLocalDate().lengthOfMonth());
        case MONTH_OF_YEAR -> (value - 1) % size == 0;
        default -> value % size == 0;
      };
    }

    LocalDateTime floor(LocalDateTime time) {
      LocalDateTime day = time.truncatedTo(ChronoUnit.DAYS);
      return switch (field) {
        case YEAR -> day.withDayOfYear(1);
        case MONTH_OF_YEAR -> day.withDayOfMonth(1);
        default -> time.truncatedTo(field.getBaseUnit());
      };
    }
  }

  /** About {@code most} ticks at most. */
  static List<Tick> between(double from, double to, double most, Clock clock) {
    Step step =
        STEPS.stream()
            .filter(each -> each.seconds() * most >= to - from)
            .findFirst()
            .orElse(STEPS.getLast());
    List<ZonedDateTime> times = new ArrayList<>();
    for (LocalDateTime time = step.floor(at(from, clock).toLocalDateTime());
        time.atZone(clock.zone()).toEpochSecond() <= to;
        time = time.plus(1, step.field().getBaseUnit())) {
      ZonedDateTime zoned = time.atZone(clock.zone());
      // An hour that summer time skips has no tick.
      if (zoned.toEpochSecond() >= from
          && step.fallsOn(time)
          && zoned.getHour() == time.getHour()) {
        times.add(zoned);
      }
    }
    return labelled(times, step);
  }

  /** Ticks at these times, written with no more detail than they need. */
  static List<Tick> at(double[] seconds, Clock clock) {
    List<ZonedDateTime> times = Arrays.stream(seconds).mapToObj(time -> at(time, clock)).toList();
    return labelled(
        times,
        STEPS.reversed().stream()
            .filter(
                step ->
                    times.stream()
                        .map(ZonedDateTime::toLocalDateTime)
                        .allMatch(time -> step.floor(time).equals(time)))
            .findFirst()
            .orElse(STEPS.getFirst()));
  }

  private static List<Tick> labelled(List<ZonedDateTime> times, Step step) {
    List<Tick> ticks = new ArrayList<>();
    String said = "";
    for (ZonedDateTime time : times) {
      String common = step.common().isEmpty() ? "" : format(time, step.common());
      ticks.add(
          new Tick(
              (double) time.toEpochSecond(),
              format(time, step.own()),
              "",
              common.equals(said) ? "" : common));
      said = common;
    }
    return ticks;
  }

  /** A time as the pointer tells it. */
  static String reading(double time, Clock clock) {
    ZonedDateTime zoned = at(time, clock);
    return format(zoned, "date")
        + " "
        + format(zoned, zoned.getSecond() == 0 ? "minute" : "second");
  }

  private static ZonedDateTime at(double time, Clock clock) {
    return clock.local(Math.clamp(time, -LIMIT, LIMIT));
  }

  private static String format(ZonedDateTime time, String pattern) {
    return DateTimeFormatter.ofPattern(
            Message.of("render.date." + pattern).format(), Language.current().locale())
        .format(time);
  }

  private static List<Step> steps(ChronoField field, String own, String common, int... sizes) {
    return Arrays.stream(sizes).mapToObj(size -> new Step(field, size, own, common)).toList();
  }
}

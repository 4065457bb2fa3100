package org.ripplescope.render.style;

import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Axis;
import org.ripplescope.task.InputException;

/**
 * Where the user wants ticks: {@code none}, at listed values, or {@code every 5} or {@code every 3
 * months}.
 */
public final class TickSetting {
  /** More could not be read, and would only cost time. */
  public static final int MOST = 200;

  private static final Pattern EVERY = Pattern.compile("every\\s+(\\S+)");
  private static final Pattern EVERY_PERIOD =
      Pattern.compile("every\\s+(?:([1-9]\\d{0,3})\\s*)?(minute|hour|day|week|month|year)s?");

  private TickSetting() {}

  /** The ticks between two values; empty if they are too many. */
  public static Optional<double[]> values(String setting, Axis axis, double from, double to) {
    String text = setting.strip();
    String words = text.toLowerCase(Locale.ROOT);
    Matcher period = EVERY_PERIOD.matcher(words);
    Matcher every = EVERY.matcher(words);
    DoubleStream values;
    if (words.equals("none")) {
      values = DoubleStream.empty();
    } else if (axis.clock() != null && period.matches()) {
      ChronoUnit unit = ChronoUnit.valueOf(period.group(2).toUpperCase(Locale.ROOT) + "S");
      values =
          periods(
              axis.clock(),
              unit,
              period.group(1) == null ? 1 : Integer.parseInt(period.group(1)),
              from,
              to);
    } else if (axis.clock() == null && every.matches() && Axes.read(axis, every.group(1)) > 0) {
      double step = Axes.read(axis, every.group(1));
      values =
          LongStream.rangeClosed(
                  (long) Math.ceil(from / step - 1e-9), (long) Math.floor(to / step + 1e-9))
              .mapToDouble(i -> i * step);
    } else if (words.startsWith("every")) {
      throw InputException.of("style.error.ticks", text);
    } else {
      values =
          Arrays.stream(text.split("[\\s,，;]+"))
              .filter(value -> !value.isEmpty())
              .mapToDouble(value -> Axes.read(axis, value));
    }
    return Optional.of(values.limit(MOST + 1).toArray()).filter(all -> all.length <= MOST);
  }

  /** Counted from the start of the next longer unit, so that quarters begin in January. */
  private static DoubleStream periods(
      Clock clock, ChronoUnit unit, int count, double from, double to) {
    ZonedDateTime day = clock.local(from).truncatedTo(ChronoUnit.DAYS);
    ZonedDateTime start =
        switch (unit) {
          case YEARS -> day.withDayOfYear(1).minusYears(Math.floorMod(day.getYear(), count));
          case MONTHS -> day.withDayOfYear(1);
          case WEEKS -> day.minusDays(day.getDayOfWeek().ordinal());
          default -> day;
        };
    return Stream.iterate(start, time -> time.toEpochSecond() <= to, time -> time.plus(count, unit))
        .mapToDouble(ZonedDateTime::toEpochSecond)
        .filter(time -> time >= from);
  }
}

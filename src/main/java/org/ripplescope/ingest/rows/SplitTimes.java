package org.ripplescope.ingest.rows;

import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Keywords;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.ingest.detect.Layout;
import org.ripplescope.ingest.schema.Role;
import org.ripplescope.ingest.source.Row;

/** Joins a date and a time of day that have a column each. One of them has the role of the time. */
final class SplitTimes {
  private static final Pattern DAY_HEADER = Pattern.compile(".*(date|day|datum|日期)");
  private static final Pattern HOUR_HEADER = Pattern.compile(".*(time|timeofday|hour|zeit|时间|时刻)");

  /** A worksheet's date comes with midnight. */
  private static final Pattern MIDNIGHT = Pattern.compile("[T ]0?0:00(:00)?$");

  private final Layout layout;
  private final int dayColumn;
  private final int hourColumn;

  SplitTimes(Layout layout) {
    this.layout = layout;
    int own =
        layout.has(Role.TIME) && !layout.isExport() ? layout.columns(Role.TIME).getFirst() : -1;
    // Where the times of day are all empty, the dates still count.
    dayColumn =
        own >= 0 && (holds(own, Dates::isTimeOfDay) || isBesideDates(own))
            ? other(DAY_HEADER, SplitTimes::isDay)
            : -1;
    hourColumn =
        own >= 0 && holds(own, SplitTimes::isDay) ? other(HOUR_HEADER, Dates::isTimeOfDay) : -1;
  }

  /** The time's cell with its other half, if it has one. */
  String whole(String cell, Row row) {
    if (dayColumn >= 0) {
      return join(row.cell(dayColumn).strip(), cell);
    }
    return hourColumn >= 0 ? join(cell, row.cell(hourColumn).strip()) : cell;
  }

  private static String join(String day, String hour) {
    return Keywords.isMissing(hour) || Keywords.isMissing(day)
        ? day
        : MIDNIGHT.matcher(day).replaceFirst("") + " " + hour;
  }

  private boolean isBesideDates(int column) {
    return !layout.isOwnExport()
        && layout.sheet().values(column).isEmpty()
        && layout.keys().contains("date");
  }

  /** The one further column that fits; -1 if there are none or several. */
  private int other(Pattern header, Predicate<String> fits) {
    int[] columns =
        IntStream.range(0, layout.sheet().width())
            .filter(
                c ->
                    layout.role(c) == Role.FURTHER
                        && header.matcher(layout.keys().get(c)).matches())
            .filter(c -> holds(c, fits))
            .toArray();
    return columns.length == 1 ? columns[0] : -1;
  }

  private boolean holds(int column, Predicate<String> fits) {
    Supplier<Stream<String>> values =
        () ->
            layout.sheet().sample().stream()
                .map(row -> row.cell(column).strip())
                .filter(cell -> !Keywords.isMissing(cell));
    return values.get().findAny().isPresent() && values.get().limit(50).allMatch(fits);
  }

  private static boolean isDay(String cell) {
    return Numbers.isNumber(cell)
        ? cell.matches("[345]\\d{4}") || (cell.length() == 8 && Dates.isCompact(cell))
        : !MIDNIGHT.matcher(cell).replaceFirst("").contains(":") && cell.matches(".*\\d.*");
  }
}

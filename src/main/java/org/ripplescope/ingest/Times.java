package org.ripplescope.ingest;

import java.time.ZoneOffset;
import org.ripplescope.data.Clock;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;

/** Reads a time that the user typed, in any spelling that a file may have. */
public final class Times {
  private Times() {}

  /** A time on a dataset's clock. Among dates, {@code 2023} and {@code 20230505} are dates too. */
  public static double parse(String text, Clock clock) {
    String typed = text.strip();
    boolean number = !Double.isNaN(Numbers.parse(typed));
    if (clock == Clock.UNIX && typed.matches("[12]\\d{3}(\\d{4})?")) {
      return parse(
          (typed.length() == 4 ? typed + "0101" : typed).replaceFirst("(....)(..)", "$1-$2-"));
    }
    if (clock == Clock.UNIX ? number && !typed.matches("\\d{9,10}(\\.\\d*)?") : !number) {
      throw InputException.of(
          clock == Clock.UNIX ? "ingest.typed.needs-date" : "ingest.typed.needs-number", text);
    }
    return parse(typed);
  }

  /** A number as it is, or a date as Unix seconds (UTC unless it names a zone). */
  public static double parse(String text) {
    double number = Numbers.parse(text);
    if (!Double.isNaN(number)) {
      return number;
    }
    Dates dates =
        new Dates(
            ZoneOffset.UTC,
            date -> {
              throw InputException.of("ingest.typed.ambiguous", date);
            },
            "");
    try {
      return dates.parse(text);
    } catch (BadRow e) {
      throw InputException.of("ingest.typed.bad", text);
    }
  }
}

package org.ripplescope.ingest;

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
    if (clock.dated() && typed.matches("[12]\\d{3}(\\d{4})?")) {
      return inZone(
          (typed.length() == 4 ? typed + "0101" : typed).replaceFirst("(....)(..)", "$1-$2-"),
          clock);
    }
    if (clock.dated() ? number && !typed.matches("\\d{9,10}(\\.\\d*)?") : !number) {
      throw InputException.of(
          clock.dated() ? "ingest.typed.needs-date" : "ingest.typed.needs-number", text);
    }
    return inZone(typed, clock);
  }

  /** A number as it is, or a date as Unix seconds (in the clock's zone unless it names one). */
  public static double inZone(String text, Clock clock) {
    double number = Numbers.parse(text);
    if (!Double.isNaN(number)) {
      return number;
    }
    Dates dates =
        new Dates(
            clock.zone(),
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

package org.ripplescope.ingest;

import java.time.ZoneOffset;
import org.ripplescope.ingest.cell.BadRow;
import org.ripplescope.ingest.cell.Dates;
import org.ripplescope.ingest.cell.Numbers;
import org.ripplescope.task.InputException;

/** Reads a time that the user typed, in any spelling that a file may have. */
public final class Times {
  private Times() {}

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

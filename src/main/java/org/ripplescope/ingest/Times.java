package org.ripplescope.ingest;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import org.ripplescope.task.InputException;

/** Reads times. */
public final class Times {
  private Times() {}

  /** A typed time: a number as it is, or a date as Unix seconds (UTC unless it names a zone). */
  public static double parse(String text) {
    String iso = text.strip().replace(' ', 'T');
    try {
      if (iso.lastIndexOf('-') < 5 || iso.contains("e")) {
        return Double.parseDouble(iso);
      }
      if (!iso.contains("T")) {
        return LocalDate.parse(iso).toEpochDay() * 86400.0;
      }
      return iso.matches(".*T.*[Z+-].*")
          ? OffsetDateTime.parse(iso).toEpochSecond()
          : LocalDateTime.parse(iso).toEpochSecond(ZoneOffset.UTC);
    } catch (NumberFormatException | DateTimeParseException e) {
      throw InputException.of("ingest.cause.bad-time", text);
    }
  }
}

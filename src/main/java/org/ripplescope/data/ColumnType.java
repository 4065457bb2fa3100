package org.ripplescope.data;

import java.time.DateTimeException;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a further column holds. It follows from the cells, because an import gives every number and
 * time the one spelling that {@link Clock} has for it. So a typed column loses nothing as text.
 */
public enum ColumnType {
  NUMBER,
  /** Dated, and stored in UTC. */
  TIME,
  /** Text with few different values. */
  CATEGORY,
  TEXT;

  /** A whole number from here on is a phone number or an id, which must keep every digit. */
  public static final double LEAST_ID = 1e11;

  /** Counts may come near that, but not all of a column's. Weibo's users have ten digits. */
  private static final double LARGE = 1e9;

  private static final int FEW_CATEGORIES = 10;
  private static final int SAMPLED = 1000;

  public static ColumnType of(Texts cells) {
    if (!cells.anyPresent()) {
      return TEXT;
    } else if (NUMBER.reads(cells)
        && cells.stream().anyMatch(cell -> cell.contains(".") || NUMBER.value(cell) < LARGE)) {
      return NUMBER;
    } else if (TIME.reads(cells)) {
      return TIME;
    }
    return repeat(cells.size(), cells::get) ? CATEGORY : TEXT;
  }

  /** Whether the first cells have few enough values to be categories. */
  public static boolean repeat(int size, IntFunction<String> cell) {
    int sampled = Math.min(size, SAMPLED);
    return IntStream.range(0, sampled).mapToObj(cell).distinct().count()
        <= Math.max(FEW_CATEGORIES, sampled / 4);
  }

  /** The numbers or times; missing where a cell is not one of this type. */
  public Doubles values(Texts cells) {
    return Doubles.generate(cells.size(), row -> value(cells.get(row)));
  }

  private boolean reads(Texts cells) {
    return cells.stream().allMatch(cell -> cell.isEmpty() || !Double.isNaN(value(cell)));
  }

  private double value(String cell) {
    try {
      if (this == NUMBER && !cell.isEmpty()) {
        double number = Double.parseDouble(cell);
        return Math.abs(number) < LEAST_ID && Clock.RELATIVE.format(number).equals(cell)
            ? number
            : Double.NaN;
      } else if (this == TIME && cell.endsWith("Z")) {
        Instant instant = Instant.parse(cell);
        double time = instant.getEpochSecond() + instant.getNano() / 1e9;
        return Clock.UTC.format(time).equals(cell) ? time : Double.NaN;
      }
      return Double.NaN;
    } catch (NumberFormatException | DateTimeException e) {
      return Double.NaN;
    }
  }
}

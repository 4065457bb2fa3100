package org.ripplescope.render.style;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ripplescope.task.Names;

/** The units in which a figure's size is given. */
public enum LengthUnit {
  MM(72 / 25.4, 1),
  IN(72, 2);

  private static final Pattern LENGTH = Pattern.compile("(?i)(\\d+\\.?\\d*|\\.\\d+) *(mm|in)?");

  private final double points;
  private final int decimals;

  LengthUnit(double points, int decimals) {
    this.points = points;
    this.decimals = decimals;
  }

  public double points(double count) {
    return count * points;
  }

  /**
   * The points in a length such as {@code 85mm} or {@code 3.5in}; a bare number is in this unit.
   * NaN if it is no length.
   */
  public double parse(String length) {
    Matcher parts = LENGTH.matcher(length);
    if (!parts.matches()) {
      return Double.NaN;
    }
    LengthUnit unit =
        parts.group(2) == null ? this : Names.find(LengthUnit.class, parts.group(2)).orElseThrow();
    return unit.points(Double.parseDouble(parts.group(1)));
  }

  /** A length in points as a rounded number of this unit. */
  public String format(double length) {
    return BigDecimal.valueOf(length / points)
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}

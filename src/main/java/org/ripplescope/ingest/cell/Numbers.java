package org.ripplescope.ingest.cell;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers with either decimal mark, thousands marks and Chinese units. */
public final class Numbers {
  /** The character before the fraction. */
  public enum Mark {
    POINT,
    COMMA
  }

  private static final String EXPONENT = "([eE][+-]?\\d{1,3})?";
  private static final Pattern WITH_POINT =
      Pattern.compile("[+-]?(?=\\.?\\d)([1-9]\\d{0,2}([, ']\\d{3})++|\\d*)(\\.\\d*)?" + EXPONENT);
  private static final Pattern WITH_COMMA =
      Pattern.compile("[+-]?([1-9]\\d{0,2}([. ']\\d{3})++|\\d+)(,\\d+)?" + EXPONENT);
  private static final Pattern WITH_UNIT = Pattern.compile("(\\d+(?:\\.\\d+)?) ?([千万亿kKwW]?)\\+?");
  private static final Pattern BUTTON = Pattern.compile("赞|点赞|转发|评论|回复");
  private static final int LONGEST = 400;

  private Numbers() {}

  /**
   * The value, or NaN if the cell is no finite number.
   *
   * @param decide asked for a cell such as {@code 1,234} that both marks can read
   */
  public static double parse(String cell, Function<String, Mark> decide) {
    double plain = plain(cell);
    if (!Double.isNaN(plain) || cell.length() > LONGEST) {
      return plain;
    }
    String text = narrow(cell);
    double point = read(text, Mark.POINT);
    double comma = read(text, Mark.COMMA);
    if (Double.isNaN(point) && Double.isNaN(comma)) {
      return withUnit(text);
    }
    if (Double.isNaN(point) || Double.isNaN(comma) || point == comma) {
      return Double.isNaN(point) ? comma : point;
    }
    return decide.apply(cell) == Mark.POINT ? point : comma;
  }

  /** As {@link #parse(String, Function)}, with a decimal point where both marks fit. */
  public static double parse(String cell) {
    return parse(cell, _ -> Mark.POINT);
  }

  public static boolean isNumber(String cell) {
    return !Double.isNaN(parse(cell));
  }

  /** The mark that this cell gives away, if only one can read it. */
  public static Optional<Mark> evidence(String cell) {
    String text = narrow(cell);
    boolean point = WITH_POINT.matcher(text).matches();
    return point == WITH_COMMA.matcher(text).matches()
        ? Optional.empty()
        : Optional.of(point ? Mark.POINT : Mark.COMMA);
  }

  /**
   * The common case without a regular expression: digits, with a point that is no thousands mark.
   */
  private static double plain(String cell) {
    long digits = 0;
    int point = -1;
    int length = cell.length();
    for (int i = 0; i < length; i++) {
      char c = cell.charAt(i);
      if (c >= '0' && c <= '9') {
        digits = digits * 10 + (c - '0');
      } else if (c == '.' && point < 0 && i > 0) {
        point = i;
      } else {
        return Double.NaN;
      }
    }
    if (length == 0 || length > 30 || (point > 0 && point <= 3 && length - point == 4)) {
      return Double.NaN;
    }
    return point < 0 && length <= 18 ? (double) digits : Double.parseDouble(cell);
  }

  private static String narrow(String cell) {
    return Normalizer.normalize(cell, Normalizer.Form.NFKC).strip().replace('−', '-');
  }

  private static double read(String text, Mark mark) {
    if (!(mark == Mark.POINT ? WITH_POINT : WITH_COMMA).matcher(text).matches()) {
      return Double.NaN;
    }
    String bare =
        text.replace(" ", "").replace("'", "").replace(mark == Mark.POINT ? "," : ".", "");
    double value = Double.parseDouble(bare.replace(',', '.'));
    return Double.isFinite(value) ? value : Double.NaN;
  }

  private static double withUnit(String text) {
    Matcher unit = WITH_UNIT.matcher(text);
    if (!unit.matches()) {
      // Weibo shows a button's name in place of a count of zero.
      return BUTTON.matcher(text).matches() ? 0 : Double.NaN;
    }
    int power =
        switch (unit.group(2)) {
          case "" -> 0;
          case "千", "k", "K" -> 3;
          case "亿" -> 8;
          default -> 4;
        };
    return new BigDecimal(unit.group(1)).scaleByPowerOfTen(power).doubleValue();
  }
}

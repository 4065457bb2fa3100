package org.ripplescope.render.chart;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.report.Axis;
import org.ripplescope.task.Message;

/**
 * The range of an axis, in positions: the values themselves, or their common logarithms.
 *
 * @param whole whether all the data are whole numbers, so that no tick falls between them
 * @param clock that of the positions if they are dates
 */
public record Scale(
    boolean logarithmic, double from, double to, boolean whole, @Nullable Clock clock) {
  /**
   * A labelled or a minor tick.
   *
   * @param exponent drawn raised after the text
   * @param under a second line
   */
  public record Tick(double position, String text, String exponent, String under) {
    public Tick(double position, String text, String exponent) {
      this(position, text, exponent, "");
    }

    public boolean minor() {
      return text.isEmpty();
    }
  }

  /** Where {@code value} lies on {@code axis}; NaN if it cannot be drawn there. */
  static double position(Axis axis, double value) {
    double position = axis.logarithmic() ? Math.log10(value) : value;
    // Beyond this, the width of a range would overflow.
    return Math.abs(position) < 1e300 ? position : Double.NaN;
  }

  /** The axis's own bounds, or those of the positions with {@code margin} of their width added. */
  public static Scale covering(Axis axis, DoubleStream positions, double margin) {
    Extent extent = new Extent();
    positions.forEach(extent);
    double min = extent.min > extent.max ? 0 : extent.min;
    double max = extent.min > extent.max ? 1 : extent.max;
    double fixedFrom = position(axis, axis.min());
    double fixedTo = position(axis, axis.max());
    double from = Double.isNaN(fixedFrom) ? min : fixedFrom;
    double to = Double.isNaN(fixedTo) ? max : fixedTo;
    boolean flat = to - from <= 1e-12 * Math.abs(from);
    double anchor = Double.isNaN(fixedFrom) ? to : from;
    if (flat) {
      double room =
          axis.clock() != null
              ? Clock.DAY
              : axis.logarithmic() || anchor == 0 ? 1 : Math.abs(anchor) / 2;
      boolean opensDown = Double.isNaN(fixedFrom);
      from = opensDown ? anchor - room : anchor;
      to = Double.isNaN(fixedTo) || !opensDown ? anchor + room : anchor;
    } else {
      double room = margin * (to - from);
      from -= Double.isNaN(fixedFrom) ? room : 0;
      to += Double.isNaN(fixedTo) ? room : 0;
    }
    boolean whole = max - min > 1 && extent.whole;
    return new Scale(axis.logarithmic(), from, to, whole && to - from > 1, axis.clock());
  }

  /** What one pass over the positions finds. */
  private static final class Extent implements DoubleConsumer {
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private boolean whole = true;

    @Override
    public void accept(double position) {
      if (Double.isFinite(position)) {
        min = Math.min(min, position);
        max = Math.max(max, position);
        whole = whole && position == Math.rint(position);
      }
    }
  }

  /** An axis with this range. */
  Axis axis() {
    return new Axis(Message.NONE, logarithmic, value(from), value(to), clock);
  }

  Scale upTo(double position) {
    return new Scale(logarithmic, from, position, whole, clock);
  }

  boolean has(double position) {
    return Math.abs(fraction(position) - 0.5) <= 0.5 + 1e-9;
  }

  /** NaN for a value that cannot be drawn. */
  double position(double value) {
    return logarithmic ? (value > 0 ? Math.log10(value) : Double.NaN) : value;
  }

  /** Whether its ticks are dates. */
  boolean dated() {
    return clock != null && !logarithmic && to - from >= 2 && Math.max(-from, to) < DateTicks.LIMIT;
  }

  /** A scale with one unit for each of {@code count} things. */
  static Scale slots(int count) {
    return new Scale(false, 0, Math.max(1, count), false, null);
  }

  double fraction(double position) {
    return (position - from) / (to - from);
  }

  public double positionAt(double fraction) {
    return from + fraction * (to - from);
  }

  public double value(double position) {
    return logarithmic ? Math.pow(10, position) : position;
  }

  /** Ticks at round values, about {@code labels} of them labelled at most. */
  public List<Tick> ticks(double labels) {
    double most = Math.clamp(labels, 2.5, 10);
    if (clock != null && dated()) {
      return DateTicks.between(from, to, Math.max(most, 4), clock);
    }
    return logarithmic && to - from >= 0.8 ? decadeTicks(most) : evenTicks(most);
  }

  private List<Tick> evenTicks(double most) {
    double low = value(from);
    double high = value(to);
    double least = Math.max((high - low) / most, whole && !logarithmic ? 1 : Double.MIN_NORMAL);
    int power = (int) Math.floor(Math.log10(least));
    double digit = least / Math.pow(10, power) - 1e-9;
    BigDecimal step =
        BigDecimal.valueOf(digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10, -power)
            .stripTrailingZeros();
    double largest = Math.max(Math.abs(low), Math.abs(high));
    boolean scientific = largest >= 1e7 || largest < 1e-4;
    List<Tick> ticks = new ArrayList<>();
    double width = step.doubleValue();
    for (long i = (long) Math.ceil(low / width - 1e-9); i <= high / width + 1e-9; i++) {
      BigDecimal value = step.multiply(BigDecimal.valueOf(i));
      double position = logarithmic ? Math.log10(value.doubleValue()) : value.doubleValue();
      ticks.add(label(position, value, scientific));
    }
    return ticks;
  }

  private List<Tick> decadeTicks(double most) {
    int stride = (int) Math.ceil((to - from) / most);
    boolean between = to - from < 2.5 && 3 * (to - from) <= most + 1;
    boolean scientific = from < -4 || to >= 5;
    List<Tick> ticks = new ArrayList<>();
    for (int power = (int) Math.floor(from); power <= to + 1e-9; power++) {
      for (int digit = 1; digit <= (stride == 1 ? 9 : 1); digit++) {
        double position = power + Math.log10(digit);
        boolean labelled = digit == 1 ? power % stride == 0 : between && (digit == 2 || digit == 5);
        if (position >= from - 1e-9 && position <= to + 1e-9) {
          ticks.add(
              labelled
                  ? label(position, BigDecimal.valueOf(digit, -power), scientific)
                  : new Tick(position, "", ""));
        }
      }
    }
    return ticks;
  }

  static Tick label(double position, BigDecimal value, boolean scientific) {
    if (!scientific || value.signum() == 0) {
      int decimals = scientific ? 0 : Math.max(0, value.scale());
      return new Tick(
          position, minus(String.format(Locale.ROOT, "%,." + decimals + "f", value)), "");
    }
    int exponent = value.precision() - value.scale() - 1;
    String digits = value.scaleByPowerOfTen(-exponent).stripTrailingZeros().toPlainString();
    String text = digits.equals("1") ? "10" : digits + "×10";
    return new Tick(position, minus(text), minus(Integer.toString(exponent)));
  }

  private static String minus(String number) {
    return number.replace('-', '−');
  }
}

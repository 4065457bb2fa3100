package org.ripplescope.data;

import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * An immutable column of doubles in which NaN means missing. Trailing missing values take no space.
 */
public final class Doubles {
  public static final double MISSING = Double.NaN;

  private final double[] head;
  private final int size;

  private Doubles(double[] head, int size) {
    this.head = head;
    this.size = size;
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static Doubles of(double... values) {
    return new Doubles(values, values.length);
  }

  /** A column of {@code size} rows that starts with {@code head}, which it takes over. */
  public static Doubles padded(double[] head, int size) {
    Objects.checkFromToIndex(0, head.length, size);
    return new Doubles(head, size);
  }

  public static Doubles missing(int size) {
    return new Doubles(new double[0], size);
  }

  public static Doubles generate(int size, IntToDoubleFunction value) {
    double[] values = new double[size];
    Arrays.setAll(values, value);
    return of(values);
  }

  public static <T> Doubles of(Collection<T> rows, ToDoubleFunction<T> value) {
    return of(rows.stream().mapToDouble(value).toArray());
  }

  public int size() {
    return size;
  }

  public double get(int row) {
    return Objects.checkIndex(row, size) < head.length ? head[row] : MISSING;
  }

  public boolean has(int row) {
    return !Double.isNaN(get(row));
  }

  public boolean anyPresent() {
    return Arrays.stream(head).anyMatch(value -> !Double.isNaN(value));
  }

  public DoubleStream stream() {
    return IntStream.range(0, size).mapToDouble(this::get);
  }

  public double[] toArray() {
    double[] values = Arrays.copyOf(head, size);
    Arrays.fill(values, head.length, size, MISSING);
    return values;
  }

  /** The given rows, in the given order. */
  public Doubles select(int[] rows) {
    return head.length == 0 ? missing(rows.length) : generate(rows.length, i -> get(rows[i]));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Doubles column && Arrays.equals(toArray(), column.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toArray());
  }

  @Override
  public String toString() {
    return stream().limit(20).boxed().toList() + " of " + size;
  }

  /** Collects a column row by row. */
  public static final class Builder {
    private double[] head = new double[0];
    private int used;
    private int size;

    public void add(double value) {
      size++;
      set(size - 1, value);
    }

    /** Replaces the value of a row that has been added. */
    public void set(int row, double value) {
      if (Objects.checkIndex(row, size) < used) {
        head[row] = value;
      } else if (!Double.isNaN(value)) {
        if (row >= head.length) {
          head = Arrays.copyOf(head, row + row / 2 + 16);
        }
        Arrays.fill(head, used, row, MISSING);
        head[row] = value;
        used = row + 1;
      }
    }

    public double get(int row) {
      return Objects.checkIndex(row, size) < used ? head[row] : MISSING;
    }

    public int size() {
      return size;
    }

    public Doubles build() {
      return new Doubles(Arrays.copyOf(head, used), size);
    }
  }
}

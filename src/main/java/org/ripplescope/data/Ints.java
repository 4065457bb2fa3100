package org.ripplescope.data;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An immutable column of ints in which -1 means missing. Trailing missing values take no space. */
public final class Ints {
  public static final int MISSING = -1;

  private final int[] head;
  private final int size;

  private Ints(int[] head, int size) {
    this.head = head;
    this.size = size;
  }

  /** Takes the array over: the caller must not change it afterwards. */
  public static Ints of(int... values) {
    return new Ints(values, values.length);
  }

  /** A column of {@code size} rows that starts with {@code head}, which it takes over. */
  public static Ints padded(int[] head, int size) {
    Objects.checkFromToIndex(0, head.length, size);
    return new Ints(head, size);
  }

  public static Ints missing(int size) {
    return new Ints(new int[0], size);
  }

  public static Ints generate(int size, IntUnaryOperator value) {
    int[] values = new int[size];
    Arrays.setAll(values, value);
    return of(values);
  }

  public int size() {
    return size;
  }

  public int get(int row) {
    return Objects.checkIndex(row, size) < head.length ? head[row] : MISSING;
  }

  public boolean has(int row) {
    return get(row) != MISSING;
  }

  public boolean anyPresent() {
    return Arrays.stream(head).anyMatch(value -> value != MISSING);
  }

  public IntStream stream() {
    return IntStream.range(0, size).map(this::get);
  }

  public int[] toArray() {
    int[] values = Arrays.copyOf(head, size);
    Arrays.fill(values, head.length, size, MISSING);
    return values;
  }

  /** The given rows, in the given order. */
  public Ints select(int[] rows) {
    return head.length == 0 ? missing(rows.length) : generate(rows.length, i -> get(rows[i]));
  }

  /** Each value replaced by its entry in {@code numbers}; missing ones stay so. */
  public Ints renumbered(int[] numbers) {
    return anyPresent() ? generate(size(), row -> has(row) ? numbers[get(row)] : MISSING) : this;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Ints column && Arrays.equals(toArray(), column.toArray());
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
    private int[] head = new int[0];
    private int used;
    private int size;

    public void add(int value) {
      size++;
      set(size - 1, value);
    }

    /** Replaces the value of a row that has been added. */
    public void set(int row, int value) {
      if (Objects.checkIndex(row, size) < used) {
        head[row] = value;
      } else if (value != MISSING) {
        if (row >= head.length) {
          head = Arrays.copyOf(head, row + row / 2 + 16);
        }
        Arrays.fill(head, used, row, MISSING);
        head[row] = value;
        used = row + 1;
      }
    }

    public int get(int row) {
      return Objects.checkIndex(row, size) < used ? head[row] : MISSING;
    }

    public int size() {
      return size;
    }

    public Ints build() {
      return new Ints(Arrays.copyOf(head, used), size);
    }
  }
}

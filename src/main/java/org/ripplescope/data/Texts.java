package org.ripplescope.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;

/**
 * An immutable column of strings in which the empty string means missing. The text is one block of
 * UTF-8, so ten million ids cost no objects. Trailing missing values take no space.
 */
public final class Texts {
  private final byte[] utf8;
  private final int[] ends;
  private final int size;
  private final @Nullable List<Message> wording;

  private Texts(Packed packed) {
    this.utf8 = packed.utf8();
    this.ends = packed.ends();
    this.size = packed.size();
    this.wording = packed.wording();
  }

  /**
   * The stored form: row i ends at byte {@code ends[i]}, and rows past {@code ends} are empty.
   *
   * @param wording each row for people, where the program wrote the rows rather than the user
   */
  public record Packed(byte[] utf8, int[] ends, int size, @Nullable List<Message> wording) {}

  /** Takes the arrays over: the caller must not change them afterwards. */
  public static Texts unpack(Packed packed) {
    return new Texts(packed);
  }

  public static Texts of(String... values) {
    return of(List.of(values));
  }

  public static Texts of(Collection<String> values) {
    Builder builder = new Builder();
    values.forEach(builder::add);
    return builder.build();
  }

  public static Texts missing(int size) {
    return new Texts(new Packed(new byte[0], new int[0], size, null));
  }

  /** Phrases of the program: English in files, and in the current language where they are shown. */
  public static Texts worded(List<Message> wording) {
    return generate(wording.size(), row -> wording.get(row).spelled()).shownAs(wording);
  }

  public static Texts generate(int size, IntFunction<String> value) {
    Builder builder = new Builder();
    for (int row = 0; row < size; row++) {
      builder.add(value.apply(row));
    }
    return builder.build();
  }

  public int size() {
    return size;
  }

  public String get(int row) {
    return has(row) ? new String(utf8, start(row), ends[row] - start(row), UTF_8) : "";
  }

  /** The row as a person reads it. */
  public String shown(int row) {
    return wording == null ? get(row) : wording.get(row).format();
  }

  /** The message behind each row; empty where the rows are the user's. */
  public Optional<List<Message>> wording() {
    return Optional.ofNullable(wording);
  }

  /** The same rows in files, with a message for each where it is shown. */
  public Texts shownAs(List<Message> messages) {
    return new Texts(new Packed(utf8, ends, size, List.copyOf(messages)));
  }

  public boolean has(int row) {
    return Objects.checkIndex(row, size) < ends.length && ends[row] > start(row);
  }

  public boolean anyPresent() {
    return utf8.length > 0;
  }

  /** The length of all the text in UTF-8. */
  public int bytes() {
    return utf8.length;
  }

  public Stream<String> stream() {
    return IntStream.range(0, size).mapToObj(this::get);
  }

  /** The given rows, in the given order. */
  public Texts select(int[] rows) {
    Builder builder = new Builder();
    for (int row : rows) {
      boolean present = anyPresent() && has(row);
      builder.add(utf8, present ? start(row) : 0, present ? ends[row] - start(row) : 0);
    }
    Texts selected = builder.build();
    return wording == null
        ? selected
        : selected.shownAs(Arrays.stream(rows).mapToObj(wording::get).toList());
  }

  /**
   * The {@code most} of some rows that have the highest values. Ties go by text, and not by row.
   */
  public int[] top(int[] rows, IntToDoubleFunction value, int most) {
    int[] best = Sorted.top(rows, value, most);
    double least = best.length == 0 ? Double.NaN : value.applyAsDouble(best[best.length - 1]);
    return Arrays.stream(rows)
        .filter(row -> value.applyAsDouble(row) >= least)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingDouble(row -> -value.applyAsDouble(row))
                .thenComparing(this::get))
        .limit(most)
        .mapToInt(Integer::intValue)
        .toArray();
  }

  /** The stored form. Its arrays are shared, so nobody may change them. */
  public Packed pack() {
    return new Packed(utf8, ends, size, wording);
  }

  /** A column of one row, without a builder's copies. */
  static Texts single(String value) {
    byte[] bytes = value.getBytes(UTF_8);
    return new Texts(new Packed(bytes, new int[] {bytes.length}, 1, null));
  }

  /** FNV-1a, mixed: under Java's own hash of strings, short ids collide by the thousand. */
  int hash(int row) {
    int hash = 0;
    for (int at = start(row), end = start(row + 1); at < end; at++) {
      hash = (hash ^ utf8[at]) * 0x01000193;
    }
    return HashCommon.mix(hash);
  }

  boolean same(int row, Texts other, int otherRow) {
    return Arrays.equals(
        utf8,
        start(row),
        start(row + 1),
        other.utf8,
        other.start(otherRow),
        other.start(otherRow + 1));
  }

  private int start(int row) {
    return row == 0 ? 0 : row > ends.length ? utf8.length : ends[row - 1];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Texts column
        && size == column.size
        && Arrays.equals(ends, column.ends)
        && Arrays.equals(utf8, column.utf8)
        && Objects.equals(wording, column.wording);
  }

  @Override
  public int hashCode() {
    return 31 * size + Arrays.hashCode(utf8);
  }

  @Override
  public String toString() {
    return stream().limit(20).toList() + " of " + size;
  }

  /** Collects a column row by row. */
  public static final class Builder {
    private final IntArrayList ends = new IntArrayList();
    private byte[] utf8 = new byte[0];
    private int used;
    private int size;

    public void add(String value) {
      byte[] bytes = value.isEmpty() ? ByteArrays.EMPTY_ARRAY : value.getBytes(UTF_8);
      add(bytes, 0, bytes.length);
    }

    /** A row that is UTF-8 already. */
    public void add(byte[] bytes, int start, int length) {
      if (length > 0) {
        while (ends.size() < size) {
          ends.add(used);
        }
        utf8 = ByteArrays.grow(utf8, Math.addExact(used, length));
        System.arraycopy(bytes, start, utf8, used, length);
        used += length;
        ends.add(used);
      }
      size++;
    }

    public int size() {
      return size;
    }

    public String get(int row) {
      if (row >= ends.size()) {
        return "";
      }
      int start = row == 0 ? 0 : ends.getInt(row - 1);
      return new String(utf8, start, ends.getInt(row) - start, UTF_8);
    }

    public Texts build() {
      return new Texts(new Packed(Arrays.copyOf(utf8, used), ends.toIntArray(), size, null));
    }
  }

  /** The first row that holds a text, or {@link Ints#MISSING}. For many, use {@link IdIndex}. */
  public int indexOf(String text) {
    return IntStream.range(0, size())
        .filter(row -> get(row).equals(text))
        .findFirst()
        .orElse(Ints.MISSING);
  }
}

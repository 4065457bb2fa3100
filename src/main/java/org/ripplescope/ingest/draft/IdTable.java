package org.ripplescope.ingest.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/**
 * Numbers distinct strings from 0. They are held as one block of UTF-8, which takes a third of the
 * memory of a map of strings and leaves the garbage collector nothing to trace.
 */
final class IdTable {
  /** The place of each ASCII character in the alphabet of short words, or -1. */
  private static final int[] LETTERS =
      IntStream.range(0, 128)
          .map("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"::indexOf)
          .toArray();

  private final IntArrayList bounds = IntArrayList.of(0);
  private byte[] utf8 = new byte[0];

  /** Marks a key as the hash of its text. Every other key is the text itself, packed. */
  private static final long HASHED = 1L << 62;

  /** Keys, each followed by its number, so that a search reads one cache line. 0 is a free key. */
  private long[] slots = new long[32];

  /** Rows in a row often name the same post. */
  private @Nullable String last;

  private int lastNumber;

  int size() {
    return bounds.size() - 1;
  }

  String get(int number) {
    int start = bounds.getInt(number);
    return new String(utf8, start, bounds.getInt(number + 1) - start, UTF_8);
  }

  /** The strings with these numbers, where a missing number gives an empty one. */
  Texts select(int size, IntUnaryOperator number) {
    int[] ends = new int[size];
    int filled = 0;
    for (int row = 0, end = 0; row < size; row++) {
      int n = number.applyAsInt(row);
      int length = n == Ints.MISSING ? 0 : bounds.getInt(n + 1) - bounds.getInt(n);
      end = Math.addExact(end, length);
      ends[row] = end;
      filled = length > 0 ? row + 1 : filled;
    }
    byte[] bytes = new byte[filled == 0 ? 0 : ends[filled - 1]];
    for (int row = 0, start = 0; row < filled; start = ends[row++]) {
      if (ends[row] > start) {
        System.arraycopy(
            utf8, bounds.getInt(number.applyAsInt(row)), bytes, start, ends[row] - start);
      }
    }
    return Texts.unpack(
        new Texts.Packed(bytes, filled == size ? ends : Arrays.copyOf(ends, filled), size, null));
  }

  /** The string's number, or {@link Ints#MISSING}. */
  int find(String text) {
    int slot = slot(key(text), text);
    return slots[slot] == 0 ? Ints.MISSING : (int) slots[slot + 1];
  }

  /** The string's number, which is {@code size()} before the call if it is new. */
  int add(String text) {
    if (!text.equals(last)) {
      lastNumber = addOther(text);
      last = text;
    }
    return lastNumber;
  }

  private int addOther(String text) {
    long key = key(text);
    int slot = slot(key, text);
    if (slots[slot] != 0) {
      return (int) slots[slot + 1];
    }
    slots[slot] = key;
    slots[slot + 1] = append(text.getBytes(UTF_8));
    if (size() > slots.length / 8 * 3) {
      grow();
    }
    return size() - 1;
  }

  private int append(byte[] bytes) {
    int start = bounds.getInt(size());
    utf8 = ByteArrays.grow(utf8, Math.addExact(start, bytes.length));
    System.arraycopy(bytes, 0, utf8, start, bytes.length);
    bounds.add(start + bytes.length);
    return size() - 1;
  }

  /** Most ids fit in a long: a number as itself, and a short word as a negative one. */
  private static long key(String text) {
    long decimal = decimal(text);
    if (decimal > 0) {
      return decimal;
    }
    if (text.length() > 10) {
      return hash(text);
    }
    // Six bits a character, below a leading 1 that tells the lengths apart.
    long word = 1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= LETTERS.length || LETTERS[c] < 0) {
        return hash(text);
      }
      word = word << 6 | LETTERS[c];
    }
    return -word;
  }

  /** The positive number that is spelled exactly so, or 0. */
  private static long decimal(String text) {
    if (text.isEmpty() || text.length() > 18 || text.charAt(0) == '0') {
      return 0;
    }
    long value = 0;
    for (int i = 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit < 0 || digit > 9) {
        return 0;
      }
      value = value * 10 + digit;
    }
    return value;
  }

  /** Ids often differ in their last digits only, which a polynomial hash in 31 would confuse. */
  private static long hash(String text) {
    long hash = 0;
    for (byte b : text.getBytes(UTF_8)) {
      hash = (hash + b) * 0x9E3779B97F4A7C15L;
    }
    return hash >>> 2 | HASHED;
  }

  /** Where the text is, or else where it belongs. */
  private int slot(long key, String text) {
    int slot = home(key);
    while (slots[slot] != 0
        && !(slots[slot] == key && (key < HASHED || holds((int) slots[slot + 1], text)))) {
      slot = (slot + 2) & (slots.length - 1);
    }
    return slot;
  }

  /** By the highest bits of the mixed key, so that growing writes the new slots nearly in order. */
  private int home(long key) {
    return (int) (HashCommon.murmurHash3(key) >>> (Long.numberOfLeadingZeros(slots.length) + 1))
        & -2;
  }

  private boolean holds(int number, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return Arrays.equals(
        utf8, bounds.getInt(number), bounds.getInt(number + 1), bytes, 0, bytes.length);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from] != 0) {
        int slot = home(old[from]);
        while (slots[slot] != 0) {
          slot = (slot + 2) & (slots.length - 1);
        }
        slots[slot] = old[from];
        slots[slot + 1] = old[from + 1];
      }
    }
  }
}

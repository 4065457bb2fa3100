package org.ripplescope.ingest.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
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

  /** The hash above the number plus one; 0 is a free slot. */
  private long[] slots = new long[16];

  /** Most ids fit in a long, and are found here without a visit to their text. */
  private final Long2IntOpenHashMap packed = new Long2IntOpenHashMap(16, 0.6f);

  /** Rows in a row often name the same post. */
  private @Nullable String last;

  private int lastNumber;

  IdTable() {
    packed.defaultReturnValue(Ints.MISSING);
  }

  int size() {
    return bounds.size() - 1;
  }

  String get(int number) {
    int start = bounds.getInt(number);
    return new String(utf8, start, bounds.getInt(number + 1) - start, UTF_8);
  }

  /** The strings with these numbers, where a missing number gives an empty one. */
  Texts select(int size, IntUnaryOperator number) {
    Texts.Builder texts = new Texts.Builder();
    for (int row = 0; row < size; row++) {
      int n = number.applyAsInt(row);
      int start = n == Ints.MISSING ? 0 : bounds.getInt(n);
      texts.add(utf8, start, n == Ints.MISSING ? 0 : bounds.getInt(n + 1) - start);
    }
    return texts.build();
  }

  /** The string's number, or {@link Ints#MISSING}. */
  int find(String text) {
    long key = key(text);
    if (key != 0) {
      return packed.get(key);
    }
    byte[] bytes = text.getBytes(UTF_8);
    return (int) slots[slot(bytes, hash(bytes))] - 1;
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
    if (key != 0) {
      int known = packed.putIfAbsent(key, size());
      return known == Ints.MISSING ? append(text.getBytes(UTF_8)) : known;
    }
    byte[] bytes = text.getBytes(UTF_8);
    int hash = hash(bytes);
    int slot = slot(bytes, hash);
    if (slots[slot] != 0) {
      return (int) slots[slot] - 1;
    }
    slots[slot] = (long) hash << 32 | (append(bytes) + 1);
    if (size() - packed.size() > slots.length / 3 * 2) {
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

  /** A long that no other text has: positive for a number, negative for a short word, else 0. */
  private static long key(String text) {
    long decimal = decimal(text);
    if (decimal > 0 || text.length() > 10) {
      return decimal;
    }
    // Six bits a character, below a leading 1 that tells the lengths apart.
    long word = 1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= LETTERS.length || LETTERS[c] < 0) {
        return 0;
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
  private static int hash(byte[] bytes) {
    long hash = 0;
    for (byte b : bytes) {
      hash = (hash + b) * 0x9E3779B97F4A7C15L;
    }
    return (int) HashCommon.murmurHash3(hash);
  }

  private int slot(byte[] bytes, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0
        && !((int) (slots[slot] >> 32) == hash && holds((int) slots[slot] - 1, bytes))) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private boolean holds(int number, byte[] bytes) {
    return Arrays.equals(
        utf8, bounds.getInt(number), bounds.getInt(number + 1), bytes, 0, bytes.length);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    int mask = slots.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
      }
    }
  }
}

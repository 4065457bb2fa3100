package org.ripplescope.ingest.draft;

import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/** A text column whose rows can be filled in any order. The first value of a row stays. */
final class TextColumn {
  private final IdTable values = new IdTable();
  private final Ints.Builder codes = new Ints.Builder();

  /** Returns whether the row was empty and now is not. */
  boolean fill(int row, String value) {
    if (value.isEmpty() || code(row) != Ints.MISSING) {
      return false;
    }
    while (codes.size() <= row) {
      codes.add(Ints.MISSING);
    }
    codes.set(row, values.add(value));
    return true;
  }

  String get(int row) {
    return code(row) == Ints.MISSING ? "" : values.get(code(row));
  }

  /** Values are numbered in the order in which they first came. */
  int code(int row) {
    return row < codes.size() ? codes.get(row) : Ints.MISSING;
  }

  int codeOf(String value) {
    return values.find(value);
  }

  /** How many different values there are. */
  int codes() {
    return values.size();
  }

  String value(int code) {
    return values.get(code);
  }

  /** The given rows, in the given order. */
  Texts build(int[] rows) {
    return values.size() == 0
        ? Texts.missing(rows.length)
        : values.select(rows.length, i -> code(rows[i]));
  }

  Texts build(int size) {
    return values.size() == 0 ? Texts.missing(size) : values.select(size, this::code);
  }
}

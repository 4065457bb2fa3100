package org.ripplescope.math;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Sets of rows. */
public final class Bits {
  private Bits() {}

  public static BitSet of(IntStream rows) {
    BitSet bits = new BitSet();
    rows.forEach(bits::set);
    return bits;
  }

  public static BitSet of(int[] rows) {
    return of(Arrays.stream(rows));
  }

  /** The rows below {@code size} that pass a test. */
  public static BitSet where(int size, IntPredicate test) {
    return of(IntStream.range(0, size).filter(test));
  }

  /** The rows below {@code size} that are not listed. */
  public static BitSet except(int size, int[] rows) {
    BitSet others = of(rows);
    others.flip(0, size);
    return others;
  }
}

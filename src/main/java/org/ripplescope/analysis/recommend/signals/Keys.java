package org.ripplescope.analysis.recommend.signals;

/** A value and its index in one number, so that the best of many are found without a heap. */
final class Keys {
  private Keys() {}

  /** The value must not be negative. The best key is the least; of equal values the first wins. */
  static long of(float value, int index) {
    return (long) (Integer.MAX_VALUE - Float.floatToRawIntBits(value)) << 32 | index;
  }
}

package org.ripplescope.analysis.cascades.ranker;

/** Writes features, alternative after alternative. */
final class FeatureWriter {
  private static final float LN_2_PER_BIT = (float) (Math.log(2) / (1 << 23));
  private static final int BITS_OF_ONE = Float.floatToRawIntBits(1);

  final float[] values;
  private int next;

  FeatureWriter(int size) {
    values = new float[size];
  }

  /**
   * The natural log to within 0.06, read off the bits of a float. It is monotonic, which is all
   * that a feature needs, and most features are logs.
   */
  static float log(double value) {
    return (Float.floatToRawIntBits((float) value) - BITS_OF_ONE) * LN_2_PER_BIT;
  }

  void put(double value) {
    values[next++] = (float) value;
  }

  void putLog(double value) {
    put(log(value));
  }

  void putFlag(boolean value) {
    put(value ? 1 : 0);
  }

  void putAll(FeatureWriter other) {
    System.arraycopy(other.values, 0, values, next, other.values.length);
    next += other.values.length;
  }

  /** Leaves features at zero. */
  void skip(int count) {
    next += count;
  }
}

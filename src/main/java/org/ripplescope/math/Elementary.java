package org.ripplescope.math;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/**
 * Elementary functions over float arrays, good to a few units in the last place. They are
 * polynomials, for the reason given in {@link Vectors}. A length must be {@link #padded}.
 */
public final class Elementary {
  private static final float LN_2 = (float) Math.log(2);
  private static final int MANTISSA_BITS = 23;

  /** Adding it rounds a float to a whole number, which then sits in the low bits. */
  private static final float ROUNDER = 0x1.8p23f;

  /** From here on, 1 - exp(-x) rounds to one. */
  private static final float SATURATED = 32;

  private static final int ROUNDER_BITS = Float.floatToIntBits(ROUNDER);
  private static final int ONE_BITS = Float.floatToIntBits(1);
  private static final int ROOT_HALF_BITS = Float.floatToIntBits((float) Math.sqrt(0.5));

  private Elementary() {}

  /** The length rounded up to whole vectors. */
  public static int padded(int length) {
    return FLOATS.loopBound(length + FLOATS.length() - 1);
  }

  /** Replaces each x, not negative, by 1 - exp(-x), with no loss of precision near zero. */
  public static void oneMinusExp(float[] values, int length) {
    for (int i = 0; i < length; i += FLOATS.length()) {
      FloatVector given = load(values, i);
      FloatVector x = given.blend(SATURATED, given.compare(VectorOperators.GT, SATURATED));
      FloatVector rounded = x.mul(-1 / LN_2).add(ROUNDER);
      FloatVector power =
          rounded
              .reinterpretAsInts()
              .lanewise(VectorOperators.LSHL, MANTISSA_BITS)
              .add(ONE_BITS)
              .reinterpretAsFloats();
      FloatVector r = rounded.sub(ROUNDER).mul(-LN_2).sub(x);
      FloatVector high = r.mul(1f / 720).add(1f / 120).mul(r).add(1f / 24).mul(r).add(1f / 6);
      FloatVector expm1 = high.mul(r).add(0.5f).mul(r).add(1f).mul(r);
      power.neg().add(1f).sub(power.mul(expm1)).intoArray(values, i);
    }
  }

  /** The natural logarithm of positive, normal numbers. */
  public static void log(float[] values, float[] logs, int length) {
    for (int i = 0; i < length; i += FLOATS.length()) {
      IntVector bits = load(values, i).reinterpretAsInts();
      IntVector exponent = bits.sub(ROOT_HALF_BITS).lanewise(VectorOperators.ASHR, MANTISSA_BITS);
      FloatVector mantissa =
          bits.sub(exponent.lanewise(VectorOperators.LSHL, MANTISSA_BITS)).reinterpretAsFloats();
      FloatVector s = mantissa.sub(1f).div(mantissa.add(1f));
      FloatVector z = s.mul(s);
      FloatVector series = z.mul(2f / 7).add(2f / 5).mul(z).add(2f / 3).mul(z).add(2f).mul(s);
      FloatVector twos = exponent.add(ROUNDER_BITS).reinterpretAsFloats().sub(ROUNDER);
      twos.mul(LN_2).add(series).intoArray(logs, i);
    }
  }
}

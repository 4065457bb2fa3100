package org.ripplescope.math;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * Vector kernels over stretches of arrays, such as the rows of a flat matrix.
 *
 * <p>The platform's {@code reduceLanes}, {@code EXP} and {@code LOG} round differently before and
 * after a method is compiled, so a result would depend on timing. These kernels use none of them,
 * and give the same bits on every call.
 */
public final class Vectors {
  public static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  public static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

  private static final VectorShuffle<Float> FLOATS_BY_1 = rotation(FLOATS, 1);
  private static final VectorShuffle<Float> FLOATS_BY_2 = rotation(FLOATS, 2);
  private static final VectorShuffle<Double> DOUBLES_BY_1 = rotation(DOUBLES, 1);

  private Vectors() {}

  public static float dot(float[] a, int aFrom, float[] b, int bFrom, int length) {
    int whole = FLOATS.loopBound(length);
    float sum = 0;
    if (whole > 0) {
      FloatVector sums = FloatVector.zero(FLOATS);
      for (int i = 0; i < whole; i += FLOATS.length()) {
        sums = sums.add(load(a, aFrom + i).mul(load(b, bFrom + i)));
      }
      sum = sumLanes(sums);
    }
    for (int i = whole; i < length; i++) {
      sum += a[aFrom + i] * b[bFrom + i];
    }
    return sum;
  }

  /** The Euclidean length. */
  public static double length(float[] x) {
    return Math.sqrt(dot(x, 0, x, 0, x.length));
  }

  /** {@code y += factor * x}. */
  public static void addScaled(
      float factor, float[] x, int xFrom, float[] y, int yFrom, int length) {
    int whole = FLOATS.loopBound(length);
    for (int i = 0; i < whole; i += FLOATS.length()) {
      load(x, xFrom + i).mul(factor).add(load(y, yFrom + i)).intoArray(y, yFrom + i);
    }
    for (int i = whole; i < length; i++) {
      y[yFrom + i] += factor * x[xFrom + i];
    }
  }

  /** {@code x *= factor}. A plain loop, which the compiler vectorises. */
  public static void scale(float factor, float[] x, int from, int length) {
    for (int i = from; i < from + length; i++) {
      x[i] *= factor;
    }
  }

  public static FloatVector load(float[] array, int from) {
    return FloatVector.fromArray(FLOATS, array, from);
  }

  public static double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
    int whole = DOUBLES.loopBound(length);
    double sum = 0;
    if (whole > 0) {
      DoubleVector sums = DoubleVector.zero(DOUBLES);
      for (int i = 0; i < whole; i += DOUBLES.length()) {
        sums = sums.add(load(a, aFrom + i).mul(load(b, bFrom + i)));
      }
      sum = sumLanes(sums);
    }
    for (int i = whole; i < length; i++) {
      sum += a[aFrom + i] * b[bFrom + i];
    }
    return sum;
  }

  /** {@code y += factor * x}. */
  public static void addScaled(
      double factor, double[] x, int xFrom, double[] y, int yFrom, int length) {
    int whole = DOUBLES.loopBound(length);
    for (int i = 0; i < whole; i += DOUBLES.length()) {
      load(x, xFrom + i).mul(factor).add(load(y, yFrom + i)).intoArray(y, yFrom + i);
    }
    for (int i = whole; i < length; i++) {
      y[yFrom + i] += factor * x[xFrom + i];
    }
  }

  /** {@code x *= factor}. A plain loop, which the compiler vectorises. */
  public static void scale(double factor, double[] x, int from, int length) {
    for (int i = from; i < from + length; i++) {
      x[i] *= factor;
    }
  }

  public static DoubleVector load(double[] array, int from) {
    return DoubleVector.fromArray(DOUBLES, array, from);
  }

  /** The sum of the one vector that starts at {@code from}. */
  public static float sumLanes(float[] array, int from) {
    return sumLanes(load(array, from));
  }

  /** The sum of the lanes, added in a fixed order. */
  public static float sumLanes(FloatVector lanes) {
    if (FLOATS.length() == 2) {
      return lanes.lane(0) + lanes.lane(1);
    }
    FloatVector twos = lanes.add(lanes.rearrange(FLOATS_BY_1));
    FloatVector fours = twos.add(twos.rearrange(FLOATS_BY_2));
    float sum = fours.lane(0);
    for (int lane = 4; lane < FLOATS.length(); lane += 4) {
      sum += fours.lane(lane);
    }
    return sum;
  }

  private static double sumLanes(DoubleVector lanes) {
    if (DOUBLES.length() == 1) {
      return lanes.lane(0);
    }
    DoubleVector twos = lanes.add(lanes.rearrange(DOUBLES_BY_1));
    double sum = twos.lane(0);
    for (int lane = 2; lane < DOUBLES.length(); lane += 2) {
      sum += twos.lane(lane);
    }
    return sum;
  }

  private static <E> VectorShuffle<E> rotation(VectorSpecies<E> species, int lanes) {
    return VectorShuffle.fromOp(species, lane -> (lane + lanes) % species.length());
  }
}

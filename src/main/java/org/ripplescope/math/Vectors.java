package org.ripplescope.math;

import java.util.List;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/**
 * Vector kernels over stretches of arrays, such as the rows of a flat matrix. They give the same
 * bits on every call and at every vector width.
 *
 * <p>So none uses the platform's {@code reduceLanes}, {@code EXP} or {@code LOG}, which round
 * differently before and after a method is compiled, nor {@code fma}, which some processors lack.
 * And a sum across lanes has one order everywhere: see {@link #PARTIAL_SUMS} and {@link #sumLanes}.
 */
public final class Vectors {
  /** The property lets a test emulate a width that its processor lacks. */
  private static final int BITS =
      Math.clamp(
          Integer.getInteger(
              "ripplescope.vector-bits", FloatVector.SPECIES_PREFERRED.vectorBitSize()),
          128,
          512);

  /** The widest vectors, of 4, 8 or 16 floats, for work in which each lane keeps to itself. */
  public static final VectorSpecies<Float> FLOATS =
      VectorShape.forBitSize(BITS).withLanes(float.class);

  /** A long sum of floats is taken in this many parts, each of every eighth term. */
  public static final int PARTIAL_SUMS = 8;

  /** Vectors that hold the {@link #PARTIAL_SUMS}, or half of them on a narrow processor. */
  public static final VectorSpecies<Float> NARROW =
      VectorShape.forBitSize(Math.min(BITS, PARTIAL_SUMS * Float.SIZE)).withLanes(float.class);

  public static final VectorSpecies<Double> DOUBLES = NARROW.withLanes(double.class);

  private static final int PARTIAL_DOUBLES = PARTIAL_SUMS / 2;
  private static final boolean IN_HALVES = NARROW.length() < PARTIAL_SUMS;

  private static final VectorShuffle<Float> FLOATS_BY_1 = rotation(FLOATS, 1);
  private static final VectorShuffle<Float> FLOATS_BY_2 = rotation(FLOATS, 2);
  private static final VectorShuffle<Float> NARROW_BY_1 = rotation(NARROW, 1);
  private static final VectorShuffle<Float> NARROW_BY_2 = rotation(NARROW, 2);
  private static final VectorShuffle<Double> DOUBLES_BY_1 = rotation(DOUBLES, 1);

  private Vectors() {}

  public static float dot(float[] a, int aFrom, float[] b, int bFrom, int length) {
    int whole = length & -PARTIAL_SUMS;
    float sum = whole == 0 ? 0 : partialDots(a, aFrom, b, bFrom, whole);
    for (int i = whole; i < length; i++) {
      sum += a[aFrom + i] * b[bFrom + i];
    }
    return sum;
  }

  private static float partialDots(float[] a, int aFrom, float[] b, int bFrom, int length) {
    FloatVector sums = FloatVector.zero(NARROW);
    FloatVector upper = sums;
    for (int i = 0; i < length; i += PARTIAL_SUMS) {
      sums = sums.add(loadNarrow(a, aFrom + i).mul(loadNarrow(b, bFrom + i)));
      if (IN_HALVES) {
        upper = upper.add(loadNarrow(a, aFrom + i + 4).mul(loadNarrow(b, bFrom + i + 4)));
      }
    }
    FloatVector fours = byFours(sums);
    return fours.lane(0) + (IN_HALVES ? byFours(upper).lane(0) : fours.lane(4));
  }

  /** Every fourth lane gets the sum of the four from there on. */
  private static FloatVector byFours(FloatVector narrow) {
    FloatVector twos = narrow.add(narrow.rearrange(NARROW_BY_1));
    return twos.add(twos.rearrange(NARROW_BY_2));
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

  public static FloatVector loadNarrow(float[] array, int from) {
    return FloatVector.fromArray(NARROW, array, from);
  }

  public static double dot(double[] a, int aFrom, double[] b, int bFrom, int length) {
    int whole = length & -PARTIAL_DOUBLES;
    double sum = whole == 0 ? 0 : partialDots(a, aFrom, b, bFrom, whole);
    for (int i = whole; i < length; i++) {
      sum += a[aFrom + i] * b[bFrom + i];
    }
    return sum;
  }

  private static double partialDots(double[] a, int aFrom, double[] b, int bFrom, int length) {
    DoubleVector sums = DoubleVector.zero(DOUBLES);
    DoubleVector upper = sums;
    for (int i = 0; i < length; i += PARTIAL_DOUBLES) {
      sums = sums.add(load(a, aFrom + i).mul(load(b, bFrom + i)));
      if (IN_HALVES) {
        upper = upper.add(load(a, aFrom + i + 2).mul(load(b, bFrom + i + 2)));
      }
    }
    DoubleVector twos = sums.add(sums.rearrange(DOUBLES_BY_1));
    return twos.lane(0) + (IN_HALVES ? upper.lane(0) + upper.lane(1) : twos.lane(2));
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

  /** The total of the {@link #PARTIAL_SUMS} that start at {@code from}. */
  public static float sumPartials(float[] sums, int from) {
    return ((sums[from] + sums[from + 1]) + (sums[from + 2] + sums[from + 3]))
        + ((sums[from + 4] + sums[from + 5]) + (sums[from + 6] + sums[from + 7]));
  }

  /**
   * The sum of a vector of {@link #FLOATS}, by pairs, then pairs of pairs. {@link #sumBlocks} goes
   * on in the same way, so it does not matter how many lanes make a block.
   */
  public static float sumLanes(FloatVector lanes) {
    FloatVector twos = lanes.add(lanes.rearrange(FLOATS_BY_1));
    FloatVector fours = twos.add(twos.rearrange(FLOATS_BY_2));
    float eight = FLOATS.length() < 8 ? fours.lane(0) : fours.lane(0) + fours.lane(4);
    return FLOATS.length() < 16 ? eight : eight + (fours.lane(8) + fours.lane(12));
  }

  /**
   * Adds up, cell by cell, the {@link #sumLanes} of consecutive blocks of lanes. The arrays serve
   * as working space, and the first is returned with the totals.
   */
  public static float[] sumBlocks(List<float[]> blocks) {
    for (int step = 1; step < blocks.size(); step *= 2) {
      for (int b = 0; b + step < blocks.size(); b += 2 * step) {
        addScaled(1, blocks.get(b + step), 0, blocks.get(b), 0, blocks.get(b).length);
      }
    }
    return blocks.getFirst();
  }

  private static <E> VectorShuffle<E> rotation(VectorSpecies<E> species, int lanes) {
    return VectorShuffle.fromOp(species, lane -> (lane + lanes) % species.length());
  }
}

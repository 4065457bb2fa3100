package org.ripplescope.analysis.cascades.lis;

import static org.ripplescope.math.Vectors.FLOATS;
import static org.ripplescope.math.Vectors.NARROW;
import static org.ripplescope.math.Vectors.PARTIAL_SUMS;
import static org.ripplescope.math.Vectors.load;
import static org.ripplescope.math.Vectors.loadNarrow;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;

/**
 * The vector kernels of the likelihood. A tile has a row for each source (or dimension) and a
 * column for each of {@link #WIDTH} targets. Each kernel is one short loop, which the compiler
 * takes up early and keeps in registers.
 */
final class LisKernels {
  private static final int LANES = FLOATS.length();

  /** The columns whose products are added up together, on every processor. */
  private static final int GROUP = 2 * PARTIAL_SUMS;

  static final int WIDTH = Math.max(GROUP, 2 * LANES);

  private LisKernels() {}

  /** Row {@code row} of {@code out} becomes the sum of the tile's rows, each times its factor. */
  static void combine(
      float[] factors, int first, int stride, float[] tile, int rows, float[] out, int row) {
    for (int column = 0; column < WIDTH; column += 2 * LANES) {
      FloatVector left = FloatVector.zero(FLOATS);
      FloatVector right = left;
      for (int r = 0; r < rows; r++) {
        FloatVector factor = FloatVector.broadcast(FLOATS, factors[first + r * stride]);
        left = left.add(load(tile, r * WIDTH + column).mul(factor));
        right = right.add(load(tile, r * WIDTH + column + LANES).mul(factor));
      }
      left.intoArray(out, row * WIDTH + column);
      right.intoArray(out, row * WIDTH + column + LANES);
    }
  }

  /** Adds the dot product of each row of {@code a} with each of {@code b}, as partial sums. */
  static void addDots(float[] a, int aRows, float[] b, int bRows, float[] sums) {
    for (int group = 0; group < WIDTH; group += GROUP) {
      for (int part = 0; part < PARTIAL_SUMS; part += NARROW.length()) {
        addDots(a, aRows, b, bRows, group + part, sums);
      }
    }
  }

  private static void addDots(
      float[] a, int aRows, float[] b, int bRows, int column, float[] sums) {
    for (int j = 0; j < bRows; j++) {
      FloatVector left = loadNarrow(b, j * WIDTH + column);
      FloatVector right = loadNarrow(b, j * WIDTH + column + PARTIAL_SUMS);
      for (int i = 0; i < aRows; i++) {
        int from = i * WIDTH + column;
        int at = (i * bRows + j) * PARTIAL_SUMS + column % PARTIAL_SUMS;
        FloatVector dots =
            loadNarrow(a, from).mul(left).add(loadNarrow(a, from + PARTIAL_SUMS).mul(right));
        loadNarrow(sums, at).add(dots).intoArray(sums, at);
      }
    }
  }

  /** One plus the time between each source and each target. */
  static void ages(float[] sourceTimes, int rows, float[] targetTimes, float[] ages) {
    for (int column = 0; column < WIDTH; column += LANES) {
      FloatVector times = load(targetTimes, column);
      for (int r = 0; r < rows; r++) {
        times.sub(sourceTimes[r]).abs().add(1f).intoArray(ages, r * WIDTH + column);
      }
    }
  }

  /**
   * Turns ages into hazards, and their logs into exposures, at a rate of one. Both are zero unless
   * the source's row is below the target's position.
   */
  static void weigh(float[] weights, int rows, float[] positions, float[] ages, float[] logs) {
    for (int column = 0; column < WIDTH; column += LANES) {
      FloatVector position = load(positions, column);
      for (int r = 0; r < rows; r++) {
        int at = r * WIDTH + column;
        FloatVector weight =
            FloatVector.zero(FLOATS)
                .blend(weights[r], position.compare(VectorOperators.GT, (float) r));
        weight.div(load(ages, at)).intoArray(ages, at);
        weight.mul(load(logs, at)).intoArray(logs, at);
      }
    }
  }

  /** Clears each column but for the row that it names; a column that names none (-1) stays. */
  static void keepRows(float[] kept, int rows, float[] tile) {
    for (int column = 0; column < WIDTH; column += LANES) {
      for (int r = 0; r < rows; r++) {
        FloatVector row = load(kept, column);
        FloatVector cells = load(tile, r * WIDTH + column);
        FloatVector.zero(FLOATS)
            .blend(cells, row.eq(r).or(row.lt(0)))
            .intoArray(tile, r * WIDTH + column);
      }
    }
  }

  /** For each column, the sum of the products of two tiles. */
  static void columnDots(float[] a, float[] b, int rows, float[] sums) {
    for (int column = 0; column < WIDTH; column += LANES) {
      FloatVector sum = FloatVector.zero(FLOATS);
      for (int at = column; at < rows * WIDTH; at += WIDTH) {
        sum = sum.add(load(a, at).mul(load(b, at)));
      }
      sum.intoArray(sums, column);
    }
  }

  /** Replaces rates to members by the slope of the loss in I.S. */
  static void memberSlopes(
      float[] rates, int rows, float[] hazards, float[] exposures, float[] inverseTotals) {
    for (int column = 0; column < WIDTH; column += LANES) {
      FloatVector inverse = load(inverseTotals, column);
      for (int at = column; at < rows * WIDTH; at += WIDTH) {
        FloatVector slope = load(exposures, at).sub(load(hazards, at).mul(inverse));
        slope.sub(slope.mul(load(rates, at))).intoArray(rates, at);
      }
    }
  }

  /** Replaces rates to absent users by the slope of the loss in I.S. */
  static void absentSlopes(float[] rates, int rows, float[] exposures, float[] weights) {
    for (int column = 0; column < WIDTH; column += LANES) {
      FloatVector weight = load(weights, column);
      for (int r = 0; r < rows; r++) {
        int at = r * WIDTH + column;
        FloatVector slope = weight.mul(exposures[r]);
        slope.sub(slope.mul(load(rates, at))).intoArray(rates, at);
      }
    }
  }
}

package org.ripplescope.math;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.ripplescope.math.Vectors.FLOATS;

import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;

/**
 * Stochastic steps on −ln σ(u · c) − Σ ln σ(−u · c′), where c is a context that u was seen with and
 * c′ are five noise contexts (Mikolov et al., NIPS 2013). Belongs to one thread.
 */
public final class NegativeSampling {
  private static final int NEGATIVES = 5;
  private static final double FIRST_RATE = 0.025;

  private final DenseMatrix vectors;
  private final DenseMatrix contexts;
  private final boolean shared;
  private final int[] drawn = new int[1 + NEGATIVES];
  private final float[] slopes = new float[1 + NEGATIVES];

  /** Trains both matrices in place; they may be the same. */
  public NegativeSampling(DenseMatrix vectors, DenseMatrix contexts) {
    this.vectors = vectors;
    this.contexts = contexts;
    shared = vectors.equals(contexts);
  }

  /** Draws from 0 up to {@code size} in proportion to (1 + count) to the power 0.75. */
  public static IntSupplier noise(int size, IntUnaryOperator count, UniformRandomProvider random) {
    double[] weights =
        IntStream.range(0, size)
            .mapToDouble(i -> Math.pow(1 + count.applyAsInt(i), 0.75))
            .toArray();
    return AliasMethodDiscreteSampler.of(random, weights)::sample;
  }

  /** Small random vectors to start from. */
  public static DenseMatrix start(int rows, int columns, UniformRandomProvider random) {
    DenseMatrix start = new DenseMatrix(rows, columns);
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        start.set(row, column, (random.nextFloat() - 0.5) / Math.sqrt(columns));
      }
    }
    return start;
  }

  /** The usual rate, which falls in a straight line as the share {@code done} grows. */
  public static float rate(double done) {
    return (float) (FIRST_RATE * Math.max(1e-4, 1 - done));
  }

  public void step(int row, int context, IntSupplier noise, float rate) {
    int count = 0;
    drawn[count++] = context;
    for (int n = 0; n < NEGATIVES; n++) {
      drawn[count] = noise.getAsInt();
      count += drawn[count] != context && (drawn[count] != row || !shared) ? 1 : 0;
    }
    float[] own = vectors.values();
    float[] others = contexts.values();
    int at = vectors.at(row);
    // All scores come first, so that the rows are fetched from memory side by side.
    for (int n = 0; n < count; n++) {
      slopes[n] = Vectors.dot(own, at, others, contexts.at(drawn[n]), vectors.stride());
    }
    for (int n = 0; n < count; n++) {
      slopes[n] = rate * ((n == 0 ? 1 : 0) - 1 / (1 + (float) Math.exp(-slopes[n])));
    }
    for (int i = 0; i < vectors.stride(); i += FLOATS.length()) {
      FloatVector before = fromArray(FLOATS, own, at + i);
      FloatVector after = before;
      for (int n = 0; n < count; n++) {
        int to = contexts.at(drawn[n]) + i;
        FloatVector slope = FloatVector.broadcast(FLOATS, slopes[n]);
        FloatVector other = fromArray(FLOATS, others, to);
        after = after.add(other.mul(slope));
        other.add(before.mul(slope)).intoArray(others, to);
      }
      after.intoArray(own, at + i);
    }
  }
}

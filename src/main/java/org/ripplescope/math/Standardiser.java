package org.ripplescope.math;

import java.nio.FloatBuffer;
import java.util.List;

/**
 * Gives each feature mean 0 and deviation 1 on the training rows. Later values are first held to
 * the training range, so a model never extrapolates.
 */
public final class Standardiser {
  private final float[] low;
  private final float[] high;
  private final float[] mean;
  private final float[] scale;

  private Standardiser(int features) {
    low = new float[features];
    high = new float[features];
    mean = new float[features];
    scale = new float[features];
  }

  /** From blocks that each hold row after row. A feature that never varies becomes 0. */
  public static Standardiser of(int features, List<float[]> blocks) {
    Standardiser fitted = new Standardiser(features);
    double[] sum = new double[features];
    double[] squares = new double[features];
    long rows = 0;
    for (float[] block : blocks) {
      for (int at = 0; at < block.length; at += features) {
        if (rows++ == 0) {
          System.arraycopy(block, at, fitted.low, 0, features);
          System.arraycopy(block, at, fitted.high, 0, features);
        }
        for (int f = 0; f < features; f++) {
          float value = block[at + f];
          fitted.low[f] = value < fitted.low[f] ? value : fitted.low[f];
          fitted.high[f] = value > fitted.high[f] ? value : fitted.high[f];
          sum[f] += value;
          squares[f] += (double) value * value;
        }
      }
    }
    for (int f = 0; f < features && rows > 0; f++) {
      double average = sum[f] / rows;
      double variance = squares[f] / rows - average * average;
      fitted.mean[f] = (float) average;
      fitted.scale[f] = variance > 1e-9 ? (float) (1 / Math.sqrt(variance)) : 0;
    }
    return fitted;
  }

  public static Standardiser unpack(float[] packed) {
    Standardiser restored = new Standardiser(packed.length / 4);
    FloatBuffer.wrap(packed)
        .get(restored.low)
        .get(restored.high)
        .get(restored.mean)
        .get(restored.scale);
    return restored;
  }

  public float[] pack() {
    return FloatBuffer.allocate(4 * features()).put(low).put(high).put(mean).put(scale).array();
  }

  public int features() {
    return mean.length;
  }

  /** One over the feature's deviation. */
  double scale(int feature) {
    return scale[feature];
  }

  /** Standardises row after row, in place. */
  public void apply(float[] rows) {
    int features = features();
    int whole = Vectors.FLOATS.loopBound(features);
    for (int at = 0; at < rows.length; at += features) {
      for (int f = 0; f < whole; f += Vectors.FLOATS.length()) {
        Vectors.load(rows, at + f)
            .max(Vectors.load(low, f))
            .min(Vectors.load(high, f))
            .sub(Vectors.load(mean, f))
            .mul(Vectors.load(scale, f))
            .intoArray(rows, at + f);
      }
      for (int f = whole; f < features; f++) {
        rows[at + f] = (Math.min(Math.max(rows[at + f], low[f]), high[f]) - mean[f]) * scale[f];
      }
    }
  }
}

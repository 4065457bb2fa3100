package org.ripplescope.math;

import org.ripplescope.task.Progress;

/** The factor L of a symmetric, positive definite matrix A = LLᵀ. Takes n²/2 floats. */
public final class Cholesky {
  /** The rows that are finished together, while each earlier row is read once. */
  private static final int PANEL = 16;

  private final float[][] lower;

  /** Factors in place the lower triangle of A, whose row i has at least i + 1 cells. */
  public Cholesky(float[][] lower, Progress progress) {
    this.lower = lower;
    for (int first = 0; first < lower.length; first += PANEL) {
      progress.update(Math.pow((double) first / lower.length, 3));
      int end = Math.min(first + PANEL, lower.length);
      for (int j = 0; j < end; j++) {
        for (int i = Math.max(first, j); i < end; i++) {
          float rest = lower[i][j] - Vectors.dot(lower[i], 0, lower[j], 0, j);
          lower[i][j] = i == j ? (float) Math.sqrt(rest) : rest / lower[j][j];
        }
      }
    }
  }

  /** Replaces each b by L⁻¹b, whose squared length is bᵀA⁻¹b. Leading zeros cost nothing. */
  public void whiten(float[]... vectors) {
    int first = lower.length;
    for (float[] b : vectors) {
      int zeros = 0;
      while (zeros < first && b[zeros] == 0) {
        zeros++;
      }
      first = zeros;
    }
    for (int i = first; i < lower.length; i++) {
      for (float[] b : vectors) {
        b[i] = (b[i] - Vectors.dot(lower[i], first, b, first, i - first)) / lower[i][i];
      }
    }
  }

  /** Replaces b by A⁻¹b. */
  public void solve(float[] b) {
    whiten(b);
    for (int i = lower.length - 1; i >= 0; i--) {
      b[i] /= lower[i][i];
      Vectors.addScaled(-b[i], lower[i], 0, b, 0, i);
    }
  }
}

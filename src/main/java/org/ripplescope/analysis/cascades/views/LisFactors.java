package org.ripplescope.analysis.cascades.views;

import org.ripplescope.math.Vectors;

/**
 * The influence and susceptibility vectors of one sentiment class, user after user. The arrays are
 * shared, not copied: nobody may change them.
 */
public record LisFactors(int dimensions, float[] influence, float[] susceptibility) {
  /** The paper's transmission rate: 1 - exp(-I_from . S_to). */
  public double rate(int from, int to) {
    return -Math.expm1(
        -Vectors.dot(influence, from * dimensions, susceptibility, to * dimensions, dimensions));
  }

  /** The L1 norm of each user's influence. */
  public double[] influenceNorms() {
    return norms(influence);
  }

  /** The L1 norm of each user's susceptibility. */
  public double[] susceptibilityNorms() {
    return norms(susceptibility);
  }

  private double[] norms(float[] rows) {
    double[] norms = new double[rows.length / dimensions];
    for (int i = 0; i < rows.length; i++) {
      norms[i / dimensions] += rows[i];
    }
    return norms;
  }
}

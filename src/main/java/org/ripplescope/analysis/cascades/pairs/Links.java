package org.ripplescope.analysis.cascades.pairs;

import java.util.function.IntToDoubleFunction;

/**
 * The rates into one user.
 *
 * @param probabilities that each link exists; empty from a method that does not say
 */
record Links(int[] sources, float[] rates, float[] probabilities) {
  static Links of(IncomingEvidence inflow, IntToDoubleFunction rate) {
    float[] rates = new float[inflow.sources().length];
    for (int source = 0; source < rates.length; source++) {
      rates[source] = (float) rate.applyAsDouble(source);
    }
    return new Links(inflow.sources(), rates, new float[0]);
  }
}

package org.ripplescope.graph;

import java.util.Arrays;

/**
 * A measure of each node that rests on searches from all nodes, or from a sample of them.
 *
 * @param error the standard error of each value; all zero unless they are sampled
 * @param sampled how many sources were drawn; zero where the values are exact
 */
public record Estimates(double[] value, double[] error, int sampled) {
  /** The budget of work that never samples. */
  public static final double EXACT = Double.POSITIVE_INFINITY;

  public boolean isExact() {
    return sampled == 0;
  }

  public Estimates times(double factor) {
    return new Estimates(
        Arrays.stream(value).map(each -> each * factor).toArray(),
        Arrays.stream(error).map(each -> each * factor).toArray(),
        sampled);
  }
}

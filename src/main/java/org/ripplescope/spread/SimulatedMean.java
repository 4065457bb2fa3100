package org.ripplescope.spread;

import java.util.Arrays;

/** A simulated mean with its standard error. */
public record SimulatedMean(double value, double error) {
  /** The mean of independent samples. A single one is taken to be all that can happen. */
  public static SimulatedMean of(double[] samples) {
    double mean = Arrays.stream(samples).average().orElseThrow();
    double squares = Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
    return new SimulatedMean(
        mean, Math.sqrt(squares / Math.max(1, samples.length - 1) / samples.length));
  }
}

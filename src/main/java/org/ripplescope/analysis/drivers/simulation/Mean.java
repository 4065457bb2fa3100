package org.ripplescope.analysis.drivers.simulation;

import java.util.Arrays;
import java.util.Locale;
import org.ripplescope.task.Message;

/** A simulated mean with its standard error. */
public record Mean(double value, double error) {
  /** The mean of independent samples. */
  static Mean of(double[] samples) {
    double mean = Arrays.stream(samples).average().orElseThrow();
    double squares = Arrays.stream(samples).map(x -> (x - mean) * (x - mean)).sum();
    return new Mean(mean, Math.sqrt(squares / (samples.length - 1) / samples.length));
  }

  /** Both numbers, to the precision that the error allows. */
  public Message words() {
    int decimals = error >= 1 ? 0 : error >= 0.1 ? 1 : 2;
    String pattern = "%,." + decimals + "f";
    return Message.of(
        "drivers.mean",
        String.format(Locale.ROOT, pattern, value),
        String.format(Locale.ROOT, pattern, error));
  }
}

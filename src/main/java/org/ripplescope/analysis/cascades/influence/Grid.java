package org.ripplescope.analysis.cascades.influence;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Equally spaced points, on which integrals are sums. */
record Grid(double from, double step, int size) {
  /** A density this far below its peak, in logs, counts as zero. */
  private static final double NEGLIGIBLE = 60;

  static Grid between(double from, double to, double step) {
    return new Grid(from, step, (int) Math.ceil((to - from) / step) + 1);
  }

  double at(double index) {
    return from + index * step;
  }

  double to() {
    return at(size - 1);
  }

  double indexOf(double x) {
    return (x - from) / step;
  }

  /** Interpolates between values at the points; past the ends, the nearest serves. */
  double read(double[] values, double x) {
    double index = Math.clamp(indexOf(x), 0, size - 1);
    int before = Math.min((int) index, size - 2);
    return values[before] + (index - before) * (values[before + 1] - values[before]);
  }

  /** Weights that sum to 1, from a log density. */
  double[] weights(DoubleUnaryOperator logDensity) {
    double[] weights = new double[size];
    Arrays.setAll(weights, i -> logDensity.applyAsDouble(at(i)));
    double peak = Arrays.stream(weights).max().orElseThrow();
    double total = 0;
    for (int i = 0; i < size; i++) {
      weights[i] = weights[i] < peak - NEGLIGIBLE ? 0 : Math.exp(weights[i] - peak);
      total += weights[i];
    }
    for (int i = 0; i < size; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  /** At least so many points, over the stretch that holds nearly all of the weights. */
  Grid zoomed(double[] weights, int points) {
    double least = 1e-6 * Arrays.stream(weights).max().orElseThrow();
    int first = 0;
    while (weights[first] < least) {
      first++;
    }
    int last = size - 1;
    while (weights[last] < least) {
      last--;
    }
    int steps = Math.max(points, last - first + 2);
    return new Grid(at(first - 1), step * (last - first + 2) / steps, steps + 1);
  }
}

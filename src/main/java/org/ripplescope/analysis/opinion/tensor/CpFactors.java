package org.ripplescope.analysis.opinion.tensor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.math.Vectors;

/**
 * A factorised tensor.
 *
 * @param components those that have a weight, the heaviest first
 * @param objectives after each iteration
 */
public record CpFactors(List<Component> components, Doubles objectives, Residual residual) {
  /** A group of commenters, whom they answer and how; each column has unit length. */
  public record Component(double weight, Doubles commented, Doubles commenter, Doubles polarity) {}

  /**
   * How far the estimate is from the counts.
   *
   * @param fit 1 − ‖X − X̂‖ / ‖X‖
   * @param rmse over all 3n² cells
   */
  public record Residual(double fit, double rmse) {}

  static CpFactors of(
      double[][] commented,
      double[][] commenter,
      double[][] polarity,
      Doubles objectives,
      Residual residual) {
    List<Component> components = new ArrayList<>();
    for (int r = 0; r < commented.length; r++) {
      double weight = normalise(commented[r]) * normalise(commenter[r]) * normalise(polarity[r]);
      if (weight > 0) {
        components.add(
            new Component(
                weight,
                Doubles.of(commented[r]),
                Doubles.of(commenter[r]),
                Doubles.of(polarity[r])));
      }
    }
    components.sort(Comparator.comparingDouble(component -> -component.weight));
    return new CpFactors(List.copyOf(components), objectives, residual);
  }

  /** The estimated comments that each user receives, at {@code user * 3 + polarity}. */
  public double[] received(int users) {
    double[] received = new double[users * TensorTiles.POLARITIES];
    for (Component component : components) {
      double volume = component.weight * component.commenter.stream().sum();
      for (int at = 0; at < received.length; at++) {
        received[at] +=
            volume
                * component.commented.get(at / TensorTiles.POLARITIES)
                * component.polarity.get(at % TensorTiles.POLARITIES);
      }
    }
    return received;
  }

  private static double normalise(double[] column) {
    double length = Math.sqrt(Vectors.dot(column, 0, column, 0, column.length));
    if (length > 0) {
      Vectors.scale(1 / length, column, 0, column.length);
    }
    return length;
  }
}

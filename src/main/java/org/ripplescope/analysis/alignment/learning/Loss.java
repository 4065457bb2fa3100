package org.ripplescope.analysis.alignment.learning;

import org.ripplescope.math.DenseMatrix;

/** The terms of a loss. Each gives its value, and adds its slope to the tensor's gradient. */
public final class Loss {
  private Loss() {}

  /** {@code weight · Σ x²}. */
  public static double squares(double weight, Tensor x) {
    Matrices.add(2 * weight, x.value(), x.gradient());
    double sum = 0;
    for (int row = 0; row < x.rows(); row++) {
      sum += Matrices.dot(x.value(), row, x.value(), row);
    }
    return weight * sum;
  }

  /** {@code weight · Σ x}. */
  public static double sum(double weight, Tensor x) {
    return above(weight, x, Double.NEGATIVE_INFINITY);
  }

  /** {@code weight · Σ max(0, 1 + x)}. */
  public static double hinge(double weight, Tensor x) {
    return above(weight, x, -1) + weight * x.rows() * x.columns();
  }

  private static double above(double weight, Tensor x, double floor) {
    double sum = 0;
    for (int row = 0; row < x.rows(); row++) {
      for (int column = 0; column < x.columns(); column++) {
        sum += Math.max(floor, x.value().get(row, column));
        add(x, row, column, x.value().get(row, column) > floor ? weight : 0);
      }
    }
    return weight * sum;
  }

  /** {@code −weight · ln σ(sign · x)} for one cell. */
  public static double logistic(double weight, Tensor x, int row, int column, int sign) {
    double margin = sign * x.value().get(row, column);
    add(x, row, column, -weight * sign / (1 + Math.exp(margin)));
    return weight * (Math.max(0, -margin) + Math.log1p(Math.exp(-Math.abs(margin))));
  }

  /**
   * The softmax cross-entropy of the first {@code rows} rows, where row i should choose column i.
   */
  public static double diagonal(double weight, Tensor scores, int rows) {
    DenseMatrix shares = Matrices.softmax(scores.value());
    double sum = 0;
    for (int row = 0; row < rows; row++) {
      sum -= Math.log(shares.get(row, row));
      Matrices.addRow(weight, shares, row, scores.gradient(), row);
      add(scores, row, row, -weight);
    }
    return weight * sum;
  }

  private static void add(Tensor x, int row, int column, double slope) {
    x.gradient().set(row, column, x.gradient().get(row, column) + slope);
  }
}

package org.ripplescope.analysis.alignment.learning;

import org.jspecify.annotations.Nullable;
import org.ripplescope.math.DenseMatrix;

/** A matrix in a computation, with the gradient of the loss unless it is a constant. */
public final class Tensor {
  private final DenseMatrix value;
  private final boolean variable;
  private final @Nullable Scratch scratch;
  private @Nullable DenseMatrix gradient;

  Tensor(DenseMatrix value, boolean variable) {
    this(value, variable, null);
  }

  /** One whose gradient lasts no longer than the scratch space. */
  Tensor(DenseMatrix value, boolean variable, @Nullable Scratch scratch) {
    this.value = value;
    this.variable = variable;
    this.scratch = scratch;
  }

  public static Tensor constant(DenseMatrix value) {
    return new Tensor(value, false);
  }

  public DenseMatrix value() {
    return value;
  }

  public int rows() {
    return value.rows();
  }

  public int columns() {
    return value.columns();
  }

  /** Zero until something is added. */
  public DenseMatrix gradient() {
    if (gradient == null) {
      gradient =
          scratch == null ? new DenseMatrix(rows(), columns()) : scratch.zeros(rows(), columns());
    }
    return gradient;
  }

  boolean variable() {
    return variable;
  }

  /** Whether the loss depends on it. */
  boolean reached() {
    return gradient != null;
  }
}

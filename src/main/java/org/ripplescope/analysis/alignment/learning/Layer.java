package org.ripplescope.analysis.alignment.learning;

import java.util.Arrays;
import java.util.List;

/** A linear map with a bias, of one input or of several. */
public final class Layer {
  private final Tensor bias;
  private final List<Tensor> weights;

  public Layer(Parameters parameters, int outputs, int... inputs) {
    weights = Arrays.stream(inputs).mapToObj(size -> parameters.weights(size, outputs)).toList();
    bias = parameters.bias(outputs);
  }

  /** An input that is left out at the end counts as zero. */
  public Tensor apply(Tape tape, Tensor... inputs) {
    return tape.affine(bias, List.of(inputs), weights);
  }
}

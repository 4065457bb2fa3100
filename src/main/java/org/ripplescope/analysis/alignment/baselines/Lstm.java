package org.ripplescope.analysis.alignment.baselines;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.alignment.learning.Layer;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.math.DenseMatrix;

/** A long short-term memory layer that starts from a state of zero. */
final class Lstm {
  private final int units;
  private final Layer write;
  private final Layer keep;
  private final Layer show;
  private final Layer proposal;

  Lstm(Parameters parameters, int inputs, int units) {
    this.units = units;
    write = new Layer(parameters, units, inputs, units);
    keep = new Layer(parameters, units, inputs, units);
    show = new Layer(parameters, units, inputs, units);
    proposal = new Layer(parameters, units, inputs, units);
  }

  /** The output after each input. */
  List<Tensor> outputs(Tape tape, List<Tensor> inputs) {
    List<Tensor> outputs = new ArrayList<>();
    Tensor cell = Tensor.constant(new DenseMatrix(inputs.getFirst().rows(), units));
    for (Tensor x : inputs) {
      Tensor[] in = outputs.isEmpty() ? new Tensor[] {x} : new Tensor[] {x, outputs.getLast()};
      Tensor written =
          tape.multiply(tape.sigmoid(write.apply(tape, in)), tape.tanh(proposal.apply(tape, in)));
      cell = tape.plus(written, 1, tape.multiply(tape.sigmoid(keep.apply(tape, in)), cell));
      outputs.add(tape.multiply(tape.sigmoid(show.apply(tape, in)), tape.tanh(cell)));
    }
    return outputs;
  }
}

package org.ripplescope.analysis.alignment.dsa;

import java.util.ArrayList;
import java.util.List;
import org.ripplescope.analysis.alignment.learning.Layer;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;

/** A gated recurrent unit (Cho et al., 2014) that starts from a state of zero. */
final class Gru {
  private final Layer update;
  private final Layer reset;
  private final Layer proposal;

  Gru(Parameters parameters, int inputs, int units) {
    update = new Layer(parameters, units, inputs, units);
    reset = new Layer(parameters, units, inputs, units);
    proposal = new Layer(parameters, units, inputs, units);
  }

  /** The state after each input: h ← z ⊙ h + (1 − z) ⊙ c. */
  List<Tensor> states(Tape tape, List<Tensor> inputs) {
    List<Tensor> states = new ArrayList<>();
    for (Tensor x : inputs) {
      if (states.isEmpty()) {
        Tensor c = tape.tanh(proposal.apply(tape, x));
        states.add(tape.plus(c, -1, tape.multiply(tape.sigmoid(update.apply(tape, x)), c)));
      } else {
        Tensor h = states.getLast();
        Tensor z = tape.sigmoid(update.apply(tape, x, h));
        Tensor r = tape.sigmoid(reset.apply(tape, x, h));
        Tensor c = tape.tanh(proposal.apply(tape, x, tape.multiply(r, h)));
        states.add(tape.blend(z, h, c));
      }
    }
    return states;
  }
}

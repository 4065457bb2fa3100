package org.ripplescope.analysis.alignment.dsa;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.learning.Layer;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;

/** Reads one kind of input over the snapshots, and learns by predicting each next one. */
final class Autoencoder {
  private final Gru encoder;
  private final Tensor attention;
  private final Gru decoder;
  private final Layer output;
  private final double decay;

  Autoencoder(Parameters parameters, int inputs, int units, double decay) {
    encoder = new Gru(parameters, inputs, units);
    attention = parameters.weights(units, units);
    decoder = new Gru(parameters, units, units);
    output = new Layer(parameters, inputs, units);
    this.decay = decay;
  }

  List<Tensor> states(Tape tape, List<Tensor> inputs) {
    return encoder.states(tape, inputs);
  }

  /** u = Σ exp(decay · (t − T)) · h_t. */
  Tensor summary(Tape tape, List<Tensor> states) {
    Tensor sum = states.getFirst();
    for (Tensor state : states.subList(1, states.size())) {
      sum = tape.plus(state, Math.exp(-decay), sum);
    }
    return sum;
  }

  /** e = Σ softmax(h_lastᵀ W h_j) · h_j over the given states. */
  Tensor context(Tape tape, List<Tensor> states) {
    Tensor query = tape.times(states.getLast(), attention);
    return tape.mix(
        tape.softmax(tape.join(states.stream().map(state -> tape.dots(query, state)).toList())),
        states);
  }

  /** L_d = Σ ‖x̂ − x‖², with x̂ predicted from the contexts of the snapshots before it. */
  double loss(Tape tape, List<Tensor> inputs, List<Tensor> states, double weight) {
    List<Tensor> contexts =
        IntStream.range(1, states.size())
            .mapToObj(i -> context(tape, states.subList(0, i)))
            .toList();
    List<Tensor> decoded = decoder.states(tape, contexts);
    double loss = 0;
    for (int i = 0; i < decoded.size(); i++) {
      loss +=
          Loss.squares(
              weight, tape.plus(output.apply(tape, decoded.get(i)), -1, inputs.get(i + 1)));
    }
    return loss;
  }
}

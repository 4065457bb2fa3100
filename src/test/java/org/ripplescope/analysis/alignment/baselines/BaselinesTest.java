package org.ripplescope.analysis.alignment.baselines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.learning.Gradients;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;

class BaselinesTest {
  private final Parameters parameters = Parameters.withAdam(1);

  @Test
  void theLstmHasItsGradient() {
    Lstm lstm = new Lstm(parameters, 2, 3);
    List<Tensor> inputs =
        Stream.generate(() -> Tensor.constant(Matrices.gaussian(4, 2, 2, parameters.random())))
            .limit(3)
            .toList();
    Gradients.checkTape(parameters, tape -> Loss.squares(3, lstm.outputs(tape, inputs).getLast()));
  }

  @Test
  void theMisfitOfMasterIsTheSquaredErrorThatItNeverForms() {
    Tensor factors = parameters.weights(6, 2);
    Tensor kernel = parameters.weights(2, 2);
    Tensor target = Tensor.constant(Matrices.gaussian(6, 6, 1, parameters.random()));
    ToDoubleFunction<Tape> misfit =
        tape -> {
          Tensor turned = tape.transpose(factors);
          return Master.misfit(
              tape,
              tape.times(turned, tape.times(target, factors)),
              tape.times(turned, factors),
              kernel);
        };
    Gradients.checkTape(parameters, misfit);
    Tape tape = new Tape();
    Tensor error =
        tape.plus(target, -1, tape.times(tape.times(factors, kernel), tape.transpose(factors)));
    assertThat(misfit.applyAsDouble(tape))
        .isCloseTo(Loss.squares(1, error) - Loss.squares(1, target), within(1e-4));
  }
}

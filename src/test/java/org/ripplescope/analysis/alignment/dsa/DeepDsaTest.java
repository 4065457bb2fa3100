package org.ripplescope.analysis.alignment.dsa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.analysis.alignment.learning.Gradients;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.data.Dataset;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Progress;

class DeepDsaTest {
  @Test
  void everyRowOfAPathsStructureIsTheSame() {
    Graph path = Graph.of(3, new int[] {0, 1, 1, 2}, new int[] {1, 0, 2, 1});
    assertThat(DsaInputs.walks(path, Matrices.identity(3), Progress.NONE).pack())
        .containsExactly(0.25f, 0.5f, 0.25f, 0.25f, 0.5f, 0.25f, 0.25f, 0.5f, 0.25f);
  }

  @Test
  void aScalarEncoderGivesTheWorkedExample() {
    Parameters parameters = Parameters.withRmsProp(1);
    Autoencoder coder = new Autoencoder(parameters, 1, 1, 1);
    // The encoder's three gates have two weights and a bias each; the attention follows.
    for (int t = 0; t < 10; t++) {
      parameters.all().get(t).value().set(0, 0, t == 9 ? 1 : t % 3 == 2 ? 0 : 0.5);
    }
    Tape tape = new Tape();
    List<Tensor> states =
        coder.states(
            tape,
            Stream.of(1f, -1f)
                .map(x -> Tensor.constant(DenseMatrix.unpack(1, new float[] {x})))
                .toList());
    double[] found =
        Stream.of(
                states.getFirst(),
                states.getLast(),
                coder.context(tape, states),
                coder.summary(tape, states))
            .mapToDouble(tensor -> tensor.value().get(0, 0))
            .toArray();
    assertThat(found)
        .containsExactly(new double[] {0.174468, -0.191895, -0.015150, -0.127712}, within(2e-6));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theWholeLossHasItsGradient(boolean repaired) {
    Dataset ring =
        Problem.follows(
            6, IntStream.range(0, 6).mapToObj(x -> new int[] {x, (x + 1) % 6}).toList());
    UniformRandomProvider random = Streams.of(2);
    Supplier<List<DenseMatrix>> channel =
        () -> Stream.generate(() -> Matrices.gaussian(12, 2, 1.5, random)).limit(4).toList();
    DsaNetwork network =
        new DsaNetwork(
            NetworkPair.of(Inputs.of(ring, ring)),
            List.of(channel.get(), channel.get()),
            new DsaNetwork.Settings(repaired, 2, 4, 1, 0.5, 1),
            1);
    DsaNetwork.Batch batch = network.batches(new Pairs(new int[] {3, 4, -1, 0, -1, -1}, 6)).get();
    assertThat(batch.negatives().getFirst()[0]).isNotEmpty();
    Gradients.check(network.parameters, () -> network.loss(batch, true));
  }

  @Test
  void textHelpsAndThePrintedVariantStaysNearChance() {
    Problem problem =
        Problem.simulated(new SimulatedAccounts.Settings(200, 0.8, 8, 0.45, 20, 0.3), 2);
    String quick = "deep-dsa:units=16:pretraining=5:steps=20";
    double full = problem.run(quick).score("mrr");
    assertThat(full)
        .isGreaterThan(problem.run(quick + ":ablation=no-attributes").score("mrr") + 0.1);
    assertThat(problem.run(quick + ":variant=printed").score("p-at-1")).isLessThan(0.05);
  }
}

package org.ripplescope.analysis.alignment.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Products;
import org.ripplescope.math.RmsProp;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;

class TapeTest {
  private final Parameters parameters = Parameters.withAdam(1);
  private final Tensor x = parameters.weights(5, 3);
  private final Tensor y = parameters.weights(5, 3);

  @Test
  void everyOperationAndLossHasItsGradient() {
    Layer layer = new Layer(parameters, 3, 3, 3);
    SparseMatrix path =
        Accounts.matrix(Graph.of(5, new int[] {0, 1, 1, 2}, new int[] {1, 0, 2, 1}), (_, _) -> 0.5);
    Gradients.checkTape(
        parameters,
        tape -> {
          Tensor gated =
              tape.multiply(tape.sigmoid(layer.apply(tape, x, y)), tape.tanh(tape.plus(x, -2, y)));
          Tensor shares = tape.softmax(tape.join(List.of(tape.dots(x, y), tape.dots(x, gated))));
          Tensor mixed = tape.mix(shares, List.of(gated, tape.times(path, y)));
          Tensor scores = tape.scale(2, tape.times(tape.unit(x), tape.transpose(mixed)));
          return Loss.diagonal(0.7, scores, 4)
              + Loss.squares(0.3, tape.rows(mixed, new int[] {4, 1, 1}))
              + Loss.logistic(2, scores, 1, 3, -1)
              + Loss.sum(0.5, gated)
              + Loss.squares(1, tape.blend(gated, x, y))
              + Loss.hinge(1, tape.scale(3, y));
        });
  }

  @Test
  void aClearedTapeLeavesNothingOfItsLastComputation() {
    Tape tape = new Tape();
    List<float[]> gradients = new ArrayList<>();
    for (int step = 0; step < 2; step++) {
      tape.clear();
      Arrays.fill(x.gradient().values(), 0);
      Loss.squares(1, tape.times(tape.tanh(x), tape.transpose(tape.sigmoid(y))));
      tape.backward();
      gradients.add(x.gradient().pack());
    }
    assertThat(gradients.getLast()).containsExactly(gradients.getFirst());
  }

  @Test
  void thinningDropsItsShareAndKeepsTheMean() {
    Tensor threes = Tensor.constant(Matrices.generate(100, 100, (_, _) -> 3));
    float[] cells = new Tape().thinned(threes, 0.25f, Streams.of(1)).value().pack();
    assertThat(cells).containsOnly(0, 4);
    assertThat(IntStream.range(0, cells.length).filter(i -> cells[i] == 0).count())
        .isBetween(2350L, 2650L);
  }

  @Test
  void productsAgreeWithTheirDefinition() {
    DenseMatrix left = Matrices.gaussian(7, 150, 1, Streams.of(1));
    DenseMatrix right = Matrices.gaussian(150, 37, 1, Streams.of(2));
    DenseMatrix expected =
        Matrices.generate(
            7,
            37,
            (i, j) ->
                IntStream.range(0, 150).mapToDouble(k -> left.get(i, k) * right.get(k, j)).sum());
    DenseMatrix turned = new DenseMatrix(7, 37);
    Products.addTransposed(Products.transpose(left), right, turned);
    assertThat(Products.of(left, right).values()).containsExactly(expected.values(), within(1e-3f));
    assertThat(turned.values()).containsExactly(expected.values(), within(1e-3f));
  }

  @Test
  void leastSquaresFindAPlantedMap() {
    DenseMatrix given = Matrices.gaussian(40, 5, 1, Streams.of(1));
    assertThat(Matrices.leastSquares(given, Products.of(given, x.value()), 0).values())
        .containsExactly(x.value().values(), within(1e-3f));
  }

  @Test
  void aNegativeSamplingStepFollowsTheGradient() {
    DenseMatrix vectors = Matrices.gaussian(1, 4, 1, Streams.of(1));
    DenseMatrix contexts = Matrices.gaussian(6, 4, 1, Streams.of(2));
    Tensor vector = parameters.add(Matrices.rows(vectors, new int[] {0}));
    Tape tape = new Tape();
    Tensor scores = tape.times(vector, Tensor.constant(Products.transpose(contexts)));
    IntStream.range(0, 6).forEach(c -> Loss.logistic(1, scores, 0, c, c == 0 ? 1 : -1));
    tape.backward();
    Matrices.add(-0.1, vector.gradient(), vector.value());
    new NegativeSampling(vectors, contexts).step(0, 0, new AtomicInteger()::incrementAndGet, 0.1f);
    assertThat(vectors.values()).containsExactly(vector.value().values(), within(1e-5f));
  }

  @Test
  void rmsPropDividesByTheRootMeanSquare() {
    float[] values = {1};
    new RmsProp(1).step(values, new float[] {5}, 0.01);
    assertThat(values[0]).isCloseTo((float) (1 - 0.01 / Math.sqrt(0.1)), within(1e-6f));
  }
}

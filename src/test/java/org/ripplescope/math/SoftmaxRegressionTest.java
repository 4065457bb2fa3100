package org.ripplescope.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Progress;

class SoftmaxRegressionTest {
  private static float[] uniform(int count, UniformRandomProvider random) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = random.nextFloat(-1, 1);
    }
    return values;
  }

  /** Learns from pairs of alternatives whose two features have this true score. */
  private static SoftmaxRegression learn(int hidden, DoubleBinaryOperator truth) {
    UniformRandomProvider random = Streams.of(1);
    List<Choice> examples = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      float[] x = uniform(4, random);
      double lead = truth.applyAsDouble(x[0], x[1]) - truth.applyAsDouble(x[2], x[3]);
      examples.add(
          new Choice(x, new float[2], random.nextDouble() < 1 / (1 + Math.exp(-lead)) ? 0 : 1));
    }
    return SoftmaxRegression.fit(
        2, examples, new SoftmaxRegression.Settings(hidden, 40_000, 0.1), 1, Progress.NONE);
  }

  private static double logOdds(SoftmaxRegression model, float... features) {
    double[] chances = model.chances(new Choice(features, new float[2], 0));
    return Math.log(chances[0] / chances[1]);
  }

  @Test
  void recoversLinearWeights() {
    SoftmaxRegression model = learn(0, (a, b) -> 2 * a - b);
    assertThat(logOdds(model, 0.5f, 0, -0.5f, 0)).isCloseTo(2, within(0.12));
    assertThat(logOdds(model, 0, 0.5f, 0, -0.5f)).isCloseTo(-1, within(0.12));
  }

  @Test
  void hiddenUnitsLearnAnInteraction() {
    assertThat(logOdds(learn(8, (a, b) -> 3 * a * b), 0.6f, 0.6f, 0.6f, -0.6f))
        .isCloseTo(2.16, within(0.4));
  }

  @Test
  void withoutExamplesTheOffsetsDecide() {
    SoftmaxRegression model =
        SoftmaxRegression.fit(
            1, List.of(), new SoftmaxRegression.Settings(4, 100, 1), 1, Progress.NONE);
    assertThat(
            model.chances(new Choice(new float[] {5, 1}, new float[] {0, (float) Math.log(3)}, 0)))
        .containsExactly(new double[] {0.25, 0.75}, within(1e-6));
  }

  @Test
  void theGradientMatchesFiniteDifferences() {
    int features = 5;
    UniformRandomProvider random = Streams.of(2);
    float[] parameters = uniform((features + 2) * ScoringLayer.WIDTH_STEP, random);
    Choice choice = new Choice(uniform(6 * features, random), new float[6], 0);
    double[] slopes = {1, -2, 0.5, 0, 3, -1};
    ScoringLayer layer = new ScoringLayer(parameters, features);
    DoubleSupplier objective =
        () -> {
          double[] scores = new double[6];
          layer.addScores(choice, 1, scores);
          return Vectors.dot(scores, 0, slopes, 0, 6);
        };
    double base = objective.getAsDouble();
    float[] gradient = new float[parameters.length];
    layer.addGradient(choice, slopes, gradient);
    float step = 1e-3f;
    for (int i = 0; i < parameters.length; i++) {
      float kept = parameters[i];
      parameters[i] = kept + step;
      double up = (objective.getAsDouble() - base) / step;
      parameters[i] = kept - step;
      double down = (base - objective.getAsDouble()) / step;
      parameters[i] = kept;
      // Beside a rectifier's kink only one of the two sides has the slope.
      assertThat(Math.min(Math.abs(gradient[i] - up), Math.abs(gradient[i] - down)))
          .isLessThan(0.02);
    }
  }
}

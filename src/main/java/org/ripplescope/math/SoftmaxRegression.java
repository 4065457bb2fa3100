package org.ripplescope.math;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Learns which of several alternatives is chosen. An alternative's score is its offset, plus a
 * linear term in its standardised features, plus optional rectified hidden units; the chances are
 * the softmax of the scores. Two networks are trained side by side with Adam and averaged. Without
 * examples the scores are the offsets.
 */
public record SoftmaxRegression(Standardiser standardiser, List<float[]> networks) {
  private static final int NETWORKS = 2;
  private static final int BATCH = 32;
  private static final double RATE = 0.01;

  /**
   * How to learn.
   *
   * @param hidden the number of hidden units; 0 for a linear model
   * @param choices how many examples each network is shown, with repeats; the rate falls to 0
   * @param penalty the L2 penalty on the sum of the losses, so it fades as examples grow
   */
  public record Settings(int hidden, int choices, double penalty) {}

  public static SoftmaxRegression fit(
      int features, List<Choice> examples, Settings settings, long seed, Progress progress) {
    Standardiser standardiser =
        Standardiser.of(features, examples.stream().map(example -> example.features()).toList());
    examples.forEach(example -> standardiser.apply(example.features()));
    return new SoftmaxRegression(
        standardiser,
        examples.isEmpty()
            ? List.of()
            : Parallel.map(
                NETWORKS,
                n ->
                    train(
                        features,
                        examples,
                        settings,
                        Streams.of(seed, n),
                        n == 0 ? progress : progress.quiet())));
  }

  private static float[] train(
      int features,
      List<Choice> examples,
      Settings settings,
      UniformRandomProvider random,
      Progress progress) {
    float[] parameters = start(features, settings.hidden(), random);
    int outputOfLinearTerm = parameters.length / (features + 2) * (features + 1);
    ScoringLayer layer = new ScoringLayer(parameters, features);
    Adam adam = new Adam(parameters.length);
    float[] gradient = new float[parameters.length];
    float penalty = (float) (settings.penalty() * BATCH / examples.size());
    int[] order = IntStream.range(0, examples.size()).toArray();
    int steps = Math.ceilDiv(settings.choices(), BATCH);
    for (int step = 0; step < steps; step++) {
      progress.update((double) step / steps);
      Arrays.fill(gradient, 0);
      Vectors.addScaled(penalty, parameters, 0, gradient, 0, gradient.length);
      for (int shown = step * BATCH; shown < (step + 1) * BATCH; shown++) {
        if (shown % order.length == 0) {
          ArraySampler.shuffle(random, order);
        }
        Choice example = examples.get(order[shown % order.length]);
        double[] slopes = offsets(example);
        layer.addScores(example, 1, slopes);
        softmax(slopes)[example.chosen()] -= 1;
        layer.addGradient(example, slopes, gradient);
      }
      gradient[outputOfLinearTerm] = 0;
      adam.step(parameters, gradient, RATE * (steps - step) / steps);
    }
    return parameters;
  }

  /** The units that only pad the width start at zero, and so have no gradient. */
  private static float[] start(int features, int hidden, UniformRandomProvider random) {
    int width =
        hidden == 0
            ? 1
            : Math.ceilDiv(hidden + 1, ScoringLayer.WIDTH_STEP) * ScoringLayer.WIDTH_STEP;
    float[] parameters = new float[(features + 2) * width];
    for (int row = 0; row < features + 2; row++) {
      for (int unit = 1; unit <= hidden; unit++) {
        parameters[row * width + unit] = (float) (random.nextDouble(-1, 1) / Math.sqrt(features));
      }
    }
    parameters[(features + 1) * width] = 1;
    return parameters;
  }

  public static SoftmaxRegression unpack(float[] standardiser, float[] parameters) {
    int size = parameters.length / NETWORKS;
    return new SoftmaxRegression(
        Standardiser.unpack(standardiser),
        IntStream.range(0, size == 0 ? 0 : NETWORKS)
            .mapToObj(n -> Arrays.copyOfRange(parameters, n * size, (n + 1) * size))
            .toList());
  }

  /** Those of all the networks, for {@link #unpack}. */
  public float[] parameters() {
    FloatBuffer all = FloatBuffer.allocate(networks.stream().mapToInt(n -> n.length).sum());
    networks.forEach(all::put);
    return all.array();
  }

  /** What one unit of each raw feature adds to the linear term, within the training range. */
  public double[] slopes() {
    int features = standardiser.features();
    double[] slopes = new double[features];
    for (float[] network : networks) {
      int width = network.length / (features + 2);
      Arrays.setAll(slopes, f -> slopes[f] + network[f * width] * standardiser.scale(f) / NETWORKS);
    }
    return slopes;
  }

  /** Whether there was anything to learn from. */
  public boolean trained() {
    return !networks.isEmpty();
  }

  /** The chance of each alternative. */
  public double[] chances(Choice choice) {
    standardiser.apply(choice.features());
    double[] scores = offsets(choice);
    for (float[] network : networks) {
      new ScoringLayer(network, standardiser.features()).addScores(choice, 1.0 / NETWORKS, scores);
    }
    return softmax(scores);
  }

  private static double[] offsets(Choice choice) {
    double[] scores = new double[choice.size()];
    for (int i = 0; i < scores.length; i++) {
      scores[i] = choice.offsets()[i];
    }
    return scores;
  }

  /** Turns scores into chances, in place. */
  public static double[] softmax(double[] scores) {
    double highest = Double.NEGATIVE_INFINITY;
    for (double score : scores) {
      highest = Math.max(highest, score);
    }
    double total = 0;
    for (int i = 0; i < scores.length; i++) {
      scores[i] = Math.exp(scores[i] - highest);
      total += scores[i];
    }
    Vectors.scale(1 / total, scores, 0, scores.length);
    return scores;
  }
}

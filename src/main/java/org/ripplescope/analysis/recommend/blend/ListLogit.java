package org.ripplescope.analysis.recommend.blend;

import java.util.List;
import java.util.stream.DoubleStream;
import org.ripplescope.math.Newton;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/**
 * Softmax regression of users' answers on their shortlists, by {@link Newton} steps. For a user
 * with the factor g, a feature has the slope a + gb, so the sums over their items are taken only
 * once for both. A fit has all the a, then all the b.
 */
final class ListLogit {

  /** Steps end once the loss would fall by less than this for each user. */
  private static final double TOLERANCE = 2e-3;

  /**
   * One user's choices.
   *
   * @param features for each feature, its value for each item
   * @param offsets added to each item's score
   * @param answers how many of the first items were chosen. Each stands against the other items,
   *     its rivals, and together they have one user's weight
   */
  record Example(float[][] features, float[] offsets, int answers, float g) {}

  private final double[] slopes;
  private final double[] gradient;

  /** The lower triangles of the sums of the users' curvatures times 1, g and g². */
  private final double[][] curvatures;

  private final int size;
  private final double penalty;
  private double loss;

  /** Working space: each feature less the rivals' mean, and one more row. */
  private float[][] deviations = {{}};

  /** The loss at these slopes, with its derivatives. */
  private ListLogit(List<Example> examples, double[] slopes, double penalty, Progress progress) {
    this.slopes = slopes;
    this.penalty = penalty;
    size = slopes.length / 2;
    gradient = new double[slopes.length];
    curvatures = new double[3][size * (size + 1) / 2];
    for (int f = 0; f < slopes.length; f++) {
      loss += penalty * slopes[f] * slopes[f] / 2;
      gradient[f] = penalty * slopes[f];
    }
    for (Example example : examples) {
      add(progress.after(example));
    }
  }

  /** Each user's mean log loss. */
  static DoubleStream losses(List<Example> examples, double[] slopes) {
    return examples.stream().mapToDouble(example -> pulls(example, slopes).loss);
  }

  /** Minimises the sum of the {@link #losses} plus half the penalty times the squared slopes. */
  static double[] fit(List<Example> examples, double[] start, double penalty, Progress progress) {
    return Newton.minimise(
        slopes -> new ListLogit(examples, slopes, penalty, progress).quadratic(),
        start,
        TOLERANCE * examples.size());
  }

  private Newton.Quadratic quadratic() {
    double[][] curvature = new double[slopes.length][slopes.length];
    for (int f = 0; f < curvature.length; f++) {
      for (int h = 0; h < curvature.length; h++) {
        int row = Math.max(f % size, h % size);
        int cell = row * (row + 1) / 2 + Math.min(f % size, h % size);
        curvature[f][h] = curvatures[f / size + h / size][cell] + (f == h ? penalty : 0);
      }
    }
    return new Newton.Quadratic(loss, gradient, curvature);
  }

  private void add(Example example) {
    int items = example.offsets.length;
    Pulls pulls = pulls(example, slopes);
    loss += pulls.loss;
    if (deviations[0].length < items) {
      deviations = new float[size + 1][2 * items];
    }
    for (int f = 0; f < size; f++) {
      float[] feature = example.features[f];
      float mean = Vectors.dot(pulls.rivals, 0, feature, 0, items);
      for (int i = 0; i < items; i++) {
        deviations[f][i] = feature[i] - mean;
      }
      double slope = Vectors.dot(pulls.slopes, 0, feature, 0, items);
      gradient[f] += slope;
      gradient[size + f] += example.g * slope;
      addCurvature(f, pulls.bends, example.g);
    }
  }

  /**
   * For each item: its chance among the rivals, the slope of the loss in its score, and the weight
   * in the curvature of its distance from the rivals' mean.
   */
  private record Pulls(double loss, float[] rivals, float[] slopes, float[] bends) {}

  private static float[] scores(Example example, double[] slopes) {
    float[] scores = example.offsets.clone();
    int size = example.features.length;
    for (int f = 0; f < size; f++) {
      float slope = (float) (slopes[f] + example.g * slopes[size + f]);
      Vectors.addScaled(slope, example.features[f], 0, scores, 0, scores.length);
    }
    return scores;
  }

  private static Pulls pulls(Example example, double[] weights) {
    float[] scores = scores(example, weights);
    int items = scores.length;
    int answers = example.answers;
    float[] rivals = new float[items];
    float[] slopes = new float[items];
    float[] bends = new float[items];
    float highest = scores[answers];
    for (int i = answers; i < items; i++) {
      highest = scores[i] > highest ? scores[i] : highest;
    }
    float total = 0;
    for (int i = answers; i < items; i++) {
      rivals[i] = (float) Math.exp(scores[i] - highest);
      total += rivals[i];
    }
    double loss = 0;
    float missed = 0;
    for (int i = 0; i < answers; i++) {
      double odds = total * Math.exp(highest - scores[i]);
      double chance = 1 / (1 + odds);
      loss += Math.log(1 + odds) / answers;
      slopes[i] = (float) ((chance - 1) / answers);
      bends[i] = (float) (chance * (1 - chance) / answers);
      missed -= slopes[i];
    }
    for (int i = answers; i < items; i++) {
      rivals[i] /= total;
      slopes[i] = missed * rivals[i];
      bends[i] = slopes[i];
    }
    return new Pulls(loss, rivals, slopes, bends);
  }

  private void addCurvature(int f, float[] bends, double g) {
    float[] weighted = deviations[size];
    for (int i = 0; i < bends.length; i++) {
      weighted[i] = bends[i] * deviations[f][i];
    }
    for (int h = 0, cell = f * (f + 1) / 2; h <= f; h++, cell++) {
      double product = Vectors.dot(weighted, 0, deviations[h], 0, bends.length);
      curvatures[0][cell] += product;
      curvatures[1][cell] += product * g;
      curvatures[2][cell] += product * g * g;
    }
  }
}

package org.ripplescope.math;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A conditional logit with an outside option: a candidate with features f has the odds ψ = exp(θ·f)
 * against none of them. Fitted by {@link Newton} steps.
 */
public final class ConditionalLogit {
  private static final double PENALTY = 0.05;
  private static final double HIGHEST_SCORE = 25;
  private static final int BLOCK = 128;
  private static final int SQUARES = 128;

  /** Steps end once the loss would fall by less than this for each example. */
  private static final double TOLERANCE = 5e-4;

  /** A candidate that is less likely is left out of the curvature. */
  private static final double SLIGHT = 1e-3;

  private final float[] weights;

  /**
   * The candidates of one choice.
   *
   * @param features feature after feature, each with a value for every candidate
   * @param truth the true candidate; negative where it is not listed
   */
  public record Example(float[] features, int candidates, int truth, double weight) {
    public Example(float[] features, int candidates, int truth) {
      this(features, candidates, truth, 1);
    }
  }

  public ConditionalLogit(float... weights) {
    this.weights = weights;
  }

  /** The odds of each candidate, from features laid out as in an {@link Example}. */
  public float[] of(float[] features, int candidates) {
    float[] odds = scores(features, candidates);
    for (int c = 0; c < candidates; c++) {
      odds[c] = (float) Math.exp(Math.min(HIGHEST_SCORE, odds[c]));
    }
    return odds;
  }

  public float[] weights() {
    return weights.clone();
  }

  /**
   * The odds that explain the examples best, searched from these.
   *
   * @param absent the weight with which each example counts once more, without its true candidate
   */
  public ConditionalLogit refit(List<Example> examples, double absent, Progress progress) {
    double weight = examples.stream().mapToDouble(Example::weight).sum();
    double[] start = IntStream.range(0, weights.length).mapToDouble(f -> weights[f]).toArray();
    return at(
        Newton.minimise(
            tried -> {
              Terms terms = progress.after(at(tried).terms(examples, absent));
              return new Newton.Quadratic(terms.loss, terms.gradient, terms.curvature);
            },
            start,
            TOLERANCE * weight));
  }

  private static ConditionalLogit at(double[] weights) {
    float[] rounded = new float[weights.length];
    for (int f = 0; f < rounded.length; f++) {
      rounded[f] = (float) weights[f];
    }
    return new ConditionalLogit(rounded);
  }

  /** The penalised loss with its derivatives. */
  Terms terms(List<Example> examples, double absent) {
    int size = weights.length;
    Terms total = new Terms(size);
    for (Terms block :
        Parallel.map(
            Math.ceilDiv(examples.size(), BLOCK),
            b -> {
              Terms sum = new Terms(size);
              examples
                  .subList(b * BLOCK, Math.min(examples.size(), (b + 1) * BLOCK))
                  .forEach(
                      example ->
                          sum.add(example, scores(example.features(), example.candidates), absent));
              sum.flush();
              return sum;
            })) {
      total.loss += block.loss;
      Vectors.addScaled(1, block.gradient, 0, total.gradient, 0, size);
      for (int f = 0; f < size; f++) {
        Vectors.addScaled(1, block.curvature[f], 0, total.curvature[f], 0, size);
      }
    }
    for (int f = 0; f < size; f++) {
      total.loss += PENALTY * weights[f] * weights[f];
      total.gradient[f] += 2 * PENALTY * weights[f];
      total.curvature[f][f] += 2 * PENALTY;
      for (int g = 0; g < f; g++) {
        total.curvature[g][f] = total.curvature[f][g];
      }
    }
    return total;
  }

  private float[] scores(float[] features, int candidates) {
    float[] scores = new float[candidates];
    for (int f = 0; f < weights.length; f++) {
      Vectors.addScaled(weights[f], features, f * candidates, scores, 0, candidates);
    }
    return scores;
  }

  /** A loss, its gradient and its curvature. */
  static final class Terms {
    double loss;
    final double[] gradient;
    final double[][] curvature;

    /** The curvature is a sum of weighted squares, which wait here for one product of matrices. */
    private final DenseMatrix vectors;

    private final DenseMatrix weighted;
    private int waiting;

    Terms(int size) {
      gradient = new double[size];
      curvature = new double[size][size];
      vectors = new DenseMatrix(SQUARES, size);
      weighted = new DenseMatrix(SQUARES, size);
    }

    private void add(Example example, float[] scores, double absent) {
      int count = example.candidates;
      double[] odds = new double[count];
      double rivals = 1;
      for (int c = 0; c < count; c++) {
        odds[c] = Math.exp(scores[c]);
        rivals += c == example.truth ? 0 : odds[c];
      }
      double all = rivals + (example.truth < 0 ? 0 : odds[example.truth]);
      loss +=
          example.weight
              * (Math.log(all)
                  + absent * Math.log(rivals)
                  - (example.truth < 0 ? 0 : scores[example.truth]));
      int size = gradient.length;
      float[] slopes = new float[count];
      float[] features = new float[vectors.stride()];
      float[] mean = new float[features.length];
      float[] meanOfRivals = new float[features.length];
      for (int c = 0; c < count; c++) {
        double chance = odds[c] / all;
        double asRival = c == example.truth ? 0 : odds[c] / rivals;
        double weight = chance + absent * asRival;
        slopes[c] = (float) (c == example.truth ? weight - 1 : weight);
        if (weight > SLIGHT) {
          for (int f = 0; f < size; f++) {
            features[f] = example.features()[f * count + c];
          }
          Vectors.addScaled((float) chance, features, 0, mean, 0, features.length);
          Vectors.addScaled((float) asRival, features, 0, meanOfRivals, 0, features.length);
          addSquare(example.weight * weight, features);
        }
      }
      addSquare(-example.weight, mean);
      addSquare(-example.weight * absent, meanOfRivals);
      for (int f = 0; f < size; f++) {
        gradient[f] +=
            example.weight * Vectors.dot(slopes, 0, example.features(), f * count, count);
      }
    }

    private void addSquare(double weight, float[] vector) {
      int at = vectors.at(waiting);
      System.arraycopy(vector, 0, vectors.values(), at, vector.length);
      Vectors.addScaled((float) weight, vector, 0, weighted.values(), at, vector.length);
      if (++waiting == SQUARES) {
        flush();
      }
    }

    private void flush() {
      DenseMatrix sum = weighted.transposeTimes(vectors);
      for (int f = 0; f < curvature.length; f++) {
        for (int g = 0; g <= f; g++) {
          curvature[f][g] += sum.get(f, g);
        }
      }
      Arrays.fill(weighted.values(), 0);
      waiting = 0;
    }
  }
}

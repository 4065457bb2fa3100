package org.ripplescope.analysis.alignment.baselines;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/** What the baselines that learn from sampled ties share. */
final class SampledTraining {
  static final Option<Optional<Integer>> SAMPLES =
      Option.auto("embedding.option.samples", new Domain.Whole(1, 1_000_000_000)).asAdvanced();

  private static final int BETWEEN_CHECKS = 4096;

  private SampledTraining() {}

  /** One stochastic step. */
  interface Step {
    void take(float rate);
  }

  /** The user's number of samples, or else so many for each edge, up to a limit. */
  static int count(Options options, int edges, int perEdge, int most) {
    return edges == 0
        ? 0
        : options.get(SAMPLES).orElse((int) Math.min(most, (long) perEdge * edges));
  }

  static void train(int samples, Step step, Progress progress) {
    for (int sample = 0; sample < samples; sample++) {
      if (sample % BETWEEN_CHECKS == 0) {
        progress.update((double) sample / samples);
      }
      step.take(NegativeSampling.rate((double) sample / samples));
    }
  }

  /** Some random members of a list, with repeats. */
  static int[] batch(int[] pool, int size, UniformRandomProvider random) {
    return IntStream.generate(() -> pool[random.nextInt(pool.length)]).limit(size).toArray();
  }

  static Tensor rows(DenseMatrix matrix, int[] rows) {
    return Tensor.constant(Matrices.rows(matrix, rows));
  }

  static int[] partners(Pairs anchors, int[] accounts, int offset) {
    return Arrays.stream(accounts).map(a -> offset + anchors.ofA(a)).toArray();
  }

  /** The mean of −cosine between the rows of two tensors. */
  static void pullTogether(Tape tape, Tensor x, Tensor y) {
    Loss.sum(-1.0 / x.rows(), tape.dots(tape.unit(x), tape.unit(y)));
  }
}

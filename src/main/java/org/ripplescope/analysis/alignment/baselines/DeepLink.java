package org.ripplescope.analysis.alignment.baselines;

import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Layer;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * After DeepLink (Zhou et al., INFOCOM 2018). Each network is embedded by skip-gram on random
 * walks. Two perceptrons map between the spaces: they learn the round trips first, and then the
 * anchors.
 */
public final class DeepLink extends AlignmentMethod {
  private static final int PER_EDGE = 100;
  private static final int MOST_SAMPLES = 3_000_000;
  private static final int WINDOW = 5;
  private static final int BATCH = 64;
  private static final int ROUND_TRIP_STEPS = 100;
  private static final int ANCHOR_STEPS = 300;
  private static final double RATE = 0.002;

  public DeepLink() {
    super("deep-link", List.of(Embedding.DIMENSION, SampledTraining.SAMPLES));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double vectorsAndMappedCopies = 3.5;
    return Embedding.memory(sizes, vectorsAndMappedCopies, options.get(Embedding.DIMENSION));
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    List<DenseMatrix> vectors =
        Parallel.map(
            2,
            side ->
                embed(
                    networks.sides().get(side).ties(),
                    options,
                    Streams.of(seed, side),
                    side == 0 ? progress : progress.quiet()));
    return (anchors, hidden, steps) ->
        map(vectors.getFirst(), vectors.getLast(), anchors.all(), seed, steps)
            .rank(anchors, hidden, steps.slice(0.8, 1));
  }

  /** A sample is the two ends of a short walk, as they meet in the window of a long one. */
  private static DenseMatrix embed(
      Graph ties, Options options, UniformRandomProvider random, Progress progress) {
    DenseMatrix vectors =
        NegativeSampling.start(ties.nodes(), options.get(Embedding.DIMENSION), random);
    NegativeSampling trainer =
        new NegativeSampling(vectors, new DenseMatrix(vectors.rows(), vectors.columns()));
    IntSupplier noise = NegativeSampling.noise(ties.nodes(), ties::degree, random);
    SampledTraining.train(
        SampledTraining.count(options, ties.edges(), PER_EDGE, MOST_SAMPLES),
        rate -> {
          int start = ties.target(random.nextInt(ties.edges()));
          int end = start;
          for (int steps = random.nextInt(1 + random.nextInt(WINDOW)); steps >= 0; steps--) {
            end = ties.target(ties.start(end) + random.nextInt(ties.degree(end)));
          }
          trainer.step(start, end, noise, rate);
        },
        progress);
    return Matrices.centred(vectors).unitRows();
  }

  /** A pair scores its cosine in B's space plus its cosine in A's. */
  private static Embedding map(
      DenseMatrix a, DenseMatrix b, Pairs anchors, long seed, Progress progress) {
    Parameters parameters = Parameters.withAdam(seed);
    Perceptron there = new Perceptron(parameters, a.columns());
    Perceptron back = new Perceptron(parameters, a.columns());
    int[] allA = IntStream.range(0, a.rows()).toArray();
    int[] allB = IntStream.range(0, b.rows()).toArray();
    parameters.train(
        ROUND_TRIP_STEPS,
        RATE,
        tape -> {
          Tensor x =
              SampledTraining.rows(a, SampledTraining.batch(allA, BATCH, parameters.random()));
          Tensor y =
              SampledTraining.rows(b, SampledTraining.batch(allB, BATCH, parameters.random()));
          SampledTraining.pullTogether(tape, back.apply(tape, there.apply(tape, x)), x);
          SampledTraining.pullTogether(tape, there.apply(tape, back.apply(tape, y)), y);
        },
        progress.slice(0, 0.3));
    int[] pool = anchors.accountsOfA();
    parameters.train(
        ANCHOR_STEPS,
        RATE,
        tape -> {
          int[] batch = SampledTraining.batch(pool, BATCH, parameters.random());
          Tensor x = SampledTraining.rows(a, batch);
          Tensor y = SampledTraining.rows(b, SampledTraining.partners(anchors, batch, 0));
          SampledTraining.pullTogether(tape, there.apply(tape, x), y);
          SampledTraining.pullTogether(tape, back.apply(tape, y), x);
        },
        progress.slice(0.3, 0.8));
    return new Embedding(
        Matrices.join(List.of(there.map(a, allA, progress), a)),
        Matrices.join(List.of(b, back.map(b, allB, progress))));
  }

  private record Perceptron(Layer hidden, Layer output) {
    Perceptron(Parameters parameters, int width) {
      this(new Layer(parameters, 2 * width, width), new Layer(parameters, width, 2 * width));
    }

    Tensor apply(Tape tape, Tensor x) {
      return output.apply(tape, tape.tanh(hidden.apply(tape, x)));
    }

    DenseMatrix map(DenseMatrix vectors, int[] rows, Progress progress) {
      return Embedding.embed(
              rows,
              block -> apply(new Tape(), SampledTraining.rows(vectors, block)).value(),
              progress.quiet())
          .unitRows();
    }
  }
}

package org.ripplescope.analysis.alignment.baselines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * IONE (Liu, Cheung, Li and Liao, IJCAI 2016). Each account has a vector, an input context and an
 * output context, and the two accounts of an anchor share all three.
 */
public final class Ione extends AlignmentMethod {
  private static final int PER_EDGE = 100;
  private static final int MOST_SAMPLES = 10_000_000;

  public Ione() {
    super("ione", List.of(Embedding.DIMENSION, SampledTraining.SAMPLES));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double vectorsAndContexts = 2;
    return Embedding.memory(sizes, vectorsAndContexts, options.get(Embedding.DIMENSION));
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    return (anchors, hidden, steps) ->
        Embedding.byCosine(
                networks, embed(networks, anchors.all(), options, seed, steps.slice(0, 0.9)))
            .rank(anchors, hidden, steps.slice(0.9, 1));
  }

  private static DenseMatrix embed(
      NetworkPair networks, Pairs anchors, Options options, long seed, Progress progress) {
    int sizeA = networks.a().size();
    int[] shared =
        IntStream.range(0, networks.size())
            .map(x -> x >= sizeA && anchors.hasB(x - sizeA) ? anchors.ofB(x - sizeA) : x)
            .toArray();
    UniformRandomProvider random = Streams.of(seed);
    int dimension = options.get(Embedding.DIMENSION);
    DenseMatrix vectors = NegativeSampling.start(shared.length, dimension, random);
    NegativeSampling input =
        new NegativeSampling(vectors, new DenseMatrix(shared.length, dimension));
    NegativeSampling output =
        new NegativeSampling(vectors, new DenseMatrix(shared.length, dimension));
    List<SampledTraining.Step> sides = new ArrayList<>();
    int most = 0;
    for (Accounts side : networks.sides()) {
      Graph ties = side.ties();
      int offset = networks.offset(side);
      int[] edges =
          IntStream.range(0, ties.edges())
              .filter(tie -> (side.direction(tie) & Accounts.OUT) != 0)
              .toArray();
      int[] sources = ties.sources();
      IntSupplier drawn = NegativeSampling.noise(side.size(), ties::degree, random);
      IntSupplier noise = () -> shared[offset + drawn.getAsInt()];
      most = Math.max(most, edges.length);
      if (edges.length > 0) {
        sides.add(
            rate -> {
              int edge = edges[random.nextInt(edges.length)];
              int from = shared[offset + sources[edge]];
              int to = shared[offset + ties.target(edge)];
              input.step(from, to, noise, rate);
              output.step(to, from, noise, rate);
            });
      }
    }
    SampledTraining.train(
        SampledTraining.count(options, most, PER_EDGE, MOST_SAMPLES),
        rate -> sides.forEach(side -> side.take(rate)),
        progress);
    return Matrices.rows(vectors, shared);
  }
}

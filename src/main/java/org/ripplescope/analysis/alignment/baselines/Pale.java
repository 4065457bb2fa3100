package org.ripplescope.analysis.alignment.baselines;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.NegativeSampling;
import org.ripplescope.math.Products;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * After PALE (Man et al., IJCAI 2016). Ties between anchors are copied to the other network, each
 * network is embedded alone, and a linear map from A to B is fitted on the anchors.
 */
public final class Pale extends AlignmentMethod {
  private static final int PER_EDGE = 50;
  private static final int MOST_SAMPLES = 3_000_000;
  private static final double PENALTY = 0.1;

  public Pale() {
    super("pale", List.of(Embedding.DIMENSION, SampledTraining.SAMPLES));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double vectorsAndUnitCopies = 2.5;
    return Embedding.memory(sizes, vectorsAndUnitCopies, options.get(Embedding.DIMENSION));
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    return (given, hidden, steps) -> {
      Pairs anchors = given.all();
      List<Graph> ties =
          List.of(
              extended(networks.a().ties(), networks.b().ties(), anchors.reversed()),
              extended(networks.b().ties(), networks.a().ties(), anchors));
      List<DenseMatrix> vectors =
          Parallel.map(
              2,
              side ->
                  embed(
                      ties.get(side),
                      options,
                      Streams.of(seed, side),
                      side == 0 ? steps.slice(0, 0.9) : steps.quiet()));
      int[] accounts = anchors.accountsOfA();
      DenseMatrix map =
          Matrices.leastSquares(
              Matrices.rows(vectors.getFirst(), accounts),
              Matrices.rows(vectors.getLast(), SampledTraining.partners(anchors, accounts, 0)),
              PENALTY);
      return new Embedding(Products.of(vectors.getFirst(), map).unitRows(), vectors.getLast())
          .rank(given, hidden, steps.slice(0.9, 1));
    };
  }

  /**
   * A graph with the ties that the other one has between anchors, which lead from the other to it.
   */
  private static Graph extended(Graph own, Graph other, Pairs anchors) {
    IntArrayList sources = IntArrayList.wrap(own.sources());
    IntArrayList targets = IntArrayList.wrap(own.targets());
    for (int x : anchors.accountsOfA()) {
      for (int y : other.successors(x).filter(anchors::hasA).toArray()) {
        sources.add(anchors.ofA(x));
        targets.add(anchors.ofA(y));
      }
    }
    return Graph.of(own.nodes(), sources.toIntArray(), targets.toIntArray());
  }

  private static DenseMatrix embed(
      Graph ties, Options options, UniformRandomProvider random, Progress progress) {
    DenseMatrix vectors =
        NegativeSampling.start(ties.nodes(), options.get(Embedding.DIMENSION), random);
    NegativeSampling trainer = new NegativeSampling(vectors, vectors);
    IntSupplier noise = NegativeSampling.noise(ties.nodes(), ties::degree, random);
    int[] sources = ties.sources();
    SampledTraining.train(
        SampledTraining.count(options, ties.edges(), PER_EDGE, MOST_SAMPLES),
        rate -> {
          int edge = random.nextInt(sources.length);
          trainer.step(sources[edge], ties.target(edge), noise, rate);
        },
        progress);
    return vectors.unitRows();
  }
}

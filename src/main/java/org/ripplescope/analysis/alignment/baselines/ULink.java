package org.ripplescope.analysis.alignment.baselines;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.learning.AccountFeatures;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Products;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * After ULink (Mu et al., KDD 2016). Attributes only: a linear map for each network, under which an
 * anchor's accounts are closer by a margin than wrong pairs.
 */
public final class ULink extends AlignmentMethod {
  private static final int WIDTH = 256;
  private static final int STEPS = 150;
  private static final int BATCH = 64;
  private static final double RATE = 0.0005;

  /** The weight C of an anchor's hinge against ½‖W‖². */
  private static final double COST = 10;

  public ULink() {
    super("ulink", List.of(Embedding.DIMENSION));
  }

  @Override
  public boolean suits(Sizes sizes) {
    return sizes.described();
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double sketchAndMappedCopies = 1.5;
    return TokenProfile.memory(sizes)
        + Embedding.memory(sizes, sketchAndMappedCopies, WIDTH + options.get(Embedding.DIMENSION));
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    List<TokenProfile> profiles = TokenProfile.timeless(networks, progress);
    if (profiles.isEmpty()) {
      throw InputException.of("embedding.no-profiles");
    }
    DenseMatrix sum = new DenseMatrix(networks.size(), WIDTH);
    for (TokenProfile profile : profiles) {
      progress.checkCancelled();
      Matrices.add(
          1,
          AccountFeatures.sketch(profile, WIDTH, Streams.derive(seed, profile.source().ordinal())),
          sum);
    }
    Embedding given = Embedding.byCosine(networks, sum);
    return (anchors, hidden, steps) ->
        Embedding.byDistance(
                networks,
                map(
                    given,
                    anchors.all(),
                    options.get(Embedding.DIMENSION),
                    seed,
                    steps.slice(0, 0.7)))
            .rank(anchors, hidden, steps.slice(0.7, 1));
  }

  /** Both maps start equal, since the two networks share their tokens. */
  private static DenseMatrix map(
      Embedding given, Pairs anchors, int dimension, long seed, Progress progress) {
    Parameters parameters = Parameters.withAdam(seed);
    Tensor mapA = parameters.add(Matrices.orthogonal(WIDTH, dimension, Streams.of(seed, 1)));
    Tensor mapB = parameters.add(Matrices.orthogonal(WIDTH, dimension, Streams.of(seed, 1)));
    int[] pool = anchors.accountsOfA();
    int[] everyone = IntStream.range(0, given.b().rows()).toArray();
    parameters.train(
        STEPS,
        RATE,
        tape -> {
          int[] batch = SampledTraining.batch(pool, BATCH, parameters.random());
          Tensor a = tape.times(SampledTraining.rows(given.a(), batch), mapA);
          Function<int[], Tensor> distance =
              rows -> {
                Tensor gap =
                    tape.plus(a, -1, tape.times(SampledTraining.rows(given.b(), rows), mapB));
                return tape.dots(gap, gap);
              };
          Tensor right = distance.apply(SampledTraining.partners(anchors, batch, 0));
          Tensor wrong =
              distance.apply(SampledTraining.batch(everyone, BATCH, parameters.random()));
          Loss.hinge(COST * pool.length / BATCH, tape.plus(right, -1, wrong));
          Loss.squares(0.5, mapA);
          Loss.squares(0.5, mapB);
        },
        progress);
    return Matrices.stack(
        List.of(Products.of(given.a(), mapA.value()), Products.of(given.b(), mapB.value())));
  }
}

package org.ripplescope.analysis.alignment.baselines;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ProfileIndex;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.learning.AccountFeatures;
import org.ripplescope.analysis.alignment.learning.Embedding;
import org.ripplescope.analysis.alignment.learning.Loss;
import org.ripplescope.analysis.alignment.learning.Matrices;
import org.ripplescope.analysis.alignment.learning.Parameters;
import org.ripplescope.analysis.alignment.learning.Tape;
import org.ripplescope.analysis.alignment.learning.Tensor;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/**
 * After MASTER (Su et al., IJCAI 2018). Each network's proximity M and attribute similarity N are
 * factored as H B Hᵀ and H C Hᵀ, while the rows of H that belong to an anchor are pulled together.
 */
public final class Master extends AlignmentMethod {
  private static final int STEPS = 30;
  private static final double RATE = 0.02;
  private static final double PULL = 10;
  private static final int SIMILAR = 10;

  public Master() {
    super("master", List.of(Embedding.DIMENSION));
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    double valuesAndGradientsOnTape = 21;
    return TokenProfile.memory(sizes)
        + Embedding.memory(sizes, valuesAndGradientsOnTape, options.get(Embedding.DIMENSION));
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    List<TokenProfile> profiles = TokenProfile.timeless(networks, progress);
    List<SparseMatrix> steps =
        networks.sides().stream().map(side -> normalised(side.ties())).toList();
    List<SparseMatrix> similar =
        profiles.isEmpty()
            ? List.of()
            : List.of(
                similarity(profiles.stream().map(TokenProfile::a).toList(), progress),
                similarity(profiles.stream().map(TokenProfile::b).toList(), progress));
    return (anchors, hidden, work) ->
        factor(
                networks,
                steps,
                similar,
                anchors.all(),
                options.get(Embedding.DIMENSION),
                seed,
                work.slice(0, 0.9))
            .rank(anchors, hidden, work.slice(0.9, 1));
  }

  /** The factors start from walks to the anchors, so that both networks turn out the same way. */
  private static Embedding factor(
      NetworkPair networks,
      List<SparseMatrix> steps,
      List<SparseMatrix> similar,
      Pairs anchors,
      int dimension,
      long seed,
      Progress progress) {
    DenseMatrix walks =
        AccountFeatures.walks(
            networks.ties(_ -> true),
            AccountFeatures.beacons(networks, anchors, dimension, seed),
            new double[] {1, 1, 1},
            progress);
    Embedding start =
        Embedding.byProduct(networks, Matrices.ofLength(Math.sqrt(dimension) / 4, walks));
    Parameters parameters = Parameters.withAdam(seed);
    List<Tensor> factors = List.of(parameters.add(start.a()), parameters.add(start.b()));
    List<Tensor> kernels =
        Stream.generate(() -> parameters.add(Matrices.identity(dimension))).limit(4).toList();
    int[] accounts = anchors.accountsOfA();
    double scale = Math.sqrt(2.0 / networks.size());
    parameters.train(
        STEPS,
        RATE,
        tape -> {
          List<Tensor> h = factors.stream().map(factor -> tape.scale(scale, factor)).toList();
          for (int side = 0; side < 2; side++) {
            progress.checkCancelled();
            Tensor turned = tape.transpose(h.get(side));
            Tensor gram = tape.times(turned, h.get(side));
            Tensor once = tape.times(steps.get(side), h.get(side));
            Tensor proximity =
                tape.scale(0.5, tape.plus(once, 1, tape.times(steps.get(side), once)));
            misfit(tape, tape.times(turned, proximity), gram, kernels.get(side));
            if (!similar.isEmpty()) {
              misfit(
                  tape,
                  tape.times(turned, tape.times(similar.get(side), h.get(side))),
                  gram,
                  kernels.get(2 + side));
            }
          }
          Loss.squares(
              PULL,
              tape.plus(
                  tape.rows(h.getFirst(), accounts),
                  -1,
                  tape.rows(h.getLast(), SampledTraining.partners(anchors, accounts, 0))));
        },
        progress);
    return new Embedding(start.a().unitRows(), start.b().unitRows());
  }

  /** ‖M − H K Hᵀ‖² − ‖M‖², from HᵀMH and HᵀH alone. */
  static double misfit(Tape tape, Tensor seen, Tensor gram, Tensor kernel) {
    return Loss.sum(-2, tape.multiply(seen, kernel))
        + Loss.sum(1, tape.multiply(tape.times(gram, kernel), tape.times(kernel, gram)));
  }

  private static SparseMatrix normalised(Graph ties) {
    return Accounts.matrix(
        ties, (from, to) -> 1 / Math.sqrt((double) ties.degree(from) * ties.degree(to)));
  }

  /** The graph that ties each account to those of its own network that are most like it. */
  private static SparseMatrix similarity(List<SparseMatrix> profiles, Progress progress) {
    SparseVector[] nearest =
        ProfileIndex.nearest(profiles.getFirst().rows(), profiles, profiles, SIMILAR + 1, progress);
    IntArrayList sources = new IntArrayList();
    IntArrayList targets = new IntArrayList();
    for (int x = 0; x < nearest.length; x++) {
      for (int y : nearest[x].indices()) {
        sources.addAll(IntArrayList.of(x, y));
        targets.addAll(IntArrayList.of(y, x));
      }
    }
    return normalised(Graph.of(nearest.length, sources.toIntArray(), targets.toIntArray()));
  }
}

package org.ripplescope.analysis.alignment.search;

import java.util.List;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.ParallelRows;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/** The simplest baseline: the cosine between two accounts' sets of anchored neighbours. */
public final class SharedNeighbours extends AlignmentMethod {
  public static final String ID = "shared-neighbours";

  public SharedNeighbours() {
    super(ID, List.of());
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    return 0;
  }

  @Override
  protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
    return new Counter(networks, progress);
  }

  /** The bare cosines of small networks, which have too few anchors for a fit. */
  public static CandidateRanking rank(NetworkPair networks, Pairs anchors) {
    SparseMatrix none = new SparseMatrix.Builder(networks.a().size(), networks.b().size()).build();
    Pairs nobody = anchors.filter(_ -> false);
    return new Counter(networks, Progress.NONE)
        .rank(new Anchors(anchors, nobody, none, List.of()), nobody, Progress.NONE);
  }

  /** Where some pairs are hidden, it ranks for their accounts only. */
  public static final class Counter implements Search {
    private final PercolationInputs inputs;

    public Counter(NetworkPair networks, Progress progress) {
      inputs = PercolationInputs.of(networks, List.of(), progress);
    }

    @Override
    public CandidateRanking rank(Anchors given, Pairs hidden, Progress progress) {
      Pairs anchors = given.all();
      return new CandidateRanking(
          candidates(inputs.a(), inputs.b(), anchors, given.rejected(), hidden, progress),
          candidates(
              inputs.b(),
              inputs.a(),
              anchors.reversed(),
              given.rejected().transpose(),
              hidden.reversed(),
              progress));
    }
  }

  private static List<SparseVector> candidates(
      FlatNetwork from,
      FlatNetwork to,
      Pairs anchors,
      SparseMatrix rejected,
      Pairs hidden,
      Progress progress) {
    MatchBeliefs beliefs = MatchBeliefs.of(from, to, anchors);
    SparseVector[] rows = SparseVector.empty(from.ties.nodes());
    ParallelRows.forEach(
        rows.length,
        () -> new NeighbourEvidence(from, to, false),
        (walk, u) -> {
          if (anchors.hasA(u) || (hidden.size() > 0 && !hidden.hasA(u))) {

            return;
          }
          walk.from(u, beliefs);
          NeighbourEvidence.Priority cosine =
              v ->
                  anchors.hasB(v) || rejected.has(u, v)
                      ? Float.NaN
                      : walk.shared(v) / (float) Math.sqrt(beliefs.aroundA[u] * beliefs.aroundB[v]);
          int[] best = walk.top(CandidateRanking.DEPTH, cosine);
          walk.throughHubs(best);
          rows[u] =
              new SparseVector(best, new float[best.length])
                  .map((v, _) -> cosine.of(v))
                  .top(best.length, (_, score) -> score);
        },
        progress);
    return List.of(rows);
  }
}

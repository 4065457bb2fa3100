package org.ripplescope.analysis.alignment.percolation;

import java.util.List;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.AlignmentMethod;
import org.ripplescope.analysis.alignment.Networks;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Ranking;
import org.ripplescope.analysis.alignment.Rows;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** The simplest baseline: the cosine between two accounts' sets of anchored neighbours. */
public final class SharedNeighbours extends AlignmentMethod {
  public static final String ID = "shared-neighbours";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Option<?>> options() {
    return List.of();
  }

  @Override
  protected double ownMemory(Sizes sizes, Options options) {
    return 0;
  }

  @Override
  protected Search prepare(Networks networks, Options options, long seed, Progress progress) {
    Terrain terrain = Terrain.of(networks, List.of(), progress);
    return (given, _, steps) -> rank(terrain, given.all(), given.rejected(), steps);
  }

  /** The bare cosines of small networks, which have too few anchors for a fit. */
  public static Ranking rank(Networks networks, Pairs anchors) {
    SparseMatrix none = new SparseMatrix.Builder(networks.a().size(), networks.b().size()).build();
    return rank(Terrain.of(networks, List.of(), Progress.NONE), anchors, none, Progress.NONE);
  }

  private static Ranking rank(
      Terrain terrain, Pairs anchors, SparseMatrix rejected, Progress progress) {
    return new Ranking(
        rank(terrain.a(), terrain.b(), anchors, rejected, progress),
        rank(terrain.b(), terrain.a(), anchors.reversed(), rejected.transpose(), progress));
  }

  private static List<SparseVector> rank(
      Side from, Side to, Pairs anchors, SparseMatrix rejected, Progress progress) {
    Beliefs beliefs = Beliefs.of(from, to, anchors);
    SparseVector[] rows = new SparseVector[from.ties.nodes()];
    Rows.forEach(
        rows.length,
        () -> new Walk(from, to, false),
        (walk, u) -> {
          walk.from(u, beliefs);
          Walk.Priority cosine =
              v ->
                  anchors.hasB(v) || rejected.has(u, v)
                      ? Float.NaN
                      : walk.shared(v) / (float) Math.sqrt(beliefs.aroundA[u] * beliefs.aroundB[v]);
          int[] best = walk.top(anchors.hasA(u) ? 0 : Ranking.DEPTH, cosine);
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

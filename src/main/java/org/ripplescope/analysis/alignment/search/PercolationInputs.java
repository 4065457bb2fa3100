package org.ripplescope.analysis.alignment.search;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.ProfileIndex;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * What does not change while beliefs spread.
 *
 * @param alike for each account of A, the accounts of B whose profiles are most like its own
 */
public record PercolationInputs(
    FlatNetwork a,
    FlatNetwork b,
    boolean timed,
    List<TokenProfile> profiles,
    List<SparseVector> alike) {
  private static final int ALIKE = 20;

  public static PercolationInputs of(
      NetworkPair networks, List<TokenProfile> profiles, Progress progress) {
    List<FlatNetwork> sides =
        Parallel.map(2, side -> new FlatNetwork(networks, networks.sides().get(side)));
    return new PercolationInputs(
        sides.getFirst(),
        sides.getLast(),
        networks.timed(),
        profiles,
        List.of(ProfileIndex.nearest(networks, profiles, ALIKE, progress)));
  }

  public int sizeA() {
    return a.ties.nodes();
  }

  public int sizeB() {
    return b.ties.nodes();
  }

  public NeighbourEvidence walk() {
    return new NeighbourEvidence(a, b, timed);
  }

  /** Adds to a list of candidates the look-alikes that it lacks and that are allowed. */
  public int[] withAlike(int u, int[] listed, IntPredicate allowed) {
    int[] others = alike.get(u).indices();
    int[] all = Arrays.copyOf(listed, listed.length + others.length);
    int count = listed.length;
    for (int v : others) {
      int at = 0;
      while (at < listed.length && listed[at] != v) {
        at++;
      }
      if (at == listed.length && allowed.test(v)) {
        all[count++] = v;
      }
    }
    return Arrays.copyOf(all, count);
  }
}

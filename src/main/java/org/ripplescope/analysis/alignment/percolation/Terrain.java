package org.ripplescope.analysis.alignment.percolation;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.ripplescope.analysis.alignment.LookAlikes;
import org.ripplescope.analysis.alignment.Networks;
import org.ripplescope.analysis.alignment.Profile;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * What does not change while beliefs spread.
 *
 * @param alike for each account of A, the accounts of B whose profiles are most like its own
 */
record Terrain(Side a, Side b, boolean timed, List<Profile> profiles, List<SparseVector> alike) {
  private static final int ALIKE = 20;

  static Terrain of(Networks networks, List<Profile> profiles, Progress progress) {
    List<Side> sides = Parallel.map(2, side -> new Side(networks, networks.sides().get(side)));
    return new Terrain(
        sides.getFirst(),
        sides.getLast(),
        networks.timed(),
        profiles,
        List.of(LookAlikes.nearest(networks, profiles, ALIKE, progress)));
  }

  int sizeA() {
    return a.ties.nodes();
  }

  int sizeB() {
    return b.ties.nodes();
  }

  Walk walk() {
    return new Walk(a, b, timed);
  }

  /** Adds to a list of candidates the look-alikes that it lacks and that are allowed. */
  int[] withAlike(int u, int[] listed, IntPredicate allowed) {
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

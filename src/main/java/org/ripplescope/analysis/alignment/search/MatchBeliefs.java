package org.ripplescope.analysis.alignment.search;

import java.util.function.IntFunction;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.math.SparseVector;

/** How strongly each account of A is taken to be each of a few accounts of B. Anchors have 1. */
public final class MatchBeliefs {
  final SparseVector[] rows;

  /** The total belief on each account's neighbours. */
  public final float[] aroundA;

  public final float[] aroundB;

  /** Takes the beliefs of the accounts that are not anchored from {@code open}. */
  public MatchBeliefs(FlatNetwork a, FlatNetwork b, Pairs anchors, IntFunction<SparseVector> open) {
    rows = new SparseVector[a.ties.nodes()];
    float[] onA = new float[rows.length];
    float[] onB = new float[b.ties.nodes()];
    for (int x = 0; x < rows.length; x++) {
      SparseVector row =
          anchors.hasA(x)
              ? new SparseVector(new int[] {anchors.ofA(x)}, new float[] {1})
              : open.apply(x);
      rows[x] = row;
      for (int i = 0; i < row.size(); i++) {
        onA[x] += row.values()[i];
        onB[row.indices()[i]] += row.values()[i];
      }
    }
    aroundA = a.around(onA);
    aroundB = b.around(onB);
  }

  public static MatchBeliefs of(FlatNetwork a, FlatNetwork b, Pairs anchors) {
    return new MatchBeliefs(a, b, anchors, _ -> SparseVector.EMPTY);
  }
}

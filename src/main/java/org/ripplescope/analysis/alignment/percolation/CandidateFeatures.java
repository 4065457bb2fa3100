package org.ripplescope.analysis.alignment.percolation;

import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.MatchBeliefs;
import org.ripplescope.analysis.alignment.search.NeighbourEvidence;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.data.Ints;
import org.ripplescope.math.ConditionalLogit;
import org.ripplescope.math.Elementary;
import org.ripplescope.math.SparseMatrix;

/** Lists the candidates of an account and describes each in numbers. Belongs to one thread. */
final class CandidateFeatures {
  private static final int WALKED = 50;

  /** The features that are logarithms; they come first. */
  private static final int LOGS = 6;

  private static final int PLAIN = 4;

  private final PercolationInputs inputs;
  private final NeighbourEvidence walk;
  private final Cosines.Reader cosines;
  private Round round;

  /** For each account of B, what its evidence is multiplied by; NaN where it is ruled out. */
  private final float[] scale;

  /**
   * The candidates of an account, with their features laid out as {@link ConditionalLogit} reads
   * them.
   */
  record Row(int[] candidates, float[] features) {}

  /** What all threads know in one round. */
  record Round(MatchBeliefs beliefs, Pairs anchors, SparseMatrix rejected, float[] scale) {
    static Round of(MatchBeliefs beliefs, Pairs anchors, SparseMatrix rejected) {
      float[] scale = new float[beliefs.aroundB.length];
      for (int v = 0; v < scale.length; v++) {
        scale[v] = anchors.hasB(v) ? Float.NaN : openScale(beliefs, v);
      }
      return new Round(beliefs, anchors, rejected, scale);
    }
  }

  CandidateFeatures(PercolationInputs inputs, Cosines cosines, Round round) {
    this.inputs = inputs;
    this.walk = inputs.walk();
    this.cosines = cosines.new Reader();
    this.round = round;
    scale = new float[inputs.sizeB()];
  }

  /** Goes on to a round, with the same scratch space. */
  CandidateFeatures in(Round next) {
    round = next;
    System.arraycopy(next.scale, 0, scale, 0, scale.length);
    return this;
  }

  static int count(PercolationInputs inputs) {
    return LOGS + PLAIN + 2 * inputs.a().shape.length + 2 * inputs.profiles().size();
  }

  private static float openScale(MatchBeliefs beliefs, int v) {
    return beliefs.aroundB[v] == 0 ? 1 : (float) (1 / Math.sqrt(1 + beliefs.aroundB[v]));
  }

  /** An anchor's row is built like any other, with its own partner among the open accounts. */
  Row of(int u) {
    walk.from(u, round.beliefs);
    int partner = round.anchors.ofA(u);
    if (partner != Ints.MISSING) {
      scale[partner] = openScale(round.beliefs, partner);
    }
    int[] refused = round.rejected.row(u).indices();
    for (int v : refused) {
      scale[v] = Float.NaN;
    }
    int[] walked = walk.top(WALKED, v -> (walk.rare(v) + walk.sameTime(v)) * scale[v]);
    int[] candidates = inputs.withAlike(u, walked, v -> !Float.isNaN(scale[v]));
    for (int v : refused) {
      scale[v] = round.scale[v];
    }
    if (partner != Ints.MISSING) {
      scale[partner] = Float.NaN;
    }
    walk.throughHubs(candidates);
    return new Row(candidates, describe(u, candidates));
  }

  private float[] describe(int u, int[] candidates) {
    MatchBeliefs beliefs = round.beliefs;
    int n = candidates.length;
    float[] features = new float[count(inputs) * n];
    float aroundU = beliefs.aroundA[u];
    for (int c = 0; c < n; c++) {
      int v = candidates[c];
      float shared = walk.shared(v);
      features[c] = 1 + shared;
      features[n + c] = 1 + 4 * walk.rare(v);
      features[2 * n + c] = 1 + 4 * walk.sameWay(v);
      features[3 * n + c] = 1 + 4 * walk.sameTime(v);
      features[4 * n + c] = 1 + Math.max(0, aroundU - shared);
      features[5 * n + c] = 1 + Math.max(0, beliefs.aroundB[v] - shared);
    }
    Elementary.log(features, features, n == 0 ? 0 : Elementary.padded(LOGS * n));
    for (int c = 0; c < n; c++) {
      int v = candidates[c];
      int at = LOGS * n + c;
      features[at] = 1;
      features[at + n] = inputs.a().size[u];
      features[at + 2 * n] = inputs.b().size[v];
      features[at + 3 * n] =
          walk.shared(v) / (float) Math.sqrt((1 + aroundU) * (1 + beliefs.aroundB[v]));
    }
    int at = (LOGS + PLAIN) * n;
    for (int s = 0; s < inputs.a().shape.length; s++, at += 2 * n) {
      for (int c = 0; c < n; c++) {
        float gap = inputs.a().shape[s][u] - inputs.b().shape[s][candidates[c]];
        features[at + c] = gap * gap;
        features[at + n + c] = Math.abs(gap);
      }
    }
    float[] alike = cosines.of(u, candidates);
    for (int i = 0; i < alike.length; i++) {
      features[at + i] = alike[i];
      features[at + alike.length + i] = (float) Math.sqrt(Math.max(0, alike[i]));
    }
    return features;
  }
}

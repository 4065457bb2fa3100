package org.ripplescope.analysis.alignment.percolation;

import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.analysis.alignment.search.PercolationInputs;
import org.ripplescope.math.SparseMatrix;

/**
 * The cosines between the profiles of an account and those of its candidates. Most candidates stay
 * from round to round, so the last ones of each account are remembered.
 */
final class Cosines {
  private final PercolationInputs inputs;
  private final int[][] lastCandidates;
  private final float[][] lastCosines;

  Cosines(PercolationInputs inputs) {
    this.inputs = inputs;
    lastCandidates = new int[inputs.sizeA()][0];
    lastCosines = new float[inputs.sizeA()][0];
  }

  /** Looks cosines up for one thread. No two threads may ask about the same account. */
  final class Reader {
    private final int[] lastPlace = new int[inputs.sizeB()];
    private final float[] own =
        new float
            [inputs.profiles().stream().mapToInt(profile -> profile.a().columns()).max().orElse(0)];

    /** Profile after profile, each with a cosine for every candidate. */
    float[] of(int u, int[] candidates) {
      int[] last = lastCandidates[u];
      for (int c = 0; c < last.length; c++) {
        lastPlace[last[c]] = c + 1;
      }
      float[] cosines = new float[inputs.profiles().size() * candidates.length];
      for (int p = 0; p < inputs.profiles().size(); p++) {
        TokenProfile profile = inputs.profiles().get(p);
        profile.a().addRow(u, 1, own);
        for (int c = 0; c < candidates.length; c++) {
          int place = lastPlace[candidates[c]];
          cosines[p * candidates.length + c] =
              place > 0
                  ? lastCosines[u][p * last.length + place - 1]
                  : dot(profile.b(), candidates[c]);
        }
        profile.a().addRow(u, -1, own);
      }
      for (int v : last) {
        lastPlace[v] = 0;
      }
      lastCandidates[u] = candidates;
      lastCosines[u] = cosines;
      return cosines;
    }

    private float dot(SparseMatrix others, int v) {
      float sum = 0;
      for (int entry = others.start(v), end = others.end(v); entry < end; entry++) {
        sum += own[others.column(entry)] * others.value(entry);
      }
      return sum;
    }
  }
}

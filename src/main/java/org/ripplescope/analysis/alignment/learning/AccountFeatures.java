package org.ripplescope.analysis.alignment.learning;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.TokenProfile;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/** Dense inputs with a row for each account of both networks. */
public final class AccountFeatures {
  /** The width of an input. */
  public static final int WIDTH = 128;

  /** The columns that a token of a sketch adds to. */
  private static final int SPOTS = 8;

  private AccountFeatures() {}

  /**
   * One random row for each anchor, the same in both networks, and zeros for all other accounts.
   */
  public static DenseMatrix beacons(NetworkPair networks, Pairs anchors, int width, long seed) {
    DenseMatrix drawn = Matrices.gaussian(anchors.size(), width, 1, Streams.of(seed));
    DenseMatrix beacons = new DenseMatrix(networks.size(), width);
    int[] accounts = anchors.accountsOfA();
    for (int i = 0; i < accounts.length; i++) {
      Matrices.addRow(1, drawn, i, beacons, accounts[i]);
      Matrices.addRow(1, drawn, i, beacons, networks.a().size() + anchors.ofA(accounts[i]));
    }
    return beacons;
  }

  /** (Σ weights[k] · Pᵏ⁺¹) R, with P the row-normalised adjacency. No n × n matrix is formed. */
  public static DenseMatrix walks(
      Graph ties, DenseMatrix start, double[] weights, Progress progress) {
    SparseMatrix step = Accounts.matrix(ties, (from, _) -> 1.0 / ties.degree(from));
    DenseMatrix sum = new DenseMatrix(start.rows(), start.columns());
    DenseMatrix walked = start;
    for (double weight : weights) {
      progress.checkCancelled();
      walked = Matrices.times(step, walked);
      Matrices.add(weight, walked, sum);
    }
    return sum;
  }

  /**
   * Removes from each anchor's row its own beacon, which walks bring back to it. Left in, it would
   * tell a method the answer on just the accounts that it learns from.
   */
  public static DenseMatrix withoutEcho(DenseMatrix walks, DenseMatrix beacons) {
    for (int row = 0; row < walks.rows(); row++) {
      float square = Matrices.dot(beacons, row, beacons, row);
      if (square > 0) {
        float before = Matrices.dot(walks, row, walks, row);
        Matrices.addRow(-Matrices.dot(walks, row, beacons, row) / square, beacons, row, walks, row);
        if (Matrices.dot(walks, row, walks, row) < 1e-8 * before) {
          // Only rounding errors are left, which scaling would blow up.
          Arrays.fill(walks.values(), walks.at(row), walks.at(row + 1), 0);
        }
      }
    }
    return walks;
  }

  /** A sparse random projection of a profile, which keeps its cosines roughly. */
  public static DenseMatrix sketch(TokenProfile profile, int width, long seed) {
    return Matrices.stack(
        List.of(sketch(profile.a(), width, seed), sketch(profile.b(), width, seed)));
  }

  private static DenseMatrix sketch(SparseMatrix tokens, int width, long seed) {
    DenseMatrix sketch = new DenseMatrix(tokens.rows(), width);
    for (int row = 0; row < tokens.rows(); row++) {
      for (int entry = tokens.start(row); entry < tokens.end(row); entry++) {
        UniformRandomProvider spots = Streams.of(seed, tokens.column(entry));
        for (int spot = 0; spot < SPOTS; spot++) {
          sketch.values()[sketch.at(row) + spots.nextInt(width)] +=
              (spots.nextBoolean() ? 1 : -1) * tokens.value(entry);
        }
      }
    }
    return sketch.unitRows();
  }
}

package org.ripplescope.analysis.alignment.search;

import java.util.function.IntToDoubleFunction;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.graph.Graph;

/** What the walk reads of one network, in flat arrays. */
public final class FlatNetwork {
  /** The day of a tie without a time: so far from any other that it adds nothing. */
  private static final float NEVER = 1e18f;

  public final Graph ties;
  final int[] neighbour;
  final byte[] direction;
  final float[] day;

  /** ln(1 + neighbours). */
  public final float[] size;

  /**
   * Measures of an account's place that need no anchor; one person's two accounts tend to agree.
   */
  public final float[][] shape;

  FlatNetwork(NetworkPair networks, Accounts accounts) {
    ties = accounts.ties();
    neighbour = ties.targets();
    direction = new byte[neighbour.length];
    day = new float[neighbour.length];
    float never = accounts == networks.a() ? NEVER : -NEVER;
    for (int tie = 0; tie < neighbour.length; tie++) {
      direction[tie] = accounts.direction(tie);
      double first = networks.day(accounts.firstTime(tie));
      day[tie] = Double.isNaN(first) ? never : (float) first;
    }
    size = each(account -> Math.log1p(ties.degree(account)));
    shape =
        new float[][] {
          size,
          each(account -> Math.log1p(directed(account, Accounts.OUT))),
          each(account -> Math.log1p(directed(account, Accounts.IN))),
          each(this::meanSize)
        };
  }

  private double meanSize(int account) {
    double sum = 0;
    for (int tie = ties.start(account); tie < ties.end(account); tie++) {
      sum += size[neighbour[tie]];
    }
    return sum / Math.max(1, ties.degree(account));
  }

  private int directed(int account, byte way) {
    int count = 0;
    for (int tie = ties.start(account); tie < ties.end(account); tie++) {
      count += (direction[tie] & way) == 0 ? 0 : 1;
    }
    return count;
  }

  public float[] each(IntToDoubleFunction value) {
    float[] values = new float[ties.nodes()];
    for (int account = 0; account < values.length; account++) {
      values[account] = (float) value.applyAsDouble(account);
    }
    return values;
  }

  /** For each account, the sum of a value over its neighbours. */
  float[] around(float[] values) {
    float[] sums = new float[values.length];
    for (int account = 0; account < sums.length; account++) {
      for (int tie = ties.start(account); tie < ties.end(account); tie++) {
        sums[account] += values[neighbour[tie]];
      }
    }
    return sums;
  }
}

package org.ripplescope.analysis.alignment.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.alignment.Accounts;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseVector;

/**
 * The evidence that the neighbours of one account u of A give for the accounts of B: every path
 * from u to a neighbour x, across a belief to y, and on to its neighbour v. Belongs to one thread.
 */
public final class NeighbourEvidence {
  /** The sums of an account lie side by side, so that a step touches one cache line. */
  private static final int WIDTH = 4;

  private static final int SHARED = 0;
  private static final int RARE = 1;
  private static final int SAME_WAY = 2;
  private static final int SAME_TIME = 3;

  /** An account with more ties names no candidates; it only adds to those that others name. */
  private static final int HUB_TIES = 4000;

  private final FlatNetwork a;
  private final FlatNetwork b;
  private final boolean timed;
  private final float[] sums;
  private final int[] reached;
  private final long[] keys;
  private final float[] byWay = new float[(Accounts.OUT | Accounts.IN) + 1];
  private int count;

  /** The steps of this walk that lead to a hub. */
  private final List<Step> toHubs = new ArrayList<>();

  private record Step(int tie, int y, float belief) {}

  /** Scores an account that the walk has reached, with 0 or more; NaN rules it out. */
  public interface Priority {
    float of(int v);
  }

  NeighbourEvidence(FlatNetwork a, FlatNetwork b, boolean timed) {
    this.a = a;
    this.b = b;
    this.timed = timed;
    sums = new float[WIDTH * b.ties.nodes()];
    reached = new int[b.ties.nodes() + 1];
    keys = new long[b.ties.nodes()];
  }

  /** Forgets the last walk and makes the one from {@code u}. */
  public void from(int u, MatchBeliefs beliefs) {
    for (int i = 0; i < count; i++) {
      int at = WIDTH * reached[i];
      sums[at + SHARED] = 0;
      sums[at + RARE] = 0;
      sums[at + SAME_WAY] = 0;
      sums[at + SAME_TIME] = 0;
    }
    count = 0;
    toHubs.clear();
    for (int tie = a.ties.start(u); tie < a.ties.end(u); tie++) {
      SparseVector row = beliefs.rows[a.neighbour[tie]];
      for (int i = 0; i < row.size(); i++) {
        int y = row.indices()[i];
        if (b.ties.degree(y) > HUB_TIES) {
          toHubs.add(new Step(tie, y, row.values()[i]));
        } else {
          step(tie, y, row.values()[i], b.ties.start(y), b.ties.end(y));
        }
      }
    }
  }

  /** Adds the paths through hubs to the sums of these distinct accounts. */
  public void throughHubs(int[] accounts) {
    for (Step step : toHubs) {
      for (int v : accounts) {
        int onward = b.ties.find(step.y(), v);
        if (onward >= 0) {
          step(step.tie(), step.y(), step.belief(), onward, onward + 1);
        }
      }
    }
  }

  /** Goes along a tie of A, across a belief to y, and on along a range of its ties. */
  private void step(int tie, int y, float belief, int from, int end) {
    float rare = belief / (1 + (a.size[a.neighbour[tie]] + b.size[y]) / 2);
    byWay[a.direction[tie]] = rare;
    spread(from, end, belief, rare);
    byWay[a.direction[tie]] = 0;
    if (timed) {
      spreadTime(from, end, belief, a.day[tie]);
    }
  }

  private void spread(int from, int end, float belief, float rare) {
    int found = count;
    for (int tie = from; tie < end; tie++) {
      int v = b.neighbour[tie];
      int at = WIDTH * v;
      float before = sums[at + SHARED];
      // Counts a first visit without a branch, which could not be predicted.
      reached[found] = v;
      found += (Float.floatToRawIntBits(before) - 1) >>> 31;
      sums[at + SHARED] = before + belief;
      sums[at + RARE] += rare;
      sums[at + SAME_WAY] += byWay[b.direction[tie]];
    }
    count = found;
  }

  private void spreadTime(int from, int end, float belief, float day) {
    for (int tie = from; tie < end; tie++) {
      sums[WIDTH * b.neighbour[tie] + SAME_TIME] += belief / (1 + Math.abs(day - b.day[tie]));
    }
  }

  /**
   * The {@code k} best accounts that were reached, in no order. Of tied ones it takes the last,
   * since the list of look-alikes takes the first.
   */
  public int[] top(int k, Priority priority) {
    int size = 0;
    for (int i = 0; i < count; i++) {
      float value = priority.of(reached[i]);
      keys[size] = Sorted.key(value, Integer.MAX_VALUE - reached[i]);
      size += Float.isNaN(value) ? 0 : 1;
    }
    int[] best = Sorted.least(keys, size, k);
    Arrays.setAll(best, i -> Integer.MAX_VALUE - best[i]);
    return best;
  }

  /** The believed number of neighbours that u and v share. */
  public float shared(int v) {
    return sums[WIDTH * v + SHARED];
  }

  /** The same, with a neighbour counting less the more ties it has. */
  public float rare(int v) {
    return sums[WIDTH * v + RARE];
  }

  /** The part of {@link #rare} whose two ties have the same direction. */
  public float sameWay(int v) {
    return sums[WIDTH * v + SAME_WAY];
  }

  /** Shared neighbours, each divided by one plus the days between the starts of its two ties. */
  public float sameTime(int v) {
    return sums[WIDTH * v + SAME_TIME];
  }
}

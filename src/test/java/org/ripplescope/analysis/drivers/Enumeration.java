package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;

/** Exact reach on a dozen users, by going through every world. */
final class Enumeration {
  private final Goal goal;
  private final Graph sources;

  /** For each user and each set of users, the chance that exactly those would reach them. */
  private final double[][] reachedBy;

  Enumeration(Goal goal) {
    this.goal = goal;
    sources = goal.channels().sources();
    reachedBy = new double[sources.nodes()][1 << sources.nodes()];
    branch(0, new int[sources.nodes()], 1);
  }

  double reach(int... drivers) {
    return reachOf(bits(Arrays.stream(drivers)));
  }

  /** The reach of the best set within a quota. */
  double optimum(Quota quota) {
    int forced = bits(Arrays.stream(quota.forced()));
    int excluded = bits(quota.excluded().stream());
    return IntStream.range(0, 1 << sources.nodes())
        .filter(set -> Integer.bitCount(set) == quota.k())
        .filter(set -> (set & forced) == forced && (set & excluded) == 0)
        .mapToDouble(this::reachOf)
        .max()
        .orElseThrow();
  }

  private double reachOf(int drivers) {
    double sum = 0;
    for (int user = 0; user < reachedBy.length; user++) {
      for (int set = 0; set < reachedBy[user].length; set++) {
        sum += (set & drivers) == 0 ? 0 : goal.worthOf(user) * reachedBy[user][set];
      }
    }
    return sum;
  }

  /** Goes through the sets of live sources that this user and the later ones can have. */
  private void branch(int user, int[] live, double chance) {
    if (user == live.length) {
      record(live, chance);
      return;
    }
    boolean thresholds = goal.channels().thresholds();
    for (int subset = 0; subset < 1 << sources.degree(user); subset++) {
      if (thresholds && Integer.bitCount(subset) > 1) {
        continue;
      }
      double own = thresholds && subset == 0 ? 1 - sources.strength(user) : 1;
      live[user] = 0;
      for (int i = 0; i < sources.degree(user); i++) {
        int edge = sources.start(user) + i;
        if ((subset & (1 << i)) != 0) {
          live[user] |= 1 << sources.target(edge);
          own *= sources.weight(edge);
        } else if (!thresholds) {
          own *= 1 - sources.weight(edge);
        }
      }
      branch(user + 1, live, chance * own);
    }
  }

  private void record(int[] live, double chance) {
    for (int user = 0; user < live.length; user++) {
      int set = 1 << user;
      if (goal.objective() == Objective.EXPOSURE) {
        set |= bits(goal.channels().followees().successors(user));
      }
      for (int last = 0; last != set; ) {
        last = set;
        for (int member = 0; member < live.length; member++) {
          set |= (set & (1 << member)) == 0 ? 0 : live[member];
        }
      }
      reachedBy[user][set] += chance;
    }
  }

  private static int bits(IntStream users) {
    return users.map(user -> 1 << user).sum();
  }
}

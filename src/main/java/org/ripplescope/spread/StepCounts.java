package org.ripplescope.spread;

import java.util.Arrays;

/** How many users each step of a batch newly reaches in each world, and their worth. */
final class StepCounts {
  /** Means are taken over groups of eight worlds, whose scatter gives the standard error. */
  static final int GROUPS = 8;

  private static final int GROUP_SIZE = Long.SIZE / GROUPS;

  /** At {@code step * 64 + world}. */
  final double[] users;

  final double[] worth;

  /** For each user, how many worlds of all batches so far reached them. */
  final int[] totals;

  private final Goal goal;

  StepCounts(Goal goal, int steps) {
    this.goal = goal;
    users = new double[steps * Long.SIZE];
    worth = new double[users.length];
    totals = new int[goal.channels().users()];
  }

  /** Counts a user in some worlds, in each at the step that {@code steps[from + world]} gives. */
  void add(int user, long where, short[] steps, int from) {
    totals[user] += Long.bitCount(where);
    double value = goal.worthOf(user);
    for (long left = where; left != 0; left &= left - 1) {
      int world = Long.numberOfTrailingZeros(left);
      int at = steps[from + world] * Long.SIZE + world;
      users[at]++;
      worth[at] += value;
    }
  }

  /** Starts a batch. */
  void open() {
    Arrays.fill(users, 0);
    Arrays.fill(worth, 0);
  }

  /** The mean of {@link #users} or {@link #worth} for one step and group. */
  static double mean(double[] amounts, int step, int group) {
    double sum = 0;
    for (int world = group * GROUP_SIZE; world < (group + 1) * GROUP_SIZE; world++) {
      sum += amounts[step * Long.SIZE + world];
    }
    return sum / GROUP_SIZE;
  }
}

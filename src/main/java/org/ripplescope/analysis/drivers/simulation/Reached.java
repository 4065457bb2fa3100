package org.ripplescope.analysis.drivers.simulation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.ripplescope.analysis.drivers.Goal;

/** In which worlds of a batch each user has been reached, and what that adds up to. */
final class Reached {
  /** Sums are kept for groups of eight worlds, whose scatter gives the standard error. */
  static final int GROUPS = 8;

  final long[] worlds;

  /** How many users are reached in each group, and their worth. */
  final double[] users = new double[GROUPS];

  final double[] worth = new double[GROUPS];

  /** For each user, the worlds of all earlier batches that reached them. */
  final int[] totals;

  private final Goal goal;
  private final long[] counted;
  private final IntArrayList changed = new IntArrayList();

  /** Takes the worlds in which a user has newly been reached. */
  interface Listener {
    void reached(int user, long worlds);
  }

  Reached(Goal goal) {
    this.goal = goal;
    worlds = new long[goal.channels().users()];
    counted = new long[worlds.length];
    totals = new int[worlds.length];
  }

  /** Reaches a user in some worlds, and gives those in which that is new. */
  long add(int user, long where) {
    long old = worlds[user];
    long fresh = where & ~old;
    if (fresh != 0) {
      if (old == counted[user]) {
        changed.add(user);
      }
      worlds[user] = old | fresh;
    }
    return fresh;
  }

  /** Brings the sums up to date, and tells the listener of every change since the last time. */
  void count(Listener listener) {
    for (int i = 0; i < changed.size(); i++) {
      int user = changed.getInt(i);
      long fresh = worlds[user] & ~counted[user];
      counted[user] = worlds[user];
      double value = goal.worthOf(user);
      for (int group = 0; group < GROUPS; group++) {
        int count = Long.bitCount((fresh >>> (Byte.SIZE * group)) & 0xff);
        users[group] += count;
        worth[group] += value * count;
      }
      listener.reached(user, fresh);
    }
    changed.clear();
  }

  /** Ends a batch. */
  void close() {
    for (int user = 0; user < worlds.length; user++) {
      totals[user] += Long.bitCount(worlds[user]);
    }
    Arrays.fill(worlds, 0);
    Arrays.fill(counted, 0);
    Arrays.fill(users, 0);
    Arrays.fill(worth, 0);
  }
}

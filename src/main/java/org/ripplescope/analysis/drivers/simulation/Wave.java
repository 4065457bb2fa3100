package org.ripplescope.analysis.drivers.simulation;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import org.ripplescope.analysis.drivers.Goal;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Progress;

/** Spreads a post through 64 worlds at once, batch after batch. Belongs to one thread. */
final class Wave {
  final Reached reposted;
  final Reached exposed;

  private final Worlds worlds;
  private final Graph relays;
  private final Graph followers;
  private final double boost;
  private final Progress progress;

  /** The worlds in which each user has reposted but not yet passed the post on. */
  private final long[] pending;

  private final IntArrayFIFOQueue queue = new IntArrayFIFOQueue();

  /** The range of each user's edges that are live anywhere in the batch; -1 until first needed. */
  private final int[] firstLive;

  private final int[] endLive;
  private int[] liveTargets = {};
  private long[] liveWorlds = {};
  private int liveCount;
  private long key;

  Wave(Goal goal, Worlds worlds, double boost, Progress progress) {
    this.worlds = worlds;
    this.boost = boost;
    this.progress = progress;
    relays = goal.channels().relays();
    followers = goal.channels().followers();
    reposted = new Reached(goal);
    exposed = new Reached(goal);
    pending = new long[relays.nodes()];
    firstLive = new int[relays.nodes()];
    endLive = new int[relays.nodes()];
  }

  void open(int batch) {
    key = worlds.key(batch);
    liveCount = 0;
    Arrays.fill(firstLive, -1);
  }

  /** Adds some drivers to those of this batch, and brings the sums up to date. */
  void add(int[] drivers) {
    for (int driver : drivers) {
      repost(driver, -1);
    }
    for (int turn = 0; !queue.isEmpty(); turn++) {
      if (turn % 1024 == 0) {
        progress.checkCancelled();
      }
      passOn(queue.dequeueInt());
    }
    reposted.count(this::expose);
    progress.checkCancelled();
    exposed.count((_, _) -> {});
  }

  void close() {
    reposted.close();
    exposed.close();
  }

  private void repost(int user, long where) {
    long fresh = reposted.add(user, where);
    if (fresh != 0) {
      if (pending[user] == 0) {
        queue.enqueue(user);
      }
      pending[user] |= fresh;
    }
  }

  private void passOn(int user) {
    long where = pending[user];
    pending[user] = 0;
    if (firstLive[user] < 0) {
      drawEdges(user);
    }
    for (int at = firstLive[user], end = endLive[user]; at < end; at++) {
      long passed = where & liveWorlds[at];
      if (passed != 0) {
        repost(liveTargets[at], passed);
      }
    }
  }

  private void drawEdges(int user) {
    int count = liveCount;
    liveTargets = IntArrays.grow(liveTargets, count + relays.degree(user), count);
    liveWorlds = LongArrays.grow(liveWorlds, count + relays.degree(user), count);
    firstLive[user] = count;
    for (int edge = relays.start(user); edge < relays.end(user); edge++) {
      long live = worlds.live(key, edge, boost);
      liveTargets[count] = relays.target(edge);
      liveWorlds[count] = live;
      count += (int) ((live | -live) >>> 63);
    }
    endLive[user] = count;
    liveCount = count;
  }

  private void expose(int user, long where) {
    exposed.add(user, where);
    for (int edge = followers.start(user); edge < followers.end(user); edge++) {
      exposed.add(followers.target(edge), where);
    }
  }
}

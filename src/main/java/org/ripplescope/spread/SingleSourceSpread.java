package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * Spreads one user's post through 64 worlds. Unlike a {@link BatchSpread} it visits only the users
 * whom the post reaches, so hundreds of authors cost little. Belongs to one thread.
 */
public final class SingleSourceSpread {
  private final Graph relays;
  private final Worlds worlds;

  /** The worlds in which each user has reposted, and those in which they have passed it on. */
  private final long[] reposting;

  private final long[] passed;
  private final IntArrayList queue = new IntArrayList();
  private long edgesTried;

  public SingleSourceSpread(SpreadNetwork channels, long seed) {
    relays = channels.relays();
    worlds = new Worlds(channels, Streams.derive(seed, -2));
    reposting = new long[relays.nodes()];
    passed = new long[relays.nodes()];
  }

  /** The mean number of reposts. Each author has worlds of their own, so errors average out. */
  public double reposts(int author, Progress progress) {
    long key = worlds.key(author);
    reposting[author] = -1;
    queue.add(author);
    for (int head = 0; head < queue.size(); head++) {
      progress.checkCancelled();
      passOn(queue.getInt(head), key);
    }
    long total = 0;
    for (int i = 0; i < queue.size(); i++) {
      int user = queue.getInt(i);
      total += Long.bitCount(reposting[user]);
      reposting[user] = 0;
      passed[user] = 0;
    }
    queue.clear();
    return (double) total / Long.SIZE - 1;
  }

  /** The work done so far. */
  public long edgesTried() {
    return edgesTried;
  }

  private void passOn(int user, long key) {
    long where = reposting[user] & ~passed[user];
    passed[user] = reposting[user];
    edgesTried += relays.degree(user);
    for (int edge = relays.start(user); edge < relays.end(user); edge++) {
      int next = relays.target(edge);
      long open = where & ~reposting[next];
      long fresh = open == 0 ? 0 : open & worlds.live(key, edge, 1);
      if (fresh != 0 && reposting[next] == passed[next]) {
        queue.add(next);
      }
      reposting[next] |= fresh;
    }
  }
}

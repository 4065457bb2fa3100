package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorSpecies;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Progress;

/** Spreads a post through 64 worlds at once, batch after batch. Belongs to one thread. */
final class BatchSpread {
  private static final VectorSpecies<Short> SHORTS = ShortVector.SPECIES_PREFERRED;
  private static final short NEVER = Short.MAX_VALUE;

  final StepCounts reposted;
  final StepCounts exposed;

  private final Worlds worlds;
  private final Graph followees;
  private final List<int[]> steps;
  private final double boost;
  private final Progress progress;

  /** The worlds in which each user has reposted. */
  private final long[] reposting;

  /** At {@code user * 64 + world}, the step whose drivers made the user repost. */
  private final short[] repostStep;

  private final short[] exposureStep = new short[Long.SIZE];

  /** The worlds in which each user has reposted but not yet passed the post on. */
  private final long[] pending;

  private final IntArrayFIFOQueue queue = new IntArrayFIFOQueue();

  private final LiveEdges live;
  private short step;

  BatchSpread(Goal goal, List<int[]> steps, Worlds worlds, double boost, Progress progress) {
    this.worlds = worlds;
    this.boost = boost;
    this.progress = progress;
    Graph relays = goal.channels().relays();
    followees = goal.channels().followees();
    this.steps = steps;
    reposted = new StepCounts(goal, steps.size());
    exposed = new StepCounts(goal, steps.size());
    reposting = new long[relays.nodes()];
    repostStep = new short[Math.multiplyExact(relays.nodes(), Long.SIZE)];
    pending = new long[relays.nodes()];
    live = new LiveEdges(relays);
  }

  /** Adds the drivers step by step, and leaves the batch's sums in the two counts. */
  void run(int batch) {
    long key = worlds.key(batch);
    live.open((_, edge) -> worlds.live(key, edge, boost));
    Arrays.fill(reposting, 0);
    Arrays.fill(repostStep, NEVER);
    for (step = 0; step < steps.size(); step++) {
      spread(steps.get(step));
    }
    reposted.open();
    exposed.open();
    for (int user = 0; user < reposting.length; user++) {
      if (user % 1024 == 0) {
        progress.checkCancelled();
      }
      reposted.add(user, reposting[user], repostStep, user * Long.SIZE);
      exposed.add(user, expose(user), exposureStep, 0);
    }
  }

  private void spread(int[] drivers) {
    for (int driver : drivers) {
      repost(driver, -1);
    }
    for (int turn = 0; !queue.isEmpty(); turn++) {
      if (turn % 1024 == 0) {
        progress.checkCancelled();
      }
      passOn(queue.dequeueInt());
    }
  }

  private void repost(int user, long where) {
    long fresh = where & ~reposting[user];
    if (fresh != 0) {
      reposting[user] |= fresh;
      if (pending[user] == 0) {
        queue.enqueue(user);
      }
      pending[user] |= fresh;
    }
  }

  private void passOn(int user) {
    long where = pending[user];
    pending[user] = 0;
    for (long left = where; left != 0; left &= left - 1) {
      repostStep[user * Long.SIZE + Long.numberOfTrailingZeros(left)] = step;
    }
    for (int at = live.first(user), end = live.end(user); at < end; at++) {
      long passed = where & live.worlds(at);
      if (passed != 0) {
        repost(live.target(at), passed);
      }
    }
  }

  /**
   * The worlds in which a user is exposed, with the steps in {@link #exposureStep}. Each is the
   * earliest at which they or a followee repost, so the follows are read once for all steps.
   */
  private long expose(int user) {
    long where = reposting[user];
    int start = followees.start(user);
    int end = followees.end(user);
    for (int edge = start; edge < end; edge++) {
      where |= reposting[followees.target(edge)];
    }
    for (int world = 0; where != 0 && world < Long.SIZE; world += SHORTS.length()) {
      ShortVector earliest = ShortVector.fromArray(SHORTS, repostStep, user * Long.SIZE + world);
      for (int edge = start; edge < end; edge++) {
        int at = followees.target(edge) * Long.SIZE + world;
        earliest = earliest.min(ShortVector.fromArray(SHORTS, repostStep, at));
      }
      earliest.intoArray(exposureStep, world);
    }
    return where;
  }
}

package org.ripplescope.analysis.drivers.sampling;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.BitSet;
import org.ripplescope.graph.Graph;
import org.ripplescope.spread.Objective;

/**
 * Draws reverse-reachable sets: the users who, as drivers, would reach a random user in a random
 * world. Belongs to one thread at a time.
 */
final class ReverseSampler {
  private static final long GAMMA = 0x9e3779b97f4a7c15L;

  /** How many members are expanded together. */
  private static final int STAGE = 32;

  private final ReverseGraph graph;
  private final boolean exposure;
  private final boolean thresholds;

  /** The members of the set under way, and the stops. A bit each, so as to stay in cache. */
  private final long[] marks;

  private BitSet stops = new BitSet();
  private int[] members = new int[1024];
  private final int[] starts = new int[STAGE];
  private int[] live = new int[1024];
  private long state;

  ReverseSampler(ReverseGraph graph) {
    this.graph = graph;
    exposure = graph.goal.objective() == Objective.EXPOSURE;
    thresholds = graph.goal.channels().thresholds();
    marks = new long[Math.ceilDiv(graph.users(), Long.SIZE)];
  }

  /** From now on a set ends on meeting one of these users. */
  void stopAt(BitSet users) {
    stops.stream().forEach(user -> marks[user >>> 6] = 0);
    stops = users;
    stops.stream().forEach(user -> marks[user >>> 6] |= 1L << user);
  }

  /** The last set, at the start of the array. */
  int[] members() {
    return members;
  }

  /**
   * Draws the set with this number in the stream {@code seed}.
   *
   * @return its size; if it met a stop, the bitwise complement of its size until then
   */
  int walk(long seed, int number) {
    state = mix(seed + number * GAMMA);
    int size = open(graph.root(uniform(state)));
    // In stages, so that the reads of a stage miss the cache together rather than one by one.
    for (int head = 0; head < size; ) {
      int count = Math.min(STAGE, size - head);
      for (int i = 0; i < count; i++) {
        starts[i] = graph.records[ReverseGraph.RECORD * members[head + i] + ReverseGraph.START];
      }
      int drawn = drawEdges(head, count);
      head += count;
      for (int i = 0; i < drawn; i++) {
        live[i] = graph.sources.target(live[i]);
      }
      for (int i = 0; i < drawn && size > 0; i++) {
        size = add(live[i], size);
      }
    }
    for (int i = size < 0 ? ~size : size; i-- > 0; ) {
      marks[members[i] >>> 6] ^= 1L << members[i];
    }
    return size;
  }

  /** Puts the live edges of some members in {@link #live}, and counts them. One may repeat. */
  private int drawEdges(int head, int count) {
    int[] records = graph.records;
    long random = state;
    int drawn = 0;
    for (int i = 0; i < count; i++) {
      int at = ReverseGraph.RECORD * members[head + i];
      int start = starts[i];
      boolean equal = records[at + ReverseGraph.DEGREE] >= 0;
      int degree = Math.abs(records[at + ReverseGraph.DEGREE]);
      float rate = Float.intBitsToFloat(records[at + ReverseGraph.RATE]);
      float noHit = Float.intBitsToFloat(records[at + ReverseGraph.NO_HIT]);
      if (noHit == ReverseGraph.COINS) {
        makeRoom(drawn + degree);
        for (int edge = start; edge < start + degree; edge++) {
          random += GAMMA;
          live[drawn] = edge;
          drawn += uniform(random) < (equal ? rate : graph.sources.weight(edge)) ? 1 : 0;
        }
      } else {
        random += GAMMA;
        int hits = hits(rate, noHit, uniform(random));
        makeRoom(drawn + hits);
        for (; hits > 0; hits--) {
          random += GAMMA;
          double where = uniform(random);
          live[drawn++] = equal ? start + (int) (where * degree) : graph.pick(start, degree, where);
        }
      }
    }
    state = random;
    return drawn;
  }

  private void makeRoom(int edges) {
    if (edges > live.length) {
      live = Arrays.copyOf(live, 2 * edges);
    }
  }

  /** A user is exposed by reposting, or by following a reposter. */
  private int open(int root) {
    int size = add(root, 0);
    if (exposure) {
      Graph followees = graph.goal.channels().followees();
      for (int edge = followees.start(root); edge < followees.end(root) && size > 0; edge++) {
        size = add(followees.target(edge), size);
      }
    }
    return size;
  }

  private int add(int user, int size) {
    if ((marks[user >>> 6] & (1L << user)) != 0) {
      return stops.get(user) ? ~size : size;
    }
    marks[user >>> 6] |= 1L << user;
    if (size == members.length) {
      members = Arrays.copyOf(members, 2 * size);
    }
    members[size] = user;
    return size + 1;
  }

  /** A Poisson count by inversion; under the linear threshold model, 0 or 1. */
  private int hits(double rate, double noHit, double uniform) {
    if (thresholds) {
      return uniform < noHit ? 0 : 1;
    }
    double term = noHit > 0 ? noHit : Math.exp(-rate);
    int hits = 0;
    // Rounding may leave the terms short of 1, so the tail must end by itself.
    for (double left = uniform - term; left >= 0 && (hits < rate || term > 1e-9); left -= term) {
      hits++;
      term *= rate / hits;
    }
    return hits;
  }

  private static double uniform(long state) {
    return (mix(state) >>> 11) * 0x1p-53;
  }

  private static long mix(long state) {
    return HashCommon.murmurHash3(state);
  }
}

package org.ripplescope.spread;

import it.unimi.dsi.fastutil.HashCommon;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;

/**
 * Random worlds, in each of which every edge is live or not. They come in batches of 64, one to a
 * bit, and depend only on the seed; so all driver sets meet the same worlds, and an edge that is
 * live stays so when probabilities rise.
 */
final class Worlds {
  private static final long GAMMA = 0x9e3779b97f4a7c15L;

  /** Eight random bits settle all 64 comparisons four times in five. */
  private static final int SURE_BITS = 8;

  private static final int FEW_SURE_BITS = 4;
  private static final int BITS = 32;

  private final Graph relays;
  private final long seed;

  /** Under the linear threshold model, for each edge the weight of its user's earlier sources. */
  private final double[] before;

  /** Under that model, the weight of all the sources of each user. */
  private final double[] total;

  Worlds(SpreadNetwork channels, long seed) {
    this.seed = seed;
    relays = channels.relays();
    before = new double[channels.thresholds() ? relays.edges() : 0];
    total = new double[channels.thresholds() ? relays.nodes() : 0];
    for (int edge = 0; edge < before.length; edge++) {
      before[edge] = total[relays.target(edge)];
      total[relays.target(edge)] += relays.weight(edge);
    }
  }

  /** What {@link #live} needs to know of a batch. */
  long key(int batch) {
    return Streams.derive(seed, -1, batch);
  }

  /** The worlds of a batch in which an edge is live, with every probability times {@code boost}. */
  long live(long key, int edge, double boost) {
    if (before.length == 0) {
      return below(key, edge, boost * relays.weight(edge));
    }
    // A threshold is the same as listening to one source at most, chosen by weight.
    int user = relays.target(edge);
    double scale = Math.min(boost, 1 / Math.max(total[user], Double.MIN_NORMAL));
    return below(key, user, scale * (before[edge] + relays.weight(edge)))
        & ~below(key, user, scale * before[edge]);
  }

  /** Which of 64 uniform numbers are below a limit. All are compared at once, a bit at a time. */
  static long below(long key, long subject, double limit) {
    return below(key, subject, limit, -1, SURE_BITS);
  }

  /** The same among some of the worlds, which takes fewer bits the fewer they are. */
  static long below(long key, long subject, double limit, long among) {
    return below(key, subject, limit, among, FEW_SURE_BITS);
  }

  private static long below(long key, long subject, double limit, long among, int sureBits) {
    if (limit >= 1) {
      return among;
    }
    long digits = (long) (limit * 0x1p63) << 1;
    long state = key + subject * BITS * GAMMA;
    long below = 0;
    long tied = among;
    for (int bit = 0; bit < sureBits || (tied != 0 && bit < BITS); bit++) {
      long digit = digits >> 63;
      long drawn = HashCommon.murmurHash3(state);
      below |= tied & digit & ~drawn;
      tied &= ~(digit ^ drawn);
      digits <<= 1;
      state += GAMMA;
    }
    return below;
  }

  /** One number above 0 and up to 1. */
  static double uniform(long key, long subject) {
    return ((HashCommon.murmurHash3(key + subject * GAMMA) >>> 11) + 1) * 0x1p-53;
  }

  /** A tie as the subject of a draw. Unlike its number, that stays when other ties come and go. */
  static long tie(int from, int to) {
    return HashCommon.murmurHash3((long) from) + to;
  }
}

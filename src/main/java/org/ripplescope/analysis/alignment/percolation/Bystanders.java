package org.ripplescope.analysis.alignment.percolation;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;

/** The accounts of a large network that can sit out the spread of beliefs. */
final class Bystanders {
  private static final int FEWEST_TWINS = 10;

  /** An account with more ties always takes part, however famous the anchors are. */
  private static final int MOST_TIES = 5;

  private Bystanders() {}

  /**
   * Those who have just the same neighbours as many others, such as a star's fans. A belief about
   * one reaches only those neighbours, who have evidence enough.
   */
  static BitSet twins(Graph ties) {
    long[] keys = keys(ties);
    Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
    for (long key : keys) {
      counts.addTo(key, 1);
    }
    return Bits.where(keys.length, account -> counts.get(keys[account]) >= FEWEST_TWINS);
  }

  /**
   * These anchors, and all who have the same neighbours as one and so claim the same candidates.
   */
  static BitSet rivals(Graph ties, Pairs anchors) {
    long[] keys = keys(ties);
    LongSet wanted =
        LongOpenHashSet.toSet(IntStream.of(anchors.accountsOfA()).mapToLong(a -> keys[a]));
    return Bits.where(keys.length, account -> wanted.contains(keys[account]));
  }

  /** A hash of each account's neighbours. */
  private static long[] keys(Graph ties) {
    long[] keys = new long[ties.nodes()];
    for (int account = 0; account < keys.length; account++) {
      for (int tie = ties.start(account); tie < ties.end(account); tie++) {
        keys[account] = HashCommon.murmurHash3(keys[account] + ties.target(tie) + 1);
      }
    }
    return keys;
  }

  /**
   * Those with few ties, and fewer than nine in ten anchors have. They carry beliefs to one
   * another, but add little to what is known of an anchor, which is all that validation asks.
   */
  static BitSet belowAnchors(Graph ties, Pairs anchors) {
    int[] degrees = Arrays.stream(anchors.accountsOfA()).map(ties::degree).sorted().toArray();
    int most = Math.min(MOST_TIES, degrees[degrees.length / 10] - 1);
    return Bits.where(ties.nodes(), account -> ties.degree(account) <= most);
  }
}

package org.ripplescope.analysis.alignment.learning;

import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.math.SparseVector;

/** The best few scores that one account has been offered so far. Ties go to the lower account. */
final class TopK {
  /** A score's bits, turned to sort as it does, above the complement of its account. */
  private final LongHeapPriorityQueue keys = new LongHeapPriorityQueue(CandidateRanking.DEPTH + 1);

  /** Takes a score that is not NaN, and returns the one that a later, higher account must beat. */
  float offer(int account, float score) {
    keys.enqueue(
        (long) turned(Float.floatToRawIntBits(score + 0f)) << Integer.SIZE
            | Integer.toUnsignedLong(~account));
    if (keys.size() > CandidateRanking.DEPTH) {
      keys.dequeueLong();
    }
    return keys.size() < CandidateRanking.DEPTH ? Float.NEGATIVE_INFINITY : score(keys.firstLong());
  }

  /** Gives them up, best first. */
  SparseVector drain() {
    SparseVector best = new SparseVector(new int[keys.size()], new float[keys.size()]);
    while (!keys.isEmpty()) {
      long key = keys.dequeueLong();
      best.indices()[keys.size()] = ~(int) key;
      best.values()[keys.size()] = score(key);
    }
    keys.trim();
    return best;
  }

  private static float score(long key) {
    return Float.intBitsToFloat(turned((int) (key >> Integer.SIZE)));
  }

  /** Its own inverse. */
  private static int turned(int bits) {
    return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
  }
}

package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import org.ripplescope.data.Ints;

/**
 * Finds interactions by user, post and time. It grows on demand, so a single file never pays for
 * it.
 */
final class InteractionIndex {
  private final InteractionDraft interactions;
  private final Int2IntOpenHashMap latest = new Int2IntOpenHashMap();

  /** For each row, the one before it with the same hash. */
  private final IntArrayList previous = new IntArrayList();

  InteractionIndex(InteractionDraft interactions) {
    this.interactions = interactions;
    latest.defaultReturnValue(Ints.MISSING);
  }

  /** The first wanted row before {@code end}, which must not shrink from call to call. */
  int find(int end, int user, int post, double time, IntPredicate wanted) {
    for (int row = previous.size(); row < end; row++) {
      previous.add(
          latest.put(
              hash(interactions.user(row), interactions.post(row), interactions.time(row)), row));
    }
    int found = Ints.MISSING;
    for (int row = latest.get(hash(user, post, time));
        row != Ints.MISSING;
        row = previous.getInt(row)) {
      if (interactions.user(row) == user
          && interactions.post(row) == post
          && interactions.time(row) == time
          && wanted.test(row)) {
        found = row;
      }
    }
    return found;
  }

  private static int hash(int user, int post, double time) {
    return Long.hashCode(
        HashCommon.mix((long) user << 32 ^ post) + HashCommon.mix(Double.doubleToLongBits(time)));
  }
}

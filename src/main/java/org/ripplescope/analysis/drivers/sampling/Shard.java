package org.ripplescope.analysis.drivers.sampling;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;

/** The sets that one thread drew. Those that meet a stop are only counted. */
final class Shard {
  final ReverseSampler walker;

  /** How many of the stored sets hold each user. */
  final int[] counts;

  private int[] entries = new int[1 << 12];
  private final IntArrayList starts = IntArrayList.of(0);
  private long visits;

  Shard(ReverseGraph graph) {
    walker = new ReverseSampler(graph);
    counts = new int[graph.users()];
  }

  /** Draws the sets with these numbers. */
  void draw(long seed, int from, int to) {
    int used = entries();
    long visited = 0;
    for (int number = from; number < to; number++) {
      int size = walker.walk(seed, number);
      visited += Math.abs(size);
      if (size > 0) {
        entries = IntArrays.grow(entries, used + size, used);
        System.arraycopy(walker.members(), 0, entries, used, size);
        used += size;
        starts.add(used);
      }
    }
    visits += visited;
  }

  /** Adds the entries from this place on to the counts. */
  void countFrom(int from) {
    for (int at = from, end = entries(); at < end; at++) {
      counts[entries[at]]++;
    }
  }

  /** Forgets the stored sets that hold one of these users. */
  void dropMeeting(BitSet users) {
    int kept = 0;
    int from = 0;
    for (int set = 0; set < sets(); set++) {
      int to = starts.getInt(set + 1);
      int at = from;
      while (at < to && !users.get(entries[at])) {
        at++;
      }
      if (at == to) {
        System.arraycopy(entries, from, entries, starts.getInt(kept), to - from);
        starts.set(kept + 1, starts.getInt(kept) + to - from);
        kept++;
      } else {
        for (at = from; at < to; at++) {
          counts[entries[at]]--;
        }
      }
      from = to;
    }
    starts.size(kept + 1);
  }

  int sets() {
    return starts.size() - 1;
  }

  int entries() {
    return starts.getInt(sets());
  }

  /** How many users its walks have visited, which measures the work done. */
  long visits() {
    return visits;
  }

  int start(int set) {
    return starts.getInt(set);
  }

  int member(int at) {
    return entries[at];
  }
}

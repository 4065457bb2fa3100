package org.ripplescope.analysis.drivers.sampling;

import org.ripplescope.task.Progress;

/** A shard's sets cut down to the shortlist, and for each shortlisted user the sets with them. */
final class CoverIndex {
  private final Shard shard;
  private final int[] firstSet;
  private final int[] sets;
  private final int[] firstMember;
  private final int[] members;
  private final boolean[] covered;

  /** {@code places} gives each user's place in the shortlist plus one, or 0. */
  CoverIndex(Shard shard, int[] shortlist, int[] places, Progress progress) {
    this.shard = shard;
    firstSet = new int[shortlist.length + 1];
    int total = 0;
    for (int place = 0; place < shortlist.length; place++) {
      total += shard.counts[shortlist[place]];
      firstSet[place] = total;
    }
    firstSet[shortlist.length] = total;
    sets = new int[total];
    members = new int[total + 1];
    firstMember = new int[shard.sets() + 1];
    covered = new boolean[shard.sets()];
    int kept = 0;
    for (int set = 0; set < covered.length; set++) {
      if (set % 1024 == 0) {
        progress.checkCancelled();
      }
      // Every member is written and only a listed one kept, which spares an unpredictable branch.
      for (int at = shard.start(set), end = shard.start(set + 1); at < end; at++) {
        int place = places[shard.member(at)];
        members[kept] = place - 1;
        kept += -place >>> 31;
      }
      firstMember[set + 1] = kept;
      for (int at = firstMember[set]; at < kept; at++) {
        sets[--firstSet[members[at]]] = set;
      }
    }
  }

  int frequency(int place) {
    return firstSet[place + 1] - firstSet[place];
  }

  /** Covers a user's sets and lowers their members' gains; gives the size of the new ones. */
  long cover(int place, int[] gains) {
    long entries = 0;
    for (int i = firstSet[place]; i < firstSet[place + 1]; i++) {
      int set = sets[i];
      if (!covered[set]) {
        covered[set] = true;
        entries += shard.start(set + 1) - shard.start(set);
        for (int at = firstMember[set]; at < firstMember[set + 1]; at++) {
          gains[members[at]]--;
        }
      }
    }
    return entries;
  }
}

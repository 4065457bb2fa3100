package org.ripplescope.analysis.drivers.sampling;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Greedy maximum coverage. Only users in more sets than a cut-off are indexed; the cut-off bounds
 * the gain of all others, and is lowered if a pick falls below it. So the picks are those of plain
 * greedy, with ties to the lower row.
 */
final class Greedy {
  /** The bound costs more than a pick, and barely moves from one pick to the next. */
  private static final int BOUNDS = 8;

  private static final int RANGE = 1 << 15;

  private final Quota quota;
  private final Progress progress;

  /** Each user's place in the shortlist plus one, or 0. */
  private final int[] places;

  Greedy(int users, Quota quota, Progress progress) {
    this.quota = quota;
    this.progress = progress;
    places = new int[users];
  }

  /** Covers the sample, trying this cut-off first. */
  Cover cover(ReverseSample sample, int firstCutOff) {
    for (int cutOff = firstCutOff; ; cutOff /= 2) {
      Cover cover = cover(sample, shortlist(sample, cutOff), cutOff);
      if (cutOff == 0 || cover.drivers().length == quota.k()) {
        return cover;
      }
    }
  }

  /** The eligible users who are in more than {@code cutOff} stored sets, in order. */
  int[] shortlist(ReverseSample sample, int cutOff) {
    List<IntArrayList> parts =
        Parallel.map(
            Math.ceilDiv(places.length, RANGE),
            range -> frequent(sample.shards, range * RANGE, cutOff));
    IntArrayList all = new IntArrayList();
    parts.forEach(all::addAll);
    return all.toIntArray();
  }

  private IntArrayList frequent(List<Shard> shards, int from, int cutOff) {
    int to = Math.min(places.length, from + RANGE);
    int[] totals = Arrays.copyOfRange(shards.getFirst().counts, from, to);
    for (Shard shard : shards.subList(1, shards.size())) {
      int[] counts = shard.counts;
      for (int i = 0; i < totals.length; i++) {
        totals[i] += counts[from + i];
      }
    }
    IntArrayList users = new IntArrayList();
    for (int i = 0; i < totals.length; i++) {
      if (totals[i] > cutOff && !quota.excluded().get(from + i)) {
        users.add(from + i);
      }
    }
    return users;
  }

  private Cover cover(ReverseSample sample, int[] shortlist, int cutOff) {
    for (int place = 0; place < shortlist.length; place++) {
      places[shortlist[place]] = place + 1;
    }
    List<CoverIndex> indexes =
        Parallel.map(
            sample.shards.size(),
            s -> new CoverIndex(sample.shards.get(s), shortlist, places, progress));
    int[] gains = new int[shortlist.length];
    for (int place = 0; place < shortlist.length; place++) {
      places[shortlist[place]] = 0;
      for (CoverIndex index : indexes) {
        gains[place] += index.frequency(place);
      }
    }
    GainQueue contenders = new GainQueue(gains, cutOff);
    IntArrayList drivers = new IntArrayList(sample.settled());
    IntArrayList added = new IntArrayList();
    LongArrayList entries = new LongArrayList();
    int covered = sample.covered();
    double bound = sample.size();
    int stride = Math.ceilDiv(quota.open(), BOUNDS);
    while (true) {
      progress.checkCancelled();
      int best = contenders.best();
      boolean done = drivers.size() == quota.k() || best < 0;
      if (done || added.size() % stride == 0) {
        bound = Math.min(bound, covered + contenders.mostAdded(quota.open()));
      }
      if (done) {
        return new Cover(
            drivers.toIntArray(), added.toIntArray(), entries.toLongArray(), covered, bound);
      }
      drivers.add(shortlist[best]);
      added.add(gains[best]);
      covered += gains[best];
      long held = 0;
      for (CoverIndex index : indexes) {
        held += index.cover(best, gains);
      }
      entries.add(held);
    }
  }
}

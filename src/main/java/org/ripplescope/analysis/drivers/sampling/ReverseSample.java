package org.ripplescope.analysis.drivers.sampling;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.ripplescope.math.Bits;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * A growing sample of reverse-reachable sets. A set depends only on the seed and its number, so it
 * does not matter which thread draws it.
 *
 * <p>Sets that meet a <em>settled</em> driver are covered whatever else is chosen. They are cut
 * short and not stored, as with the sentinels of Guo, Wang, Wei and Chen (SIGMOD 2020).
 */
final class ReverseSample {
  private static final int CLAIMS_A_THREAD = 128;
  private static final int LARGEST_CLAIM = 256;

  /** Work on a range of set numbers. */
  private interface Task {
    void run(Shard shard, int from, int to);
  }

  final List<Shard> shards;
  private final long seed;
  private final Progress progress;
  private int[] settled = {};
  private int size;

  ReverseSample(ReverseGraph graph, long seed, Progress progress) {
    this.seed = seed;
    this.progress = progress;
    shards = Parallel.map(Parallel.threads(), _ -> new Shard(graph));
  }

  int size() {
    return size;
  }

  int[] settled() {
    return settled;
  }

  /** How many sets the settled drivers meet. */
  int covered() {
    return size - shards.stream().mapToInt(Shard::sets).sum();
  }

  long entries() {
    return shards.stream().mapToLong(Shard::entries).sum();
  }

  long visits() {
    return shards.stream().mapToLong(Shard::visits).sum();
  }

  /** Settles these drivers, who include all that were settled before. */
  void settle(int[] drivers) {
    settled = drivers;
    BitSet users = Bits.of(drivers);
    Parallel.forEach(shards.size(), s -> shards.get(s).dropMeeting(users));
  }

  void growTo(int wanted) {
    share(size, wanted, settled, (shard, from, to) -> shard.draw(seed, from, to));
    size = wanted;
  }

  /** How many sets of another sample of this size the drivers meet. None of them is stored. */
  int check(int[] drivers, long otherSeed) {
    AtomicInteger met = new AtomicInteger();
    share(
        0,
        size,
        drivers,
        (shard, from, to) -> {
          int stopped = 0;
          for (int number = from; number < to; number++) {
            stopped += shard.walker.walk(otherSeed, number) < 0 ? 1 : 0;
          }
          met.addAndGet(stopped);
        });
    return met.get();
  }

  private void share(int from, int to, int[] stops, Task task) {
    BitSet users = Bits.of(stops);
    // Where sets are large, claims must be small for Cancel to be noticed.
    long meanSize = 1 + visits() / Math.max(1, size);
    long most = Math.clamp(100_000 / meanSize, 1, LARGEST_CLAIM);
    int claim = Math.clamp((to - from) / (CLAIMS_A_THREAD * shards.size()), 1, (int) most);
    AtomicInteger next = new AtomicInteger(from);
    Parallel.forEach(
        shards.size(),
        s -> {
          Shard shard = shards.get(s);
          int stored = shard.entries();
          shard.walker.stopAt(users);
          for (int at = next.getAndAdd(claim); at < to; at = next.getAndAdd(claim)) {
            progress.checkCancelled();
            task.run(shard, at, Math.min(to, at + claim));
          }
          shard.countFrom(stored);
        });
  }
}

package org.ripplescope.spread;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Chooses users to remove so that a spread from given seeds stays small. In one world, removing a
 * user saves exactly those whom they dominate, so one dominator tree scores every candidate at once
 * (Xie, Zhang, Wang, Lin and Zhang, ICDE 2023). The choice is greedy over many worlds, and only the
 * worlds that a pick touches are scored again. No such choice has a guarantee.
 */
public final class Containment {
  private static final int FEWEST_WORLDS = 128;
  private static final int MOST_WORLDS = 16_384;

  /** Worlds are drawn until they hold this many users and live ties. */
  private static final long ENTRIES = 5_000_000;

  private static final int BLOCK = 64;

  private final List<ReachedGraph> worlds = new ArrayList<>();
  private final BitSet removed = new BitSet();

  /** For each user, how many their removal would save in all the worlds together. */
  private final long[] savings;

  private Containment(Scenario scenario, long seed, Progress progress) {
    SpreadNetwork network = scenario.asCascade();
    Worlds draws = new Worlds(network, seed);
    LiveEdges live = new LiveEdges(network.relays());
    int[] places = new int[network.users()];
    long entries = 0;
    while (worlds.size() < FEWEST_WORLDS || (worlds.size() < MOST_WORLDS && entries < ENTRIES)) {
      long key = draws.key(worlds.size() / Long.SIZE);
      live.open((_, edge) -> draws.live(key, edge, 1));
      for (int world = 0; world < Long.SIZE; world++) {
        progress.checkCancelled();
        worlds.add(new ReachedGraph(live, 1L << world, scenario.seeds(), places));
        entries += worlds.getLast().entries();
      }
    }
    savings = new long[network.users()];
    score(_ -> true, progress);
  }

  /** Up to {@code k} users who are no seeds, in the order of choice; fewer once nothing spreads. */
  public static int[] choose(Scenario scenario, int k, long seed, Progress progress) {
    Containment search = new Containment(scenario, seed, progress);
    IntArrayList chosen = new IntArrayList();
    while (chosen.size() < k) {
      progress.update((double) chosen.size() / k);
      int best = Sorted.best(Arrays.stream(search.savings).asDoubleStream().toArray());
      if (search.savings[best] == 0) {
        break;
      }
      chosen.add(best);
      search.removed.set(best);
      search.score(world -> world.reaches(best), progress);
    }
    return chosen.toIntArray();
  }

  private void score(Predicate<ReachedGraph> stale, Progress progress) {
    Parallel.forRanges(
        worlds.size(),
        BLOCK,
        (from, to) -> {
          for (ReachedGraph world : worlds.subList(from, to)) {
            if (stale.test(world)) {
              progress.checkCancelled();
              int[] saved = world.dominated(removed);
              synchronized (savings) {
                world.replace(saved, savings);
              }
            }
          }
        });
  }
}

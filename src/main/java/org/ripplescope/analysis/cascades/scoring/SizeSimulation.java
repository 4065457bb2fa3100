package org.ripplescope.analysis.cascades.scoring;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.cascades.Replay;
import org.ripplescope.analysis.cascades.SurvivalModel;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Progress;

/**
 * The paper's forecast of the final size (Liu et al., IJCAI 2017). The time from the tenth event to
 * the true last one is cut into ten steps, and in each the five likeliest pairs of a member and an
 * outsider may fire. So it is told when the cascade ends, and never forecasts more than 60.
 */
final class SizeSimulation {
  private static final int STEPS = 10;
  private static final int PAIRS = 5;
  private static final int RUNS = 100;
  private static final int MOST = Scorer.OBSERVED + STEPS * PAIRS;

  private final SurvivalModel model;

  /** A member's likeliest targets, enough to outlast any run. Shared by all cascades. */
  private final Map<Source, int[]> targets = new ConcurrentHashMap<>();

  private record Source(int user, int sentiment) {}

  SizeSimulation(SurvivalModel model) {
    this.model = model;
  }

  /** The mean size at {@code end} of runs that start from the first ten events. */
  double meanSize(
      Replay replay, int sentiment, double end, UniformRandomProvider random, Progress progress) {
    double start = replay.time(Scorer.OBSERVED - 1);
    double total = 0;
    for (int i = 0; i < RUNS; i++) {
      Run run = new Run(sentiment, progress);
      for (int position = 0; position < Scorer.OBSERVED; position++) {
        run.join(replay.user(position), replay.time(position));
      }
      for (int step = 0; step < STEPS; step++) {
        double from = step == 0 ? Double.NEGATIVE_INFINITY : start + (end - start) * step / STEPS;
        run.step(from, start + (end - start) * (step + 1) / STEPS, random);
      }
      total += run.size;
    }
    return total / RUNS;
  }

  private int[] likeliestTargets(Source source) {
    return model.likeliestTargets(source.user(), source.sentiment(), MOST + PAIRS);
  }

  private final class Run {
    private final int sentiment;
    private final Progress progress;
    private final IntSet members = new IntOpenHashSet(2 * MOST);
    private final int[] user = new int[MOST];
    private final double[] time = new double[MOST];
    private final int[][] queue = new int[MOST][];
    private int size;

    Run(int sentiment, Progress progress) {
      this.sentiment = sentiment;
      this.progress = progress;
    }

    void join(int joiner, double at) {
      progress.checkCancelled();
      members.add(joiner);
      user[size] = joiner;
      time[size] = at;
      queue[size++] =
          joiner == Ints.MISSING
              ? new int[0]
              : targets.computeIfAbsent(
                  new Source(joiner, sentiment), SizeSimulation.this::likeliestTargets);
    }

    /** Merges the members' queues, so only the head of each is ever priced. */
    void step(double from, double to, UniformRandomProvider random) {
      int[] head = new int[size];
      double[] chance = new double[size];
      Arrays.setAll(chance, member -> chanceOfHead(member, head, from, to));
      IntArrayList fired = new IntArrayList(PAIRS);
      for (int pair = 0; pair < PAIRS; pair++) {
        int best = Sorted.best(chance);
        if (chance[best] <= 0) {
          break;
        }
        int target = queue[best][head[best]++];
        if (random.nextDouble() < chance[best] && !fired.contains(target)) {
          fired.add(target);
        }
        chance[best] = chanceOfHead(best, head, from, to);
      }
      for (int i = 0; i < fired.size(); i++) {
        join(fired.getInt(i), to);
      }
    }

    private double chanceOfHead(int member, int[] head, double from, double to) {
      int[] waiting = queue[member];
      while (head[member] < waiting.length && members.contains(waiting[head[member]])) {
        head[member]++;
      }
      if (head[member] == waiting.length) {
        return 0;
      }
      int target = waiting[head[member]];
      double before = from > time[member] ? logSurvival(member, target, from) : 0;
      double chance = -Math.expm1(logSurvival(member, target, to) - before);
      return Double.isNaN(chance) ? 0 : chance;
    }

    private double logSurvival(int member, int target, double at) {
      return model.logSurvival(user[member], target, sentiment, Math.max(0, at - time[member]));
    }
  }
}

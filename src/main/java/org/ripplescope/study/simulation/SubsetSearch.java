package org.ripplescope.study.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Finds the k candidates with the highest score by trying them.
 *
 * @param cost about how many steps a score takes
 */
public record SubsetSearch(int[] candidates, ToDoubleFunction<int[]> score, double cost) {
  /** A second or two. */
  private static final double BUDGET = 2e8;

  /** Chosen candidates; {@code proven} says that every other choice was tried. */
  public record Found(int[] chosen, boolean proven) {}

  /** The best of all choices if that is affordable, and else the best of those {@code proposed}. */
  public Found best(int k, Supplier<List<int[]>> proposed, Progress progress) {
    int size = Math.min(k, candidates.length);
    if (CombinatoricsUtils.binomialCoefficientDouble(candidates.length, size) * cost > BUDGET) {
      return new Found(top(proposed.get(), progress), false);
    }
    List<int[]> all = new ArrayList<>();
    CombinatoricsUtils.combinationsIterator(candidates.length, size)
        .forEachRemaining(
            places -> all.add(Arrays.stream(places).map(i -> candidates[i]).toArray()));
    return new Found(top(all, progress), true);
  }

  /** Adds the best next candidate k times, from as many of the first as are affordable. */
  public int[] greedy(int k, Progress progress) {
    int[] pool = Sorted.first((int) Math.clamp(BUDGET / cost / k, k, 1e6), candidates);
    int[] chosen = pool.length <= k ? pool : new int[0];
    while (chosen.length < Math.min(k, pool.length)) {
      int[] soFar = chosen;
      chosen =
          top(
              Arrays.stream(pool)
                  .filter(next -> Arrays.stream(soFar).noneMatch(taken -> taken == next))
                  .mapToObj(
                      next -> IntStream.concat(Arrays.stream(soFar), IntStream.of(next)).toArray())
                  .toList(),
              progress);
    }
    return chosen;
  }

  private int[] top(List<int[]> choices, Progress progress) {
    if (choices.size() == 1) {
      return choices.getFirst();
    }
    double[] scores = new double[choices.size()];
    Parallel.forEach(
        scores.length,
        choice -> {
          progress.update((double) choice / scores.length);
          scores[choice] = score.applyAsDouble(choices.get(choice));
        });
    return choices.get(Sorted.best(scores));
  }
}

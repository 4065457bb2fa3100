package org.ripplescope.analysis.recommend;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Ranks a catalogue for users, and says why. Safe to query from several threads. */
public interface Recommender {
  /** The users who share one set of working arrays. */
  int BLOCK = 128;

  /** For each user the best {@code depth} of each shelf in one list, on the calling thread. */
  List<Suggestions> suggest(int[] users, IntUnaryOperator depth, Progress progress);

  /** For each item that the user may be offered, the parts whose amounts add up to its score. */
  List<List<Reason>> explain(int user, int[] items);

  /** {@link #suggest} for any number of users, on all threads. */
  default List<Suggestions> suggestAll(int[] users, IntUnaryOperator depth, Progress progress) {
    return inBlocks(users, block -> suggest(block, depth, progress.quiet()), progress);
  }

  /** Joins what {@code work} gives for each block of users. */
  static <T> List<T> inBlocks(int[] users, Function<int[], List<T>> work, Progress progress) {
    return Parallel.mapBlocks(users, BLOCK, work, progress).stream().flatMap(List::stream).toList();
  }
}

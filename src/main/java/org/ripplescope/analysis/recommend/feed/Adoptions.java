package org.ripplescope.analysis.recommend.feed;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.task.Progress;

/**
 * The distinct pairs of a user and somebody else's post that they repost, comment on or like. The
 * pair is the unit of every split: a comment in training would give away a repost in the test.
 */
public final class Adoptions {
  private final Interactions acts;
  private final int[] pairOfRow;
  private final int[] firstRows;

  public Adoptions(Dataset data, Progress progress) {
    acts = data.interactions();
    pairOfRow = Ints.missing(acts.size()).toArray();
    Long2IntOpenHashMap pairs = new Long2IntOpenHashMap(acts.size());
    IntArrayList first = new IntArrayList();
    for (int row = 0; row < acts.size(); row++) {
      progress.checkCancelled();
      if (counts(data, row)) {
        int pair =
            pairs.computeIfAbsent(
                (long) acts.user().get(row) << 32 | acts.post().get(row), _ -> first.size());
        if (pair == first.size()) {
          first.add(row);
        } else if (Double.compare(acts.time().get(row), acts.time().get(first.getInt(pair))) < 0) {
          first.set(pair, row);
        }
        pairOfRow[row] = pair;
      }
    }
    firstRows = first.toIntArray();
  }

  /** Whether an interaction is with a post of somebody else. */
  public static boolean counts(Dataset data, int row) {
    Interactions acts = data.interactions();
    return acts.post().has(row)
        && data.posts().user().get(acts.post().get(row)) != acts.user().get(row);
  }

  public int size() {
    return firstRows.length;
  }

  /** The pair of an interaction; missing where it is no adoption. */
  public int pairOf(int row) {
    return pairOfRow[row];
  }

  /** The pair's earliest interaction. */
  public int row(int pair) {
    return firstRows[pair];
  }

  public int user(int pair) {
    return acts.user().get(firstRows[pair]);
  }

  public int post(int pair) {
    return acts.post().get(firstRows[pair]);
  }

  public double time(int pair) {
    return acts.time().get(firstRows[pair]);
  }

  /** The known times, ascending; none unless most pairs have one and the earliest are few. */
  public double[] timeline() {
    double[] times =
        IntStream.range(0, size()).mapToDouble(this::time).filter(Double::isFinite).toArray();
    Arrays.sort(times);
    return 2 * times.length > size() && times[0] < times[times.length / 2] ? times : new double[0];
  }
}

package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Ints;

/** The follows so far: each directed pair once, with every time that it was seen. */
public final class FollowDraft {
  private final UserDraft users;
  private final Long2IntOpenHashMap rows = new Long2IntOpenHashMap();
  private final Ints.Builder follower = new Ints.Builder();
  private final Ints.Builder followee = new Ints.Builder();
  private final FollowWeights weights = new FollowWeights();
  private final Ints.Builder timePair = new Ints.Builder();
  private final Doubles.Builder time = new Doubles.Builder();
  private final FurtherColumns further = new FurtherColumns();

  /** How many times came from earlier tables, and those that this table has not repeated yet. */
  private int earlierTimes;

  private @Nullable Object2IntOpenHashMap<Sighting> unrepeated;

  private record Sighting(int pair, double time) {}

  FollowDraft(UserDraft users) {
    this.users = users;
    rows.defaultReturnValue(Ints.MISSING);
  }

  /**
   * Files overlap, and get appended twice: a time that an earlier table has is not added again.
   *
   * @param ownExport whether the table may be one of ours, which repeat a weight with each time
   */
  public void beginTable(boolean ownExport) {
    weights.beginTable(ownExport);
    earlierTimes = time.size();
    unrepeated = null;
  }

  /** The pair's row. */
  public int add(int from, int to, double pairWeight, double[] times) {
    int row = rows.putIfAbsent((long) from << 32 | to, size());
    boolean fresh = row == Ints.MISSING;
    if (fresh) {
      row = size();
      follower.add(from);
      followee.add(to);
      users.pin(from);
      users.pin(to);
    }
    boolean news = times.length == 0;
    for (double seen : times) {
      if (fresh || !repeatsEarlierTable(row, seen)) {
        timePair.add(row);
        time.add(seen);
        news = true;
      }
    }
    if (news) {
      weights.add(row, pairWeight, times.length > 0);
    }
    return row;
  }

  /** Each earlier time answers for one, since a table may rightly hold equal rows. */
  private boolean repeatsEarlierTable(int pair, double seen) {
    if (earlierTimes == 0) {
      return false;
    }
    if (unrepeated == null) {
      unrepeated = new Object2IntOpenHashMap<>(earlierTimes);
      for (int t = 0; t < earlierTimes; t++) {
        unrepeated.addTo(new Sighting(timePair.get(t), time.get(t)), 1);
      }
    }
    return unrepeated.addTo(new Sighting(pair, seen), -1) > 0;
  }

  public int size() {
    return follower.size();
  }

  public FurtherColumns further() {
    return further;
  }

  void copy(Follows follows) {
    double[] none = {};
    for (int row = 0; row < follows.size(); row++) {
      add(
          follows.follower().get(row),
          follows.followee().get(row),
          follows.weight().get(row),
          none);
    }
    follows.timePair().stream().forEach(timePair::add);
    follows.time().stream().forEach(time::add);
    further.copy(follows.extras());
  }

  /** The times are grouped by pair, so that the order of an export's rows changes nothing. */
  Follows build(Renumbering renumbered) {
    int[] byPair = IntStream.range(0, time.size()).toArray();
    IntArrays.mergeSort(byPair, (a, b) -> Integer.compare(timePair.get(a), timePair.get(b)));
    return new Follows(
        renumbered.apply(follower),
        renumbered.apply(followee),
        weights.build(),
        further.build(size()),
        timePair.build().select(byPair),
        time.build().select(byPair));
  }
}

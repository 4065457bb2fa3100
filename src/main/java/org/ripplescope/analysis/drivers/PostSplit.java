package org.ripplescope.analysis.drivers;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.KthSelector;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * A time that divides the posts for a {@link Backtest}. The later posts are those from then on
 * whose authors had posted before.
 */
final class PostSplit {
  /** The shares of posts to learn from, tried in turn until enough later ones can be predicted. */
  private static final double[] SHARES = {0.5, 0.4, 0.3, 0.6, 0.7, 0.2, 0.8};

  private final Reposts.Origins origins;
  private final double cut;

  /** For each user, how many later posts they have. */
  private final int[] later;

  private final int allEarlier;
  private final int allLater;

  private PostSplit(Reposts.Origins origins, int users, double cut) {
    this.origins = origins;
    this.cut = cut;
    int[] earlier = new int[users];
    later = new int[users];
    for (int post = 0; post < origins.user().size(); post++) {
      double start = origins.start(post);
      if (!Double.isNaN(start)) {
        earlier[origins.user().get(post)] += start < cut ? 1 : 0;
        later[origins.user().get(post)]++;
      }
    }
    Arrays.setAll(later, user -> earlier[user] > 0 ? later[user] - earlier[user] : 0);
    allEarlier = Arrays.stream(earlier).sum();
    allLater = Arrays.stream(later).sum();
  }

  /** Empty where no cut leaves a later post. */
  static Optional<PostSplit> of(Reposts.Origins origins, int users, Progress progress) {
    double[] times = starts(origins);
    Optional<PostSplit> best = Optional.empty();
    for (int i = 0; i < SHARES.length && times.length > Backtest.FEWEST_POSTS; i++) {
      progress.checkCancelled();
      double cut = new KthSelector().select(times, null, (int) (SHARES[i] * times.length));
      PostSplit split = new PostSplit(origins, users, progress.after(cut));
      if (split.allLater >= Backtest.ENOUGH_POSTS) {
        return Optional.of(split);
      }
      // Too few either way: the most even split that gives a check at all.
      if (best.map(b -> b.allLater).orElse(0) < Math.min(split.allLater, Backtest.FEWEST_POSTS)) {
        best = Optional.of(split);
      }
    }
    return best;
  }

  private static double[] starts(Reposts.Origins origins) {
    double[] times = new double[origins.user().size()];
    int count = 0;
    for (int post = 0; post < times.length; post++) {
      times[count] = origins.start(post);
      count += Double.isNaN(times[count]) ? 0 : 1;
    }
    return count == times.length ? times : Arrays.copyOf(times, count);
  }

  double cut() {
    return cut;
  }

  int later(int user) {
    return later[user];
  }

  /** The authors of later posts, in a random order. */
  int[] authors(long seed) {
    int[] authors = IntStream.range(0, later.length).filter(user -> later[user] > 0).toArray();
    long[] lots = Arrays.stream(authors).mapToLong(user -> Streams.derive(seed, user)).toArray();
    int[] order = IntStream.range(0, authors.length).toArray();
    LongArrays.radixSortIndirect(order, lots, true);
    return Arrays.stream(order).map(i -> authors[i]).toArray();
  }

  /** For each of some of those authors, the reposts of each later post, in ascending order. */
  int[][] laterSizes(int[] authors) {
    int[][] sizes = new int[authors.length][];
    Arrays.setAll(sizes, a -> new int[later[authors[a]]]);
    int[] place = Ints.missing(later.length).toArray();
    IntStream.range(0, authors.length).forEach(a -> place[authors[a]] = a);
    int[] filled = new int[authors.length];
    for (int cascade = 0; cascade < origins.cascades().length; cascade++) {
      int post = origins.cascades()[cascade];
      int a = origins.start(post) >= cut ? place[origins.user().get(post)] : Ints.MISSING;
      if (a != Ints.MISSING) {
        sizes[a][filled[a]++] = origins.sizes()[cascade];
      }
    }
    Arrays.stream(sizes).forEach(Arrays::sort);
    return sizes;
  }

  /** The reposts of the average earlier post, as far as they were {@code known} at the cut. */
  double meanEarlierSize(Reposts.Origins known) {
    long total = 0;
    for (int cascade = 0; cascade < known.cascades().length; cascade++) {
      total += origins.start(known.cascades()[cascade]) < cut ? known.sizes()[cascade] : 0;
    }
    return (double) total / allEarlier;
  }
}

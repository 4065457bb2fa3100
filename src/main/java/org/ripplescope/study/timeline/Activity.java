package org.ripplescope.study.timeline;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Parallel;

/** A dataset's posts, and after them its interactions, as one list of rows. */
final class Activity {
  /** What a row is. */
  enum Type {
    POSTS,
    REPOSTS,
    COMMENTS,
    LIKES;

    Message label() {
      return Message.of("timeline.type." + Names.of(this));
    }
  }

  final Dataset data;
  final int posts;

  /** Of the rows that have a time, and in no order. */
  final double[] knownTimes;

  final double first;
  final double last;

  Activity(Dataset data) {
    this.data = data;
    posts = data.posts().size();
    double[] known = new double[size()];
    int count = 0;
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int row = 0; row < known.length; row++) {
      double time = time(row);
      if (!Double.isNaN(time)) {
        known[count++] = time;
        least = Math.min(least, time);
        most = Math.max(most, time);
      }
    }
    knownTimes = Arrays.copyOf(known, count);
    first = least;
    last = most;
  }

  int size() {
    return posts + data.interactions().size();
  }

  Clock clock() {
    return data.clock();
  }

  double time(int row) {
    return row < posts ? data.posts().time().get(row) : data.interactions().time().get(row - posts);
  }

  /** How many acts the row stands for. */
  double weight(int row) {
    return row < posts ? 1 : data.interactions().acts(row - posts);
  }

  int user(int row) {
    return row < posts ? data.posts().user().get(row) : data.interactions().user().get(row - posts);
  }

  /** The post itself, or the one that an interaction is on. */
  int post(int row) {
    return row < posts ? row : data.interactions().post().get(row - posts);
  }

  Type type(int row) {
    if (row < posts) {
      return Type.POSTS;
    }
    return switch (Kind.of(data.interactions().kind().get(row - posts))) {
      case REPOST -> Type.REPOSTS;
      case COMMENT -> Type.COMMENTS;
      case LIKE -> Type.LIKES;
    };
  }

  /** The rows without a time, but for posts that are only referred to. */
  long untimed() {
    return IntStream.range(0, size())
        .filter(row -> (row < data.posts().recorded() || row >= posts) && Double.isNaN(time(row)))
        .count();
  }

  /** The period that each row lies in, given their starts in order; missing without a time. */
  int[] periods(double[] starts) {
    int[] periods = new int[size()];
    Parallel.forRanges(
        periods.length,
        1 << 16,
        (from, to) -> {
          for (int row = from; row < to; row++) {
            double time = time(row);
            int found = Double.isNaN(time) ? Ints.MISSING : Arrays.binarySearch(starts, time);
            periods[row] = found >= Ints.MISSING ? found : -found - 2;
          }
        });
    return periods;
  }

  /** The acts of each group in each period, by group; a row that lacks either is left out. */
  double[][] tally(IntUnaryOperator group, int groups, int[] period, int periods) {
    double[][] acts = new double[groups][periods];
    for (int row = 0; row < period.length; row++) {
      int own = period[row] < 0 ? Ints.MISSING : group.applyAsInt(row);
      if (own >= 0) {
        acts[own][period[row]] += weight(row);
      }
    }
    return acts;
  }

  /** The same by {@link Type}. */
  double[][] tally(int[] period, int periods) {
    return tally(row -> type(row).ordinal(), Type.values().length, period, periods);
  }

  /** The sum over the groups of a tally. */
  static double[] total(double[][] tally) {
    double[] total = new double[tally.length == 0 ? 0 : tally[0].length];
    for (double[] group : tally) {
      Arrays.setAll(total, period -> total[period] + group[period]);
    }
    return total;
  }
}

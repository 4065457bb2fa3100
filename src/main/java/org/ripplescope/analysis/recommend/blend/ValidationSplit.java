package org.ripplescope.analysis.recommend.blend;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.RecommendMethod;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Friendships;
import org.ripplescope.analysis.recommend.feed.RowHiding;
import org.ripplescope.analysis.recommend.feed.Timeline;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * A part of the training rows, hidden so that the blend can learn which signals find it.
 *
 * @param past what is left
 * @param answers users by the items that are hidden from them, in the numbers of {@code past}. The
 *     value is 1 or 2, for one of two halves that are as independent as the data allows.
 */
record ValidationSplit(Feed past, SparseMatrix answers) {
  private static final double LATEST = 0.2;
  private static final double HIDDEN = 0.15;

  /** The share of users who lose their whole history, and of those who keep only a short one. */
  private static final double NEWCOMERS = 0.05;

  static final int SHORT_HISTORY = 3;
  private static final double MOST_NEW_POSTS = 0.2;
  private static final int FOLLOW_PARTS = 6;

  /**
   * The latest adoptions where there is time, and else a random part. Some users lose their
   * history.
   */
  static ValidationSplit ofPosts(RecommendMethod.Lesson lesson, Progress progress) {
    Dataset data = lesson.inputs().dataset();
    Adoptions all = lesson.reader().adoptions();
    Timeline times = progress.after(all.timeline());
    BitSet given =
        Bits.of(lesson.inputs().validation().stream().map(all::pairOf).filter(p -> p >= 0));
    double cut = cut(all, times, given);
    boolean byTime = !Double.isNaN(cut);
    RowHiding hiding = byTime ? RowHiding.from(data, all, cut) : random(lesson, all, given);
    if (byTime) {
      int[] numbers = lesson.feed().numbers(data.users());
      IntPredicate newcomer = pair -> fate(lesson, numbers[all.user(pair)]) < NEWCOMERS;
      hiding.pairs().or(Bits.where(all.size(), newcomer));
    }
    double horizon = byTime ? times.latest() : Double.POSITIVE_INFINITY;
    Feed past = lesson.reader().without(hiding, horizon, progress);
    double middle = byTime ? times.at((times.size() + times.before(cut)) / 2) : cut;
    int[] users = past.numbers(data.users());
    int[] posts = past.numbers(data.posts());
    SparseMatrix.Builder answers = new SparseMatrix.Builder(past.users(), past.posts().size());
    hiding.pairs().stream()
        .filter(pair -> posts[all.post(pair)] != Ints.MISSING)
        .filter(pair -> !byTime || all.time(pair) >= cut)
        .forEach(
            pair -> {
              int user = users[all.user(pair)];
              boolean second = byTime ? all.time(pair) >= middle : user % 2 == 0;
              answers.add(user, posts[all.post(pair)], second ? 2 : 1);
            });
    return new ValidationSplit(past, answers.build());
  }

  /** A random part of the follows; without follows, the ties that the hidden adoptions make. */
  static ValidationSplit ofBloggers(
      RecommendMethod.Lesson lesson, ValidationSplit ofPosts, Progress progress) {
    Feed now = lesson.feed();
    Feed past = ofPosts.past;
    if (now.followed()) {
      Dataset data = lesson.inputs().dataset();
      BitSet follows = Friendships.part(data, 0, FOLLOW_PARTS, Streams.derive(lesson.seed(), 1));
      RowHiding hiding =
          new RowHiding(
              data, lesson.reader().adoptions(), new BitSet(), follows, Double.POSITIVE_INFINITY);
      past = lesson.reader().without(hiding, Double.POSITIVE_INFINITY, progress);
    }
    int[] users = past.numbers(now);
    SparseMatrix known = now.bloggers().barred();
    SparseMatrix.Builder answers = new SparseMatrix.Builder(users.length, users.length);
    for (int user = 0; user < users.length; user++) {
      for (int entry = known.start(user); entry < known.end(user); entry++) {
        int other = known.column(entry);
        if (other != user && !past.bloggers().barred().has(users[user], users[other])) {
          answers.add(users[user], users[other], 1 + user % 2);
        }
      }
    }
    return new ValidationSplit(past, answers.build());
  }

  /** The draw that decides whether a user plays a newcomer. */
  private static double fate(RecommendMethod.Lesson lesson, int user) {
    return Streams.of(lesson.seed(), 2, user).nextDouble();
  }

  /** Where validation starts; NaN without time, or where a split's rows are not the latest. */
  private static double cut(Adoptions all, Timeline times, BitSet given) {
    if (times.isEmpty()) {
      return Double.NaN;
    }
    if (given.isEmpty()) {
      return times.at((int) ((1 - LATEST) * times.size()));
    }
    double first = given.stream().mapToDouble(all::time).min().orElseThrow();
    boolean latest =
        IntStream.range(0, all.size()).allMatch(pair -> given.get(pair) || all.time(pair) < first);
    return latest ? first : Double.NaN;
  }

  /**
   * The split's validation rows or a random part, and with them the histories of some users and all
   * adoptions of some posts, so that there are newcomers and new posts to learn from.
   */
  private static RowHiding random(RecommendMethod.Lesson lesson, Adoptions all, BitSet given) {
    Dataset data = lesson.inputs().dataset();
    Feed feed = lesson.feed();
    int[] users = feed.numbers(data.users());
    int[] posts = feed.numbers(data.posts());
    long seed = lesson.seed();
    BitSet newPosts = newPosts(feed, seed);
    IntPredicate hidden =
        pair -> {
          int user = users[all.user(pair)];
          int post = posts[all.post(pair)];
          double fate = fate(lesson, user);
          double kept = fate < NEWCOMERS ? 0 : (double) SHORT_HISTORY / feed.history().length(user);
          double draw = Streams.of(seed, 3, user, post).nextDouble();
          return (given.isEmpty() ? draw > 1 - HIDDEN : given.get(pair))
              || (fate < 2 * NEWCOMERS && draw >= kept)
              || newPosts.get(post);
        };
    return new RowHiding(
        data, all, Bits.where(all.size(), hidden), new BitSet(), Double.POSITIVE_INFINITY);
  }

  /**
   * The posts that play new ones, evenly spaced by popularity. A few posts hold many of the
   * adoptions, so in a plain sample luck would decide how much new posts seem to matter.
   */
  private static BitSet newPosts(Feed feed, long seed) {
    double share = Math.min(MOST_NEW_POSTS, unadoptedShare(feed));
    double[] adopters = new double[feed.posts().size()];
    Arrays.setAll(adopters, post -> feed.adopters().length(post));
    BitSet chosen = new BitSet();
    double due = Streams.of(seed, 4).nextDouble();
    for (int post : Sorted.ascending(adopters)) {
      due += share;
      if (due >= 1) {
        chosen.set(post);
        due--;
      }
    }
    return chosen;
  }

  /**
   * The share of the catalogue that nobody has adopted, less what hiding random adoptions leaves
   * unadopted by itself. Posts count by their words, or else by having an author.
   */
  private static double unadoptedShare(Feed feed) {
    double all = 0;
    double missing = 0;
    for (int post = 0; post < feed.posts().size(); post++) {
      int size = feed.terms().length(post) + (feed.facts().authors()[post] == Ints.MISSING ? 0 : 1);
      int adopters = feed.adopters().length(post);
      all += size;
      missing += size * (adopters == 0 ? 1 : -Math.pow(HIDDEN + 2 * NEWCOMERS, adopters));
    }
    return missing / Math.max(1, all);
  }
}

package org.ripplescope.analysis.recommend.signals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Ridge;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.math.Vectors;
import org.ripplescope.task.Progress;

/** The signals for posts. R holds the adoptions, C the words and h the user's own row of R. */
public final class PostSignals {
  private static final double USER_DAMPING = -0.5;
  private static final double POST_DAMPING = -0.3;
  private static final double POPULAR_LIFT = 0.1;
  private static final double TASTE_PENALTY = 0.2;
  private static final double WORDS_PENALTY = 3;
  private static final int EXACT_STEPS = 40;
  private static final int POWER_STEPS = 12;
  private static final int AUTHOR_NEIGHBOURS = 100;

  /** A trend forgets this many times as fast as popularity. */
  private static final int TREND_PACE = 8;

  private PostSignals() {}

  /** Those of the blend that the dataset allows. */
  public static List<Signal> all(Feed feed, Solving solving, Progress progress) {
    List<Signal> signals = new ArrayList<>(tastes(feed, solving, progress));
    signals.add(
        Signal.of(
            Cue.NEIGHBOURS, feed.history(), r -> r.neighbours().map((_, cos) -> cos * cos * cos)));
    signals.add(Signal.common(Cue.POPULARITY, heat(feed, 1)));

    if (feed.has(Ingredient.TIME)) {
      signals.add(Signal.common(Cue.TREND, heat(feed, TREND_PACE)));
      signals.add(Signal.common(Cue.FRESHNESS, feed.facts().freshness()));
    }
    if (feed.has(Ingredient.TIES)) {
      signals.add(Signal.of(Cue.FRIENDS, feed.facts().sent(), UserContext::friends));
    }
    if (feed.has(Ingredient.TEXT)) {
      signals.addAll(progress.after(words(feed, solving, progress)));
    }
    if (feed.has(Ingredient.AUTHORS)) {
      signals.addAll(progress.after(authors(feed)));
    }
    return signals;
  }

  /** Recent adoptions; for a post that has none, a small part of its author's usual number. */
  public static List<Signal> popularity(Feed feed, boolean newFirst) {
    float[] heat = heat(feed, 1);
    SparseMatrix unadopted =
        feed.written().filter((_, post, _) -> feed.adopters().length(post) == 0 ? 1e-3 : 0);
    float[] lift = new float[heat.length];
    if (newFirst) {
      // No post has more adoptions than there are users.
      Arrays.fill(lift, feed.posts().start(Catalogue.FRESH), lift.length, feed.users());
    }
    return List.of(
        Signal.common(Cue.POPULARITY, heat),
        Signal.common(Cue.NEW_POST, lift),
        Signal.common(Cue.AUTHOR_POPULARITY, unadopted, authorPopularity(feed, heat)));
  }

  /** The cosine of a post with the sum of the posts in the history. */
  public static Signal wordOverlap(Feed feed, boolean recent) {
    Function<UserContext, SparseVector> words =
        r -> r.times(recent ? r.recent() : r.history(), feed.terms()).unit();
    return Signal.broad(Cue.WORD_OVERLAP, feed.postings(), words);
  }

  /** The sum of a post's cosines to the posts in the history. */
  public static Signal itemCosines(Feed feed) {
    HistoryGroups twins = new HistoryGroups(feed.history());
    SparseMatrix basis = twins.merge(feed.adopters().unitRows().transpose());
    SparseMatrix unit = basis.transpose();
    return Signal.of(Cue.CO_ADOPTION, basis, r -> r.times(r.history(), unit)).over(twins);
  }

  /** The sum of the Jaccard indices of those of the nearest users who have adopted the post. */
  public static Signal nearestUsers(Feed feed, int count) {
    SparseMatrix all = feed.history();
    return Signal.of(
        Cue.NEIGHBOURS,
        all,
        r ->
            r.nearest(
                r.shared(r.history(), feed.adopters())
                    .map((v, shared) -> shared / (all.length(r.user()) + all.length(v) - shared)),
                count));
  }

  /** hRᵀ(RRᵀ + λI)⁻¹R, each post times its scale; solved in full however large R is. */
  public static Signal autoencoder(Feed feed, double penalty, float[] scales) {
    HistoryGroups twins = new HistoryGroups(feed.history());
    Ridge ridge = new Ridge(twins.merge(feed.history()), twins::size, penalty, EXACT_STEPS);
    return new Signal(
            Cue.TASTE,
            twins.merge(feed.history().map((_, post, _) -> scales[post])),
            (readers, progress) ->
                ridge.solve(Signal.each(readers, UserContext::history), progress),
            Optional.empty(),
            true)
        .over(twins);
  }

  /** The pace is a power of two. */
  private static float[] heat(Feed feed, int pace) {
    SparseMatrix recent = feed.facts().recent();
    float[] heat = new float[recent.columns()];
    for (int entry = 0; entry < recent.entries(); entry++) {
      double weight = recent.value(entry);
      for (int power = 1; power < pace; power *= 2) {
        weight *= weight;
      }
      heat[recent.column(entry)] += (float) Math.max(1e-12, weight);
    }
    return heat;
  }

  /** Ridge regressions of the history, and of what the ties send, on everybody's histories. */
  private static List<Signal> tastes(Feed feed, Solving solving, Progress progress) {
    double[] users = powers(feed.history(), USER_DAMPING);
    double[] posts = powers(feed.adopters(), POST_DAMPING);
    double[] lift = powers(feed.adopters(), POPULAR_LIFT);
    HistoryGroups twins = new HistoryGroups(feed.history());
    SparseMatrix damped =
        twins.merge(feed.history().map((user, post, _) -> users[user] * posts[post]));
    Ridge ridge =
        new Ridge(
            damped,
            twins::size,
            TASTE_PENALTY * topEigenvalue(damped, progress),
            solving.tasteSteps());
    SparseMatrix basis = damped.map((_, post, value) -> value * lift[post]);
    // A block goes by way of the users' coefficients, unless the posts are fewer.
    boolean byUsers = basis.rows() <= basis.columns();
    Signal.Solver solver = byUsers ? ridge::coefficients : ridge::fitted;
    Supplier<SparseMatrix> byPost = () -> byUsers ? basis.transpose() : diagonal(lift);
    Function<UserContext, SparseVector> own = r -> r.history().map((post, h) -> h / lift[post]);
    Function<UserContext, SparseVector> friends =
        r -> r.friendsPosts().map((post, f) -> f / lift[post]);
    List<Signal> signals = new ArrayList<>();
    signals.add(Signal.regressed(Cue.TASTE, basis, ridge, own).inBlocks(own, solver, byPost));
    if (feed.has(Ingredient.TIES)) {
      signals.add(
          solving.roughFriends()
              ? Signal.roughly(Cue.FRIENDS_TASTE, basis, ridge, friends)
              : Signal.regressed(Cue.FRIENDS_TASTE, basis, ridge, friends)
                  .inBlocks(friends, solver, byPost));
    }
    return signals.stream().map(signal -> signal.over(twins)).toList();
  }

  private static SparseMatrix diagonal(double[] values) {
    SparseMatrix.Builder cells = new SparseMatrix.Builder(values.length, values.length);
    for (int i = 0; i < values.length; i++) {
      cells.add(i, i, values[i]);
    }
    return cells.build();
  }

  /** The length of each row, at least one, to a power. */
  static double[] powers(SparseMatrix matrix, double exponent) {
    return IntStream.range(0, matrix.rows())
        .mapToDouble(row -> matrix.length(row) <= 1 ? 1 : Math.pow(matrix.length(row), exponent))
        .toArray();
  }

  /** Of XXᵀ, by power iteration. */
  private static double topEigenvalue(SparseMatrix matrix, Progress progress) {
    float[] left = matrix.rowSums((_, _, value) -> value);
    for (int step = 0; step < POWER_STEPS; step++) {
      progress.checkCancelled();
      float length = (float) Vectors.length(left);
      float[] right = new float[matrix.columns()];
      for (int row = 0; row < left.length; row++) {
        matrix.addRow(row, left[row] / length, right);
      }
      left = matrix.rowSums((_, column, value) -> value * right[column]);
    }
    return Vectors.length(left);
  }

  /** The words that tell a set of posts from the other adopted ones, by ridge regression. */
  private static List<Signal> words(Feed feed, Solving solving, Progress progress) {
    int old = feed.posts().end(Catalogue.OLD);
    SparseMatrix basis = feed.postings();
    Ridge ridge =
        new Ridge(
            basis.filter((_, post, v) -> post < old ? v : 0), WORDS_PENALTY, solving.wordsSteps());
    SparseVector degrees = SparseVector.of(feed.adopters().rowSums((_, _, _) -> 1));
    double[] unit = powers(feed.history(), -0.5);
    List<Signal> signals = new ArrayList<>();
    signals.add(
        Signal.regressed(Cue.WORDS, basis, ridge, UserContext::recent)
            .inBlocks(UserContext::recent, ridge::coefficients, feed::terms));
    signals.add(wordOverlap(feed, true));
    signals.add(
        Signal.common(Cue.DESCRIPTION, feed.facts().content().counts().rowSums((_, _, n) -> n)));
    if (old < feed.posts().size()) {
      SparseMatrix unadopted = basis.filter((_, post, v) -> post < old ? 0 : v);
      signals.add(
          Signal.common(
              Cue.POPULAR_WORDS, unadopted, ridge.solve(List.of(degrees), progress).getFirst()));
      signals.add(
          Signal.roughly(
              Cue.NEIGHBOURS_WORDS,
              unadopted,
              ridge,
              r ->
                  r.times(
                      r.nearest(r.neighbours(), solving.wordNeighbours())
                          .map((v, cos) -> cos * unit[v]),
                      feed.history())));
      if (feed.has(Ingredient.TIES)) {
        signals.add(Signal.roughly(Cue.FRIENDS_WORDS, unadopted, ridge, UserContext::friendsPosts));
      }
    }
    return signals;
  }

  private static List<Signal> authors(Feed feed) {
    SparseMatrix recent = feed.facts().recent();
    SparseMatrix.Builder read = new SparseMatrix.Builder(feed.users(), feed.users());
    for (int user = 0; user < feed.users(); user++) {
      for (int entry = recent.start(user); entry < recent.end(user); entry++) {
        int author = feed.facts().authors()[recent.column(entry)];
        if (author != Ints.MISSING) {
          read.add(user, author, recent.value(entry));
        }
      }
    }
    SparseMatrix authors = read.build().unitRows();
    SparseMatrix readers = authors.transpose();
    return List.of(
        Signal.of(Cue.AUTHOR, feed.written(), r -> authors.row(r.user())),
        Signal.of(
            Cue.NEIGHBOURS_AUTHOR,
            feed.written(),
            r -> r.times(r.nearest(authors, readers, AUTHOR_NEIGHBOURS), authors)),
        Signal.common(
            Cue.AUTHOR_POPULARITY, feed.written(), authorPopularity(feed, heat(feed, 1))));
  }

  /** Each author's recent adoptions over one more than their adopted posts. */
  private static SparseVector authorPopularity(Feed feed, float[] heat) {
    float[] adopted = feed.written().rowSums((_, post, _) -> Math.signum(heat[post]));
    return SparseVector.of(
        feed.written().rowSums((author, post, _) -> heat[post] / (1 + adopted[author])));
  }
}

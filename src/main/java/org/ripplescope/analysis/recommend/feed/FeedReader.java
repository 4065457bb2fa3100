package org.ripplescope.analysis.recommend.feed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.option.Option;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;

/** Turns a dataset into a {@link Feed}. */
public final class FeedReader {
  /** What comes first among equal scores, as for a user about whom a method knows nothing. */
  public enum Tiebreak {
    POPULAR,
    RANDOM
  }

  public static final Option<Tiebreak> TIEBREAK =
      Option.choice("recommend.option.tiebreak", Tiebreak.POPULAR).asAdvanced();

  private static final double HALF_LIVES = 10;

  /**
   * The time span starts this far into the adoptions, so that a few wild dates do not stretch it.
   */
  private static final double EARLIEST = 0.01;

  /** A shelf takes the bits of a rank above these. */
  private static final int SHELF_SHIFT = 41;

  private final Dataset data;
  private final Corpus words;
  private final Adoptions adoptions;
  private final double latest;
  private final double halfLife;
  private final double[] weights;
  private final double[] heat;
  private final int[] usersByHash;
  private final Numbering users;
  private final Numbering posts;
  private final Texts userIds;
  private final PostContent content;

  /**
   * The reader of the whole dataset, if this is a part, saves the work that both have in common.
   */
  private FeedReader(
      Dataset data,
      Corpus words,
      Tiebreak tiebreak,
      double horizon,
      @Nullable FeedReader whole,
      Progress progress) {
    this.data = data;
    this.words = words;
    adoptions = new Adoptions(data, progress);
    Timeline times = progress.after(adoptions.timeline());
    latest = times.isEmpty() ? Double.NaN : times.latest();
    halfLife =
        times.isEmpty() ? 1 : (latest - times.at((int) (EARLIEST * times.size()))) / HALF_LIVES;
    weights = new double[adoptions.size()];
    heat = new double[data.posts().size()];
    for (int pair = 0; pair < adoptions.size(); pair++) {
      weights[pair] = times.isEmpty() ? 1 : weight(adoptions.time(pair));
      heat[adoptions.post(pair)] += weights[pair];
    }
    progress.checkCancelled();
    int[] followers = new int[data.users().size()];
    data.follows().followee().stream().forEach(user -> followers[user]++);
    int popular = tiebreak == Tiebreak.POPULAR ? 1 : 0;
    usersByHash = whole == null ? Numbering.byHash(data.users().id()) : whole.usersByHash;
    users = Numbering.of(usersByHash, user -> Integer.MAX_VALUE - popular * followers[user]);
    userIds =
        whole != null && Arrays.equals(users.rows(), whole.users.rows())
            ? whole.userIds
            : data.users().id().select(users.rows());
    posts =
        Numbering.of(
            data.posts().id(),
            post ->
                heat[post] == 0 && data.posts().time().get(post) > horizon
                    ? -1
                    : ((shelf(post) + 1L) << SHELF_SHIFT) - (long) (popular * heat[post] * 1024));
    // Tags are only ever hidden, so as many are the same.
    boolean sameTags = whole != null && data.tokens().size() == whole.data.tokens().size();
    content =
        whole != null && sameTags && Arrays.equals(posts.rows(), whole.posts.rows())
            ? whole.content
            : progress.after(PostContent.of(data, words, posts));
  }

  /** The words come from {@link PostContent#words}. */
  public static FeedReader of(Dataset data, Corpus words, Tiebreak tiebreak, Progress progress) {
    return new FeedReader(data, words, tiebreak, Double.POSITIVE_INFINITY, null, progress);
  }

  /**
   * Reads a dataset once.
   *
   * @param horizon posts that appear later and that nobody adopts are left out
   */
  public static Feed read(
      Dataset data, Corpus words, Tiebreak tiebreak, double horizon, Progress progress) {
    return new FeedReader(data, words, tiebreak, horizon, null, progress).feed(progress);
  }

  public Adoptions adoptions() {
    return adoptions;
  }

  public Feed feed(Progress progress) {
    FeedData facts = facts(progress);
    return Feed.of(
        facts,
        new IdNumbers(facts.users(), data.users().id(), users.numbers()),
        new IdNumbers(facts.posts(), data.posts().id(), posts.numbers()),
        progress);
  }

  /** The feed of the rows that are not hidden, with a horizon as for {@link #read}. */
  public Feed without(RowHiding hidden, double horizon, Progress progress) {
    Dataset rest = progress.after(hidden).apply();
    return new FeedReader(rest, words, Tiebreak.POPULAR, horizon, this, progress).feed(progress);
  }

  private int shelf(int post) {
    return heat[post] > 0
        ? Catalogue.OLD
        : data.posts().time().get(post) < latest ? Catalogue.OVERLOOKED : Catalogue.FRESH;
  }

  /** An unknown time counts as the earliest. */
  private double weight(double time) {
    double age = (latest - time) / halfLife;
    return Math.pow(0.5, Double.isNaN(age) ? HALF_LIVES : Math.clamp(age, 0, 2 * HALF_LIVES));
  }

  private FeedData facts(Progress progress) {
    progress.checkCancelled();
    int[] shelves = new int[Catalogue.FRESH + 2];
    int[] authors = new int[posts.size()];
    float[] freshness = new float[posts.size()];
    for (int post = 0; post < posts.size(); post++) {
      int row = posts.rows()[post];
      Arrays.fill(shelves, shelf(row) + 1, shelves.length, post + 1);
      authors[post] = users.of(data.posts().user().get(row));
      double time = data.posts().time().get(row);
      freshness[post] = Double.isNaN(latest - time) ? 0 : (float) weight(time);
    }
    SparseMatrix.Builder recent = new SparseMatrix.Builder(users.size(), posts.size());
    for (int pair = 0; pair < adoptions.size(); pair++) {
      recent.add(users.of(adoptions.user(pair)), posts.of(adoptions.post(pair)), weights[pair]);
    }
    progress.checkCancelled();
    SparseMatrix follows = follows();
    return new FeedData(
        userIds,
        data.posts().id().select(posts.rows()),
        shelves,
        authors,
        progress.after(recent.build()),
        progress.after(sent(authors)),
        progress.after(ties(follows)),
        follows,
        content,
        freshness,
        standing());
  }

  private SparseMatrix sent(int[] authors) {
    SparseMatrix.Builder sent = new SparseMatrix.Builder(users.size(), posts.size());
    IntStream.range(0, authors.length)
        .filter(post -> authors[post] != Ints.MISSING)
        .forEach(post -> sent.add(authors[post], post, 1));
    Interactions acts = data.interactions();
    for (int row = 0; row < acts.size(); row++) {
      int post = posts.of(acts.post().get(row));
      if (post != Ints.MISSING) {
        sent.add(users.of(acts.user().get(row)), post, 1);
        if (acts.parentUser().has(row)) {
          sent.add(users.of(acts.parentUser().get(row)), post, 1);
        }
      }
    }
    return sent.build().pattern();
  }

  private SparseMatrix follows() {
    Follows all = data.follows();
    SparseMatrix.Builder follows = new SparseMatrix.Builder(users.size(), users.size());
    for (int row = 0; row < all.size(); row++) {
      link(follows, all.follower().get(row), all.followee().get(row));
    }
    return follows.build();
  }

  /** Where the parent is unknown, the author is the one whom the user is known to read. */
  private SparseMatrix ties(SparseMatrix follows) {
    SparseMatrix.Builder ties = new SparseMatrix.Builder(users.size(), users.size());
    for (int row = 0; row < data.follows().size(); row++) {
      link(ties, data.follows().follower().get(row), data.follows().followee().get(row));
    }
    Interactions acts = data.interactions();
    for (int row = 0; row < acts.size(); row++) {
      int user = acts.user().get(row);
      if (follows.entries() == 0 || follows.length(users.of(user)) == 0) {
        link(ties, user, data.receiver(row));
      }
    }
    return ties.build().pattern();
  }

  private void link(SparseMatrix.Builder links, int from, int to) {
    if (to != Ints.MISSING && to != from) {
      links.add(users.of(from), users.of(to), 1);
    }
  }

  private float[] standing() {
    Interactions acts = data.interactions();
    int[][] counts = new int[Kind.values().length][posts.size()];
    for (int row = 0; row < acts.size(); row++) {
      if (adoptions.pairOf(row) != Ints.MISSING) {
        counts[Kind.of(acts.kind().get(row)).ordinal()][posts.of(acts.post().get(row))]++;
      }
    }
    int[] most = Arrays.stream(counts).mapToInt(c -> IntStream.of(c).max().orElse(0)).toArray();
    long kinds = IntStream.of(most).filter(count -> count > 0).count();
    float[] standing = new float[posts.size()];
    for (int kind = 0; kind < counts.length; kind++) {
      for (int post = 0; post < standing.length && most[kind] > 0; post++) {
        standing[post] += (float) counts[kind][post] / most[kind] / kinds;
      }
    }
    return standing;
  }
}

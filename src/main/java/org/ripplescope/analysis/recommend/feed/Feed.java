package org.ripplescope.analysis.recommend.feed;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Users;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;

/**
 * The {@link FeedData} of a dataset, with the matrices that most methods derive from them.
 *
 * @param history R: users by the posts that they have adopted
 * @param adopters Rᵀ
 * @param terms C: posts by words, as TF-IDF rows of length one
 * @param postings Cᵀ
 * @param written users by the posts that they have written
 * @param bloggers every user but oneself and those whom one follows; without follows, whom one
 *     reposts from
 */
public record Feed(
    FeedData facts,
    SparseMatrix history,
    SparseMatrix adopters,
    SparseMatrix terms,
    SparseMatrix postings,
    SparseMatrix written,
    Catalogue posts,
    Catalogue bloggers,
    IdNumbers userIndex,
    IdNumbers postIndex) {
  /** The bytes for each adoption in a sparse matrix that is derived from the history. */
  public static final double BYTES_IN_CELL = 12;

  public static Feed of(FeedData facts, Progress progress) {
    return of(facts, new IdNumbers(facts.users()), new IdNumbers(facts.posts()), progress);
  }

  static Feed of(FeedData facts, IdNumbers userIndex, IdNumbers postIndex, Progress progress) {
    int users = facts.users().size();
    SparseMatrix history = facts.recent().pattern();
    SparseMatrix adopters = progress.after(history.transpose());
    SparseMatrix terms = progress.after(facts.content().terms());
    SparseMatrix postings = progress.after(terms.transpose());
    SparseMatrix.Builder authors = new SparseMatrix.Builder(users, history.columns());
    for (int post = 0; post < history.columns(); post++) {
      if (facts.authors()[post] != Ints.MISSING) {
        authors.add(facts.authors()[post], post, 1);
      }
    }
    SparseMatrix written = authors.build();
    Catalogue posts = new Catalogue(facts.shelves(), facts.sent());
    SparseMatrix known = facts.follows().entries() > 0 ? facts.follows() : facts.ties();
    Catalogue bloggers = new Catalogue(new int[] {0, users}, progress.after(withSelf(known)));
    return new Feed(
        facts, history, adopters, terms, postings, written, posts, bloggers, userIndex, postIndex);
  }

  /** Links between different users, and one from each user to themselves. */
  private static SparseMatrix withSelf(SparseMatrix links) {
    int[] starts = new int[links.rows() + 1];
    int[] others = new int[links.entries() + links.rows()];
    for (int user = 0; user < links.rows(); user++) {
      starts[user + 1] = links.end(user) + user + 1;
      int self = starts[user];
      for (int entry = links.start(user); entry < links.end(user); entry++) {
        int later = links.column(entry) > user ? 1 : 0;
        others[entry + user + later] = links.column(entry);
        self += 1 - later;
      }
      others[self] = user;
    }
    float[] ones = new float[others.length];
    Arrays.fill(ones, 1);
    return new SparseMatrix(links.columns(), starts, others, ones);
  }

  /** In bytes, with what reading it takes for a while. */
  public static double memory(Sizes sizes) {
    double adoptionsAndTies = 50 * sizes.interactions() + 20 * sizes.follows();
    double idsAndRows = 180 * sizes.users() + 130 * sizes.posts();
    double terms = 21 * (sizes.words() + sizes.tokens());
    return adoptionsAndTies + idsAndRows + terms;
  }

  /** The number of users. */
  public int users() {
    return facts.users().size();
  }

  /** The number of the user with this id, or missing. */
  public int user(String id) {
    return userIndex.find(id);
  }

  /** The number of the post with this id, or missing. */
  public int post(String id) {
    return postIndex.find(id);
  }

  /** The number of each of a dataset's users, or missing. */
  public int[] numbers(Users users) {
    return userIndex.findAll(users.id());
  }

  /** The number of each of another feed's users, or missing. */
  public int[] numbers(Feed other) {
    return userIndex.findAll(other.userIndex);
  }

  /** The number of each of a dataset's posts, or missing. */
  public int[] numbers(Posts all) {
    return postIndex.findAll(all.id());
  }

  /** For each user, how many are tied to them. */
  public float[] followers() {
    float[] followers = new float[users()];
    for (int followed : facts.ties().indices()) {
      followers[followed]++;
    }
    return followers;
  }

  /** P: for each user the sum of the topic mixes of their history, at length one. */
  public DenseMatrix interests(DenseMatrix mixes) {
    DenseMatrix sums = new DenseMatrix(users(), mixes.columns());
    history.multiply(mixes, sums);
    return sums.unitRows();
  }

  public boolean followed() {
    return facts.follows().entries() > 0;
  }

  /** Whether the dataset has this ingredient. */
  public boolean has(Ingredient ingredient) {
    return switch (ingredient) {
      case ADOPTIONS -> history.entries() > 0;
      case TIES -> facts.ties().entries() > 0;
      case TEXT -> terms.entries() > 0;
      case AUTHORS -> written.entries() > 0;
      case TIME -> IntStream.range(0, history.entries()).anyMatch(e -> facts.recent().value(e) < 1);
    };
  }

  /** F: the share of what {@code sender} sends that {@code user} has adopted. */
  public double familiarity(int user, int sender) {
    return history.dot(user, facts.sent(), sender) / Math.max(1, facts.sent().length(sender));
  }

  /** The cosine of what two users send. */
  public double overlap(int a, int b) {
    SparseMatrix sent = facts.sent();
    return sent.dot(a, sent, b) / Math.sqrt(Math.max(1, (double) sent.length(a) * sent.length(b)));
  }
}

package org.ripplescope.analysis.recommend.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Concealment;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/** The test rows of a division, in the numbers of one feed. */
final class Exam {
  private static final double POSTS_SHARE = 0.8;

  private final Feed feed;
  private final int mostUsers;
  private final long seed;
  private final int firstNew;
  private final SparseMatrix adopted;
  private final SparseMatrix validated;
  private final SparseMatrix followed;

  Exam(Division division, Feed feed, int mostUsers, long seed) {
    this.feed = feed;
    this.mostUsers = mostUsers;
    this.seed = seed;
    Concealment hidden = division.hidden();
    Dataset data = hidden.data();
    firstNew = feed.posts().start(hidden.byTime() ? Catalogue.FRESH : Catalogue.OVERLOOKED);
    int[] users = feed.numbers(data.users());
    int[] posts = feed.numbers(data.posts());
    IntUnaryOperator adopter = pair -> users[hidden.adoptions().user(pair)];
    IntUnaryOperator post = pair -> posts[hidden.adoptions().post(pair)];
    adopted = offered(feed.posts(), division.testPairs(), adopter, post);
    validated = offered(feed.posts(), division.validation(), adopter, post);
    followed =
        offered(
            feed.bloggers(),
            division.testFollows(),
            row -> users[data.follows().follower().get(row)],
            row -> users[data.follows().followee().get(row)]);
  }

  /** The rows as users by items, without those that training already shows. */
  private SparseMatrix offered(
      Catalogue catalogue, BitSet rows, IntUnaryOperator user, IntUnaryOperator item) {
    SparseMatrix.Builder cells = new SparseMatrix.Builder(feed.users(), catalogue.size());
    rows.stream().forEach(row -> cells.add(user.applyAsInt(row), item.applyAsInt(row), 1));
    return cells.build().filter((u, i, _) -> catalogue.barred().has(u, i) ? 0 : 1);
  }

  boolean isNew(int post) {
    return post >= feed.posts().end(Catalogue.OLD);
  }

  /** The mean over users of the share of their test adoptions that are of new posts. */
  double newShare() {
    return Arrays.stream(users(adopted))
        .mapToDouble(
            u ->
                Arrays.stream(adopted.row(u).indices())
                    .map(p -> isNew(p) ? 1 : 0)
                    .average()
                    .orElse(0))
        .average()
        .orElse(0);
  }

  /** The marks of each task that has any user. */
  Map<Task, Marks> mark(Recommender posts, Recommender bloggers, Progress progress) {
    int size = feed.posts().size();
    Marks all = new Marks(0, size);
    Marks cold = new Marks(0, size);
    Marks old = new Marks(0, feed.posts().end(Catalogue.OLD));
    Marks fresh = new Marks(firstNew, size);
    int[] users = users(adopted);
    List<Suggestions> lists =
        posts.suggestAll(
            users, user -> Marks.LONGEST + validated.length(user), progress.slice(0, POSTS_SHARE));
    for (int i = 0; i < users.length; i++) {
      int user = users[i];
      boolean isCold = feed.history().length(user) <= Task.COLD_HISTORY;
      for (Marks marks : isCold ? List.of(all, old, fresh, cold) : List.of(all, old, fresh)) {
        marks.add(lists.get(i), post -> !validated.has(user, post), adopted.row(user).indices());
      }
    }
    Marks people = new Marks(0, feed.users());
    int[] followers = users(followed);
    lists = bloggers.suggestAll(followers, _ -> Marks.LONGEST, progress.slice(POSTS_SHARE, 1));
    for (int i = 0; i < followers.length; i++) {
      people.add(lists.get(i), _ -> true, followed.row(followers[i]).indices());
    }
    Map<Task, Marks> marks =
        new EnumMap<>(
            Map.of(
                Task.POSTS,
                all,
                Task.COLD,
                cold,
                Task.OLD,
                old,
                Task.NEW,
                fresh,
                Task.BLOGGERS,
                people));
    marks.values().removeIf(task -> task.users() == 0);
    return marks;
  }

  private int[] users(SparseMatrix chosen) {
    int[] users = IntStream.range(0, chosen.rows()).filter(u -> chosen.length(u) > 0).toArray();
    return users.length <= mostUsers
        ? users
        : Arrays.copyOf(ArraySampler.shuffle(Streams.of(seed), users), mostUsers);
  }
}

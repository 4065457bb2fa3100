package org.ripplescope.analysis.recommend.scoring;

import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.Suggestions;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.RowHiding;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Bits;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/** The test rows of a division, in the numbers of one feed. */
final class RecommendTestSet {
  private static final double POSTS_SHARE = 0.8;
  private static final int FEWEST_IN_TASK = 400;
  private static final int MOST_SAMPLED = 2000;

  /** Users with many test rows have steady scores, so those who bring this many are enough. */
  private static final double ENOUGH_ROWS = 10_000;

  private final Feed feed;
  private final int firstNew;
  private final SparseMatrix adopted;
  private final SparseMatrix validated;
  private final SparseMatrix followed;
  private final Sample adopters;
  private final Sample followers;

  /** The users with test rows in a random order, of whom the first {@code size} are scored. */
  private record Sample(int[] users, int size) {
    static Sample of(SparseMatrix chosen, boolean sampled, long seed) {
      int[] users = IntStream.range(0, chosen.rows()).filter(u -> chosen.length(u) > 0).toArray();
      ArraySampler.shuffle(Streams.of(seed), users);
      double enough = ENOUGH_ROWS * users.length / Math.max(1, chosen.entries());
      return new Sample(users, sampled ? (int) Math.min(MOST_SAMPLED, enough) : users.length);
    }

    /** The users of a task among those; further ones where they are few. */
    BitSet where(IntPredicate inTask) {
      long sampled = IntStream.of(users).limit(size).filter(inTask).count();
      return Bits.of(IntStream.of(users).filter(inTask).limit(Math.max(sampled, FEWEST_IN_TASK)));
    }
  }

  RecommendTestSet(AdoptionSplit division, Feed feed, boolean sampled, long seed) {
    this.feed = feed;
    RowHiding hidden = division.hidden();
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
    adopters = Sample.of(adopted, sampled, seed);
    followers = Sample.of(followed, sampled, seed);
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
    return adopters.where(_ -> true).stream()
        .mapToDouble(
            u ->
                Arrays.stream(adopted.row(u).indices())
                    .map(p -> isNew(p) ? 1 : 0)
                    .average()
                    .orElse(0))
        .average()
        .orElse(0);
  }

  /** The marks of each task in which a list can be wrong. */
  Map<Task, RankingScores> mark(Recommender posts, Recommender bloggers, Progress progress) {
    int size = feed.posts().size();
    int firstUnadopted = feed.posts().end(Catalogue.OLD);
    Map<Task, RankingScores> marks = new EnumMap<>(Task.class);
    marks.put(Task.POSTS, new RankingScores(0, size));
    marks.put(Task.COLD, new RankingScores(0, size));
    marks.put(Task.OLD, new RankingScores(0, firstUnadopted));
    marks.put(Task.NEW, new RankingScores(firstNew, size));
    Map<Task, BitSet> scored =
        Map.of(
            Task.POSTS, adopters.where(_ -> true),
            Task.COLD, adopters.where(u -> feed.history().length(u) <= Task.COLD_HISTORY),
            Task.OLD, adopters.where(u -> adopted.column(adopted.start(u)) < firstUnadopted),
            Task.NEW, adopters.where(u -> adopted.column(adopted.end(u) - 1) >= firstNew));
    int[] users =
        scored.values().stream().flatMapToInt(BitSet::stream).distinct().sorted().toArray();
    List<Suggestions> lists =
        posts.suggestAll(
            users,
            user -> RankingScores.DEPTH + validated.length(user),
            progress.slice(0, POSTS_SHARE));
    for (int i = 0; i < users.length; i++) {
      int user = users[i];
      for (Map.Entry<Task, RankingScores> task : marks.entrySet()) {
        if (Objects.requireNonNull(scored.get(task.getKey())).get(user)) {
          task.getValue()
              .add(lists.get(i), post -> !validated.has(user, post), adopted.row(user).indices());
        }
      }
    }
    RankingScores people = new RankingScores(0, feed.users());
    int[] asking = followers.where(_ -> true).stream().toArray();
    lists = bloggers.suggestAll(asking, _ -> RankingScores.DEPTH, progress.slice(POSTS_SHARE, 1));
    for (int i = 0; i < asking.length; i++) {
      people.add(lists.get(i), _ -> true, followed.row(asking[i]).indices());
    }
    marks.put(Task.BLOGGERS, people);
    marks.values().removeIf(task -> !task.canFail(RecommendMetric.NDCG, Hits.USUAL));
    return marks;
  }
}

package org.ripplescope.analysis.recommend.signals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.Recommender;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Ingredient;
import org.ripplescope.analysis.recommend.feed.Interests;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/** The signals for whom to follow. */
public final class BloggerSignals {

  private static final int PEERS = 50;

  /** The bloggers who can be found by their words. Most users of a crawl have one repost. */
  private static final int MOST_DESCRIBED = 20_000;

  private BloggerSignals() {}

  /** Those of the blend that the dataset allows. */
  public static List<Signal> all(Feed feed, Progress progress) {
    List<Signal> signals = new ArrayList<>(List.of(progress.after(sharedPosts(feed))));
    if (feed.has(Ingredient.TIES)) {
      SparseMatrix ties = feed.facts().ties();
      SparseMatrix unit = ties.unitRows();
      SparseMatrix followers = unit.transpose();
      signals.add(followers(feed));
      signals.add(commonTies(feed));
      signals.add(Signal.of(Cue.TIES_OF_PEERS, unit, r -> r.nearest(unit, followers, PEERS)));
      signals.add(
          Signal.of(
              Cue.FOLLOWS_BACK,
              followers.pattern(),
              r -> new SparseVector(new int[] {r.user()}, new float[] {1})));
    }
    if (feed.has(Ingredient.TEXT)) {
      signals.add(sharedWords(feed, progress));
    }
    if (feed.has(Ingredient.AUTHORS)) {
      signals.add(Signal.of(Cue.READ_POSTS, feed.written().transpose(), UserContext::recent));
    }
    return signals;
  }

  public static Signal followers(Feed feed) {
    return Signal.common(Cue.FOLLOWERS, feed.followers());
  }

  /** The user's ties who are tied to the blogger, each counting one over their number of ties. */
  public static Signal commonTies(Feed feed) {
    SparseMatrix ties = feed.facts().ties();
    return Signal.of(
        Cue.COMMON_TIES, ties.map((row, _, _) -> 1.0 / ties.length(row)), r -> ties.row(r.user()));
  }

  /** The cosine of what both send, rare posts counting more. */
  public static Signal sharedPosts(Feed feed) {
    double[] rarity = PostSignals.powers(feed.adopters(), 1);
    Arrays.setAll(rarity, post -> Math.log(1 + feed.users() / rarity[post]));
    return cosine(Cue.SHARED_POSTS, feed.facts().sent().map((_, post, _) -> rarity[post]));
  }

  /** The cosine of the chief words in what both send. */
  public static Signal sharedWords(Feed feed, Progress progress) {
    int[] described = prominent(feed);
    List<SparseVector> interests =
        Recommender.inBlocks(
            described,
            users -> {
              RowSum tally = new RowSum(feed.terms().columns());
              return Arrays.stream(users)
                  .mapToObj(user -> Interests.of(feed, user, tally))
                  .toList();
            },
            progress.quiet());
    SparseMatrix.Builder users = new SparseMatrix.Builder(feed.terms().columns(), feed.users());
    for (int n = 0; n < described.length; n++) {
      SparseVector words = interests.get(n);
      for (int i = 0; i < words.size(); i++) {
        users.add(words.indices()[i], described[n], words.values()[i]);
      }
    }
    return Signal.broad(Cue.SHARED_WORDS, progress.after(users.build()), UserContext::interests);
  }

  /** Authors, and then those who send most and have most followers. */
  private static int[] prominent(Feed feed) {
    float[] followers = feed.followers();
    double[] standing = new double[feed.users()];
    Arrays.setAll(
        standing,
        user ->
            (feed.written().length(user) > 0 ? Integer.MAX_VALUE : 0.0)
                + followers[user]
                + feed.facts().sent().length(user));
    return Sorted.top(standing, MOST_DESCRIBED);
  }

  /** The bytes that {@link #sharedWords} takes. */
  public static double sharedWordsMemory(Sizes sizes) {
    double inPost = (sizes.words() + sizes.tokens()) / Math.max(1, sizes.posts());
    double perWordOfUser = 40;
    return perWordOfUser
        * Math.min(
            Interests.WORDS * Math.min(sizes.users(), MOST_DESCRIBED), inPost * sizes.events());
  }

  private static Signal cosine(Cue cue, SparseMatrix rows) {
    SparseMatrix unit = rows.unitRows();
    return Signal.of(cue, unit.transpose(), r -> unit.row(r.user()));
  }
}

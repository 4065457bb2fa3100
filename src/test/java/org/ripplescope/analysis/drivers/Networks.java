package org.ripplescope.analysis.drivers;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.commons.math3.random.RandomDataGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Toy;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * Networks with given probabilities, for tests and benchmarks. Edges are given as content flows.
 */
public final class Networks {
  private Networks() {}

  /** Six users whose every figure can be worked out by hand. */
  public static SpreadNetwork worked() {
    int[] from = {0, 1, 2, 0, 2, 4, 1, 3, 4};
    int[] to = {1, 2, 1, 2, 3, 3, 5, 5, 5};
    double[] chances = {0.5, 0.5, 0.5, 0.2, 0.4, 0.3};
    return new SpreadNetwork(
        Graph.of(6, to, from),
        Graph.weighted(6, Arrays.copyOf(to, 6), Arrays.copyOf(from, 6), chances),
        SpreadModel.INDEPENDENT_CASCADE);
  }

  /** Follows and repost edges drawn apart, the latter with probabilities up to {@code most}. */
  public static SpreadNetwork random(
      int users, int edges, double most, SpreadModel contagion, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Supplier<Graph> graph =
        () ->
            Graph.of(
                users,
                random.ints(edges, 0, users).toArray(),
                random.ints(edges, 0, users).toArray());
    return new SpreadNetwork(
        graph.get(), graph.get().reweighted((_, _) -> random.nextDouble(most)), contagion);
  }

  /** Follows with heavy tails at both ends; a pair may repeat. */
  public static Dataset heavyTailed(int users, int pairs) {
    SplittableRandom random = new SplittableRandom(42);
    int[] followee = new int[pairs];
    int[] follower = new int[pairs];
    for (int pair = 0; pair < pairs; pair++) {
      double x = random.nextDouble();
      double y = random.nextDouble();
      followee[pair] = (int) (((long) (x * x * x * users)) * 611_953 % users);
      follower[pair] = (int) (((long) (y * y * users)) * 611_953 % users);
    }
    return dataset(users, follower, followee);
  }

  public static Dataset dataset(int users, int[] follower, int[] followee) {
    return new Dataset(
        Users.of(Texts.generate(users, Integer::toString)),
        Posts.NONE,
        Interactions.NONE,
        Follows.of(Ints.of(follower), Ints.of(followee)),
        Tokens.NONE,
        Clock.RELATIVE);
  }

  /**
   * Cascades in which every reposter is new and draws half a repost on average, so that a post
   * draws twice its direct reposts in all. The first users are the authors, who post in turn.
   *
   * @param rates the authors' mean direct reposts, which repeat
   */
  public static Dataset strangers(double[] rates, int authors, int postsEach, long seed) {
    RandomDataGenerator random = new RandomDataGenerator(new Well19937c(seed));
    int[][] posts = new int[authors * postsEach][];
    List<int[]> acts = new ArrayList<>();
    for (int post = 0; post < posts.length; post++) {
      posts[post] = new int[] {post % authors, 2 * post};
      IntArrayList members = IntArrayList.of(post % authors);
      for (int at = 0; at < members.size(); at++) {
        double rate = at == 0 ? rates[post % authors % rates.length] : 0.5;
        for (long n = random.nextPoisson(rate); n > 0; n--) {
          members.add(authors + acts.size());
          acts.add(new int[] {authors + acts.size(), post, members.getInt(at), 2 * post + 1});
        }
      }
    }
    return Toy.of(authors + acts.size(), posts, acts.toArray(int[][]::new), new int[0][]);
  }

  /** A campaign on channels that no dataset stands behind. */
  public static Campaign campaign(Goal goal, double[] interest) {
    Dataset data = dataset(goal.channels().users(), new int[0], new int[0]);
    return new Campaign(
        data,
        true,
        goal,
        Reposts.of(data, goal.channels().followees(), Progress.NONE),
        interest == null ? null : new Interest(interest, Interest.Source.COLUMN, null),
        new Report.Fact(Message.NONE, Message.NONE, Message.NONE),
        List.of());
  }

  /** Options from {@code KEY=VALUE} settings. */
  public static Options options(String... settings) {
    return new Options(
        Arrays.stream(settings)
            .map(setting -> setting.split("=", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1])));
  }
}

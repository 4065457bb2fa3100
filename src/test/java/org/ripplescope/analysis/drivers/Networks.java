package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ripplescope.analysis.Options;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/**
 * Networks with given probabilities, for tests and benchmarks. Edges are given as content flows.
 */
public final class Networks {
  private Networks() {}

  /** Six users whose every figure can be worked out by hand. */
  public static Channels worked() {
    int[] from = {0, 1, 2, 0, 2, 4, 1, 3, 4};
    int[] to = {1, 2, 1, 2, 3, 3, 5, 5, 5};
    double[] chances = {0.5, 0.5, 0.5, 0.2, 0.4, 0.3};
    return new Channels(
        Graph.of(6, to, from),
        Graph.weighted(6, Arrays.copyOf(to, 6), Arrays.copyOf(from, 6), chances),
        Contagion.INDEPENDENT_CASCADE);
  }

  /** Follows and repost edges drawn apart, the latter with probabilities up to {@code most}. */
  public static Channels random(int users, int edges, double most, Contagion contagion, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Supplier<Graph> graph =
        () ->
            Graph.of(
                users,
                random.ints(edges, 0, users).toArray(),
                random.ints(edges, 0, users).toArray());
    return new Channels(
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

  /** A campaign on channels that no dataset stands behind. */
  public static Campaign campaign(Goal goal, double[] interest) {
    int users = goal.channels().users();
    return new Campaign(
        Users.of(Texts.generate(users, Integer::toString)),
        goal,
        new Reposts(Graph.of(users, new int[0], new int[0]), new double[users], false, false),
        interest == null ? null : new Interest(interest, Interest.Source.COLUMN),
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

package org.ripplescope.synthetic;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.Progress;

/**
 * A made-up microblog with a known truth. Each community writes about a topic of its own and mostly
 * follows its own popular members; a few accounts of the first, on weather, are followed by all but
 * rarely reposted. Reposts are drawn by the independent cascade model.
 *
 * @param truth edges from follower to followee, weighted by the true repost probability
 * @param community each user's index into {@link #TOPICS}
 */
public record SimulatedNetwork(Dataset dataset, Graph truth, int[] community) {
  /** The words of each topic; the first names it. */
  public static final List<List<String>> TOPICS =
      Stream.of(
              "weather rain forecast storm wind snow sunny cloud frost humid thunder heatwave",
              "fashion dress style runway denim jacket designer silk boutique outfit scarf tailor",
              "football goal match league coach striker stadium penalty season referee derby keeper",
              "cooking recipe noodle soup garlic oven dumpling spicy dessert kitchen sauce bakery",
              "travel flight hotel beach passport island museum hiking luggage ferry temple visa",
              "music album concert guitar singer melody playlist drummer piano chorus band vinyl")
          .map(words -> List.of(words.split(" ")))
          .toList();

  private static final int BROADCASTERS = 3;
  private static final double OWN_COMMUNITY = 0.9;
  private static final int WORDS_A_POST = 7;

  /**
   * Simulates a network.
   *
   * @param follows about how many accounts each user follows
   */
  public static SimulatedNetwork of(
      int users, int follows, int posts, long seed, Progress progress) {
    UniformRandomProvider random = Streams.of(seed);
    int[] community = IntStream.range(0, users).map(user -> user % TOPICS.size()).toArray();
    double[] influence = random.doubles(users).map(u -> 0.3 + 1.7 * u * u).toArray();
    Graph followees = follows(users, follows, random);
    Graph truth =
        followees.reweighted(
            (user, edge) -> {
              int followee = followees.target(edge);
              double base = community[user] == community[followee] ? 0.8 : 0.15;
              return broadcasts(followee)
                  ? 0.004
                  : Math.min(0.6, base * influence[followee] / (follows + 1));
            });
    Texts ids = Texts.generate(users, user -> "u" + user);
    Texts names =
        Texts.generate(
            users, user -> TOPICS.get(community[user]).getFirst() + "_" + user / TOPICS.size());
    Posts written = posts(posts, community, random);
    Dataset dataset =
        new Dataset(
            Users.of(ids, names),
            written,
            reposts(written, truth, seed, progress),
            Follows.of(followees),
            Tokens.NONE,
            Clock.RELATIVE);
    return new SimulatedNetwork(dataset, truth, community);
  }

  private static boolean broadcasts(int user) {
    return user % TOPICS.size() == 0 && user / TOPICS.size() < BROADCASTERS;
  }

  private static Graph follows(int users, int each, UniformRandomProvider random) {
    int topics = TOPICS.size();
    int[] follower = IntStream.range(0, users * each).map(edge -> edge / each).toArray();
    int[] followee = new int[follower.length];
    for (int edge = 0; edge < follower.length; edge++) {
      int topic =
          random.nextDouble() < OWN_COMMUNITY ? follower[edge] % topics : random.nextInt(topics);
      int member = (int) (Math.pow(random.nextDouble(), 2) * users / topics);
      boolean weather = random.nextDouble() < 0.22 / each;
      followee[edge] =
          (weather ? topics * random.nextInt(BROADCASTERS) : topics * member + topic) % users;
    }
    return Graph.of(users, follower, followee);
  }

  private static Posts posts(int count, int[] community, UniformRandomProvider random) {
    int[] authors = random.ints(count, 0, community.length).toArray();
    Texts.Builder texts = new Texts.Builder();
    for (int author : authors) {
      List<String> words =
          TOPICS.get(random.nextInt(8) > 0 ? community[author] : random.nextInt(TOPICS.size()));
      texts.add(
          random
              .ints(WORDS_A_POST, 0, words.size())
              .mapToObj(words::get)
              .collect(Collectors.joining(" ")));
    }
    return Posts.written(
        Texts.generate(count, post -> "p" + post),
        Ints.of(authors),
        Doubles.generate(count, post -> post),
        texts.build(),
        Texts.missing(count));
  }

  /** Each post spreads in a world of its own, a round to a unit of time. */
  private static Interactions reposts(Posts posts, Graph truth, long seed, Progress progress) {
    SpreadNetwork channels = new SpreadNetwork(truth, truth, SpreadModel.INDEPENDENT_CASCADE);
    Simulator simulator =
        new Simulator(new Goal(channels, Objective.SPREAD, null), Streams.derive(seed, 1));
    Ints.Builder user = new Ints.Builder();
    Ints.Builder post = new Ints.Builder();
    Ints.Builder parent = new Ints.Builder();
    Doubles.Builder time = new Doubles.Builder();
    for (int p = 0; p < posts.size(); p++) {
      progress.update((double) p / posts.size());
      SpreadTrace spread = simulator.spread(new int[] {posts.user().get(p)}, p);
      for (int reposter = 0; reposter < truth.nodes(); reposter++) {
        if (spread.parent()[reposter] != Ints.MISSING) {
          user.add(reposter);
          post.add(p);
          parent.add(spread.parent()[reposter]);
          time.add(posts.time().get(p) + spread.repostRound()[reposter]);
        }
      }
    }
    return Interactions.reposts(user.build(), post.build(), parent.build(), time.build());
  }
}

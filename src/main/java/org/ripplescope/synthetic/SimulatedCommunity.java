package org.ripplescope.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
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
import org.ripplescope.synthetic.Phrases.Subject;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * An invented microblog that suits all five analyses. Users form four circles, each around a
 * subject and five leaders; a few celebrities are followed by many and reposted by few. A follower
 * reposts with the chance 1 − exp(−influence × susceptibility), less across circles, and posts
 * spread by the independent cascade model. The author's followers also comment, in a tone that
 * suits the author.
 */
final class SimulatedCommunity {
  /** 2025-03-01. */
  static final double START = 1_740_787_200;

  static final double SPAN = 120 * Clock.DAY;

  private static final int CIRCLES = 4;
  private static final int LEADERS = 5 * CIRCLES;
  private static final int NOTABLE = LEADERS + 3;
  private static final int FOLLOWS = 9;
  private static final double ACROSS_CIRCLES = 0.25;
  private static final double MEAN_DELAY = 3 * 3600;

  /** A follower's chance to comment, as a share of their chance to repost. */
  private static final double COMMENTING = 0.7;

  private final int users;
  private final long seed;
  private final UniformRandomProvider random;
  private final double[] susceptibility;

  /** From follower to followee, weighted by the chance of a repost. */
  private final Graph truth;

  private final List<Act> acts = new ArrayList<>();

  private record Act(int user, int post, int parent, double time, Kind kind, String text) {}

  SimulatedCommunity(int users, long seed) {
    this.users = users;
    this.seed = seed;
    random = Streams.of(seed);
    double[] influence =
        IntStream.range(0, users)
            .mapToDouble(user -> (user < LEADERS ? 0.17 : user < NOTABLE ? 0.02 : 0.07) * scatter())
            .toArray();
    susceptibility =
        IntStream.range(0, users).mapToDouble(u -> (u < NOTABLE ? 0.3 : 1) * scatter()).toArray();
    int[] followers = IntStream.range(0, users * FOLLOWS).map(edge -> edge / FOLLOWS).toArray();
    Graph follows =
        Graph.of(users, followers, Arrays.stream(followers).map(this::followee).toArray());
    truth =
        follows.reweighted(
            (user, edge) -> {
              int followee = follows.target(edge);
              double closeness =
                  subject(user) == subject(followee) || celebrity(followee) ? 1 : ACROSS_CIRCLES;
              return -Math.expm1(-influence[followee] * susceptibility[user] * closeness);
            });
  }

  Graph follows() {
    return truth;
  }

  static String id(int user) {
    return "u" + (user + 1);
  }

  static boolean english(int user) {
    return user % 3 == 1;
  }

  static Subject subject(int user) {
    return celebrity(user) ? Subject.CHATTER : Subject.values()[user % CIRCLES];
  }

  /** Simulates the posts and all that follows from them. To be called once. */
  Dataset dataset(int count, Progress progress) {
    Ints authors =
        Ints.generate(count, _ -> random.nextInt(random.nextDouble() < 0.45 ? NOTABLE : users));
    Doubles times =
        Doubles.generate(count, p -> Math.rint(START + SPAN * (p + random.nextDouble()) / count));
    List<Subject> subjects =
        authors.stream()
            .mapToObj(author -> random.nextDouble() < 0.85 ? subject(author) : Subject.CHATTER)
            .toList();
    SpreadNetwork channels = new SpreadNetwork(truth, truth, SpreadModel.INDEPENDENT_CASCADE);
    Simulator simulator =
        new Simulator(new Goal(channels, Objective.SPREAD, null), Streams.derive(seed, 1));
    Graph relays = channels.relays();
    for (int post = 0; post < count; post++) {
      progress.update((double) post / count);
      respond(
          post,
          authors.get(post),
          times.get(post),
          simulator.spread(new int[] {authors.get(post)}, post),
          relays);
    }
    Posts posts =
        Posts.written(
            Texts.generate(count, post -> "p" + (post + 1)),
            authors,
            times,
            Texts.generate(
                count, p -> Phrases.post(subjects.get(p), english(authors.get(p)), random)),
            Texts.missing(count));
    Users people =
        Users.of(
            Texts.generate(users, SimulatedCommunity::id),
            Texts.generate(users, user -> Handles.of(user, english(user))));
    Dataset data = new Dataset(people, posts, interactions(), Follows.NONE, Tokens.NONE, Clock.UTC);
    data = Truth.ofFollows(data, truth);
    data = Truth.ofPosts(data, Truth.TOPIC, post -> Names.of(subjects.get(post)));
    data = Truth.ofUsers(data, Truth.TOPIC, user -> Names.of(subject(user)));
    data = Truth.ofUsers(data, Truth.INFLUENCE, user -> Truth.cell(relays.strength(user)));
    data = Truth.ofUsers(data, Truth.SUSCEPTIBILITY, user -> Truth.cell(susceptibility[user]));
    return Truth.ofUsers(data, Truth.LEADS_ON, user -> user < LEADERS ? subject(user).query() : "");
  }

  private static boolean celebrity(int user) {
    return user >= LEADERS && user < NOTABLE;
  }

  private double scatter() {
    return Math.exp(random.nextDouble(-0.8, 0.8));
  }

  private int followee(int user) {
    if (random.nextDouble() < 0.12) {
      return random.nextInt(LEADERS, NOTABLE);
    }
    int circle = random.nextDouble() < 0.85 ? user % CIRCLES : random.nextInt(CIRCLES);
    int among = random.nextDouble() < 0.3 ? LEADERS : users;
    return circle + CIRCLES * random.nextInt(among / CIRCLES);
  }

  private void respond(int post, int author, double posted, SpreadTrace spread, Graph relays) {
    Map<Integer, Double> joined = new HashMap<>(Map.of(author, posted));
    List<Integer> reposters =
        IntStream.range(0, users)
            .filter(user -> spread.parent()[user] != Ints.MISSING)
            .boxed()
            .sorted(Comparator.comparingInt(user -> spread.repostRound()[user]))
            .toList();
    for (int user : reposters) {
      int parent = spread.parent()[user];
      double time = after(joined.getOrDefault(parent, posted));
      joined.put(user, time);
      acts.add(
          new Act(
              user,
              post,
              parent,
              time,
              Kind.REPOST,
              random.nextBoolean() ? remark(user, parent) : ""));
    }
    for (int edge = relays.start(author); edge < relays.end(author); edge++) {
      int user = relays.target(edge);
      if (random.nextDouble() < COMMENTING * relays.weight(edge)) {
        acts.add(new Act(user, post, author, after(posted), Kind.COMMENT, remark(user, author)));
      }
    }
  }

  private double after(double time) {
    return time + Math.ceil(-MEAN_DELAY * Math.log(1 - random.nextDouble()));
  }

  private String remark(int user, int addressee) {
    return Phrases.comment(Phrases.tone(addressee, random.nextDouble()), english(user), random);
  }

  private Interactions interactions() {
    acts.sort(Comparator.comparingDouble(Act::time));

    Function<ToIntFunction<Act>, Ints> column =
        value -> Ints.of(acts.stream().mapToInt(value).toArray());
    return Interactions.reposts(
            column.apply(Act::user),
            column.apply(Act::post),
            column.apply(Act::parent),
            Doubles.of(acts, Act::time))
        .saying(
            column.apply(act -> act.kind.ordinal()),
            Texts.generate(acts.size(), row -> acts.get(row).text));
  }
}

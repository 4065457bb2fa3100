package org.ripplescope.synthetic;

import java.util.List;
import org.ripplescope.data.Dataset;
import org.ripplescope.option.Option;

/** The generators of the five analyses, and one that serves them all. */
public final class Generators {
  private static final Option<Double> OVERLAP = Option.real("generate.option.overlap", 0.6, 0.3, 1);
  private static final Option<Double> KNOWN = Option.real("generate.option.known", 0.4, 0.05, 0.9);

  private Generators() {}

  private static Option<Integer> users(int usual, int most) {
    return Option.whole("generate.option.users", usual, 60, most);
  }

  private static Option<Integer> posts(int usual, int most) {
    return Option.whole("generate.option.posts", usual, 100, most);
  }

  private static Option<Integer> ties(int usual) {
    return Option.whole("generate.option.ties", usual, 2, 30);
  }

  public static Generator cascades() {
    Option<Integer> users = users(300, 5000);
    Option<Integer> posts = posts(1500, 50_000);
    return new Generator(
        "cascades",
        List.of(users, posts),
        (options, seed, progress) ->
            Generated.of(
                new SimulatedCascades(options.get(users), options.get(posts), seed, progress)
                    .dataset()));
  }

  public static Generator opinion() {
    Option<Integer> users = users(400, 50_000);
    Option<Integer> posts = posts(1500, 100_000);
    return new Generator(
        "opinion",
        List.of(users, posts),
        (options, seed, _) -> {
          SimulatedForum forum = SimulatedForum.of(options.get(users), options.get(posts), seed);
          Dataset data =
              Truth.lookedUp(forum.dataset(), Truth.LEADS_ON, "user", "topic", forum.gold());
          return Generated.of(data)
              .withAnswers("leaders", forum.gold())
              .withAnswers("topics", forum.topics())
              .asking(Phrases.Subject.BASKETBALL.query());
        });
  }

  public static Generator drivers() {
    Option<Integer> users = users(1200, 50_000);
    Option<Integer> posts = posts(5000, 100_000);
    Option<Integer> ties = ties(6);
    return new Generator(
        "drivers",
        List.of(users, posts, ties),
        (options, seed, progress) -> {
          SimulatedNetwork network =
              SimulatedNetwork.of(
                  options.get(users), options.get(ties), options.get(posts), seed, progress);
          return Generated.of(Truth.ofFollows(network.dataset(), network.truth()));
        });
  }

  public static Generator recommend() {
    Option<Integer> users = users(600, 10_000);
    Option<Integer> posts = posts(1500, 100_000);
    Option<Integer> reposts = Option.whole("generate.option.reposts", 14_000, 200, 1_000_000);
    return new Generator(
        "recommend",
        List.of(users, posts, reposts),
        (options, seed, _) -> {
          SimulatedMicroblog blog =
              SimulatedMicroblog.of(
                  options.get(users), options.get(posts), options.get(reposts), seed);
          Dataset data =
              Truth.ofUsers(
                  blog.dataset(),
                  Truth.TOPIC,
                  user -> SimulatedMicroblog.name(blog.userTopics().get(user)));
          return Generated.of(
              Truth.ofPosts(
                  data, Truth.TOPIC, post -> SimulatedMicroblog.name(blog.postTopics().get(post))));
        });
  }

  public static Generator alignment() {
    SimulatedAccounts.Settings usual = SimulatedAccounts.Settings.SAMPLE;
    Option<Integer> users = users(usual.people(), 20_000);
    Option<Integer> ties = ties(usual.friends());
    return new Generator(
        "alignment",
        List.of(users, ties, OVERLAP, KNOWN),
        (options, seed, _) -> {
          SimulatedAccounts networks =
              SimulatedAccounts.of(
                  new SimulatedAccounts.Settings(
                      options.get(users),
                      options.get(OVERLAP),
                      options.get(ties),
                      usual.seen(),
                      usual.posts(),
                      options.get(KNOWN)),
                  seed);
          return Generated.of(networks.a())
              .alignedWith(networks.b(), networks.anchors(), networks.test());
        });
  }

  public static Generator community() {
    Option<Integer> users = users(240, 20_000);
    Option<Integer> posts = posts(900, 50_000);
    return new Generator(
        Generator.COMMUNITY,
        List.of(users, posts, OVERLAP, KNOWN),
        (options, seed, progress) -> {
          SimulatedCommunity community = new SimulatedCommunity(options.get(users), seed);
          Generated microblog =
              Generated.of(community.dataset(options.get(posts), progress))
                  .asking(Phrases.Subject.BASKETBALL.query());
          return new SecondNetwork(community, options.get(OVERLAP), seed)
              .joinedTo(microblog, options.get(KNOWN));
        });
  }
}

package org.ripplescope.simulation;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Option;
import org.ripplescope.analysis.Options;
import org.ripplescope.analysis.alignment.AlignmentAnalysis;
import org.ripplescope.analysis.alignment.Simulation;
import org.ripplescope.analysis.cascades.CascadeAnalysis;
import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.analysis.drivers.SimulatedNetwork;
import org.ripplescope.analysis.opinion.OpinionAnalysis;
import org.ripplescope.analysis.opinion.Phrases;
import org.ripplescope.analysis.recommend.Microblog;
import org.ripplescope.analysis.recommend.RecommendAnalysis;
import org.ripplescope.data.Dataset;
import org.ripplescope.math.Streams;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * A way to make data with a known truth. One that serves a single analysis has that analysis's id.
 */
public record Generator(String id, List<Option<?>> sizes, Generator.Recipe recipe) {
  /** The id of the generator that serves every analysis. */
  public static final String COMMUNITY = "community";

  private static final Option<Double> OVERLAP = Option.real("generate.option.overlap", 0.6, 0.3, 1);
  private static final Option<Double> KNOWN = Option.real("generate.option.known", 0.4, 0.05, 0.9);

  public static final List<Generator> ALL =
      List.of(cascades(), opinion(), drivers(), recommend(), alignment(), community());

  /** Runs a simulator. */
  public interface Recipe {
    Generated make(Options options, long seed, Progress progress);
  }

  public static Generator named(String id) {
    return ALL.stream()
        .filter(generator -> generator.id.equalsIgnoreCase(id))
        .findFirst()
        .orElseThrow(
            () ->
                InputException.of(
                    "generate.unknown",
                    id,
                    ALL.stream().map(Generator::id).collect(Collectors.joining(", "))));
  }

  public Message title() {
    return Message.of("generate.kind." + id);
  }

  /** What is planted, and how its recovery is scored. */
  public Message summary() {
    return Message.of("generate.kind." + id + ".help");
  }

  /** Its sizes, then the difficulty. */
  public List<Option<?>> options() {
    return Stream.<Option<?>>concat(sizes.stream(), Stream.of(Difficulty.MISSING, Difficulty.NOISE))
        .toList();
  }

  public boolean serves(Analysis<?> analysis) {
    return id.equals(COMMUNITY) || id.equals(analysis.id());
  }

  /** The same options and seed give the same data. */
  public Generated make(Options options, long seed, Progress progress) {
    Generated clean = recipe.make(options, seed, progress);
    progress.update(1);
    UniformRandomProvider random = Streams.of(seed, -1);
    return clean.map(data -> Difficulty.apply(data, options, random));
  }

  private static Option<Integer> users(int usual, int most) {
    return Option.whole("generate.option.users", usual, 60, most);
  }

  private static Option<Integer> posts(int usual, int most) {
    return Option.whole("generate.option.posts", usual, 100, most);
  }

  private static Option<Integer> ties(int usual) {
    return Option.whole("generate.option.ties", usual, 2, 30);
  }

  private static Generator cascades() {
    Option<Integer> users = users(300, 5000);
    Option<Integer> posts = posts(1500, 50_000);
    return new Generator(
        CascadeAnalysis.ID,
        List.of(users, posts),
        (options, seed, progress) ->
            Generated.of(
                new org.ripplescope.analysis.cascades.Simulation(
                        options.get(users), options.get(posts), seed, progress)
                    .dataset()));
  }

  private static Generator opinion() {
    Option<Integer> users = users(400, 50_000);
    Option<Integer> posts = posts(1500, 100_000);
    return new Generator(
        OpinionAnalysis.ID,
        List.of(users, posts),
        (options, seed, _) -> {
          org.ripplescope.analysis.opinion.Simulation forum =
              org.ripplescope.analysis.opinion.Simulation.of(
                  options.get(users), options.get(posts), seed);
          Dataset data =
              Truth.lookedUp(forum.dataset(), Truth.LEADS_ON, "user", "topic", forum.gold());
          return Generated.of(data)
              .withAnswers("leaders", forum.gold())
              .withAnswers("topics", forum.topics())
              .asking(Phrases.Subject.BASKETBALL.query());
        });
  }

  private static Generator drivers() {
    Option<Integer> users = users(1200, 50_000);
    Option<Integer> posts = posts(5000, 100_000);
    Option<Integer> ties = ties(6);
    return new Generator(
        DriverAnalysis.ID,
        List.of(users, posts, ties),
        (options, seed, progress) -> {
          SimulatedNetwork network =
              SimulatedNetwork.of(
                  options.get(users), options.get(ties), options.get(posts), seed, progress);
          return Generated.of(Truth.ofFollows(network.dataset(), network.truth()));
        });
  }

  private static Generator recommend() {
    Option<Integer> users = users(600, 10_000);
    Option<Integer> posts = posts(1500, 100_000);
    Option<Integer> reposts = Option.whole("generate.option.reposts", 14_000, 200, 1_000_000);
    return new Generator(
        RecommendAnalysis.ID,
        List.of(users, posts, reposts),
        (options, seed, _) -> {
          Microblog blog =
              Microblog.of(options.get(users), options.get(posts), options.get(reposts), seed);
          Dataset data =
              Truth.ofUsers(
                  blog.dataset(), Truth.TOPIC, user -> Microblog.name(blog.userTopics().get(user)));
          return Generated.of(
              Truth.ofPosts(
                  data, Truth.TOPIC, post -> Microblog.name(blog.postTopics().get(post))));
        });
  }

  private static Generator alignment() {
    Simulation.Settings usual = Simulation.Settings.SAMPLE;
    Option<Integer> users = users(usual.people(), 20_000);
    Option<Integer> ties = ties(usual.friends());
    return new Generator(
        AlignmentAnalysis.ID,
        List.of(users, ties, OVERLAP, KNOWN),
        (options, seed, _) -> {
          Simulation networks =
              Simulation.of(
                  new Simulation.Settings(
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

  private static Generator community() {
    Option<Integer> users = users(240, 20_000);
    Option<Integer> posts = posts(900, 50_000);
    return new Generator(
        COMMUNITY,
        List.of(users, posts, OVERLAP, KNOWN),
        (options, seed, progress) -> {
          Community community = new Community(options.get(users), seed);
          Generated microblog =
              Generated.of(community.dataset(options.get(posts), progress))
                  .asking(Phrases.Subject.BASKETBALL.query());
          return new Forum(community, options.get(OVERLAP), seed)
              .joinedTo(microblog, options.get(KNOWN));
        });
  }
}

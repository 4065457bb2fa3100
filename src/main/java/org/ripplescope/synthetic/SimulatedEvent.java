package org.ripplescope.synthetic;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.synthetic.EventPhrases.Stage;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * Thirteen days of a flood on a microblog, from 1 July 2024 in China, with two outbreaks. Few
 * people write at night. Every repost has its parent. A rumour passes from reader to reader, so its
 * tree is deep, while other posts are mostly reposted from their author.
 */
public final class SimulatedEvent {
  /** Midnight in China. */
  public static final double START = 1_719_763_200;

  /** The column of the posts that tells rumours from the rest. */
  public static final String LABEL = "label";

  private static final double HOUR = 3600;
  private static final double RUMOURS = 0.4;
  private static final double COMMENTS = 0.2;
  private static final double WITH_WORDS = 0.6;

  private final UniformRandomProvider random;
  private final ZigguratSampler.NormalizedGaussian normal;
  private final int users;
  private final Ints.Builder actors = new Ints.Builder();
  private final Ints.Builder targets = new Ints.Builder();
  private final Ints.Builder parents = new Ints.Builder();
  private final Ints.Builder kinds = new Ints.Builder();
  private final Doubles.Builder times = new Doubles.Builder();
  private final Texts.Builder texts = new Texts.Builder();

  /** A member of a tree, with what they added to the post. */
  private record Member(int user, String words) {}

  private SimulatedEvent(int users, long seed) {
    this.users = users;
    random = Streams.of(seed);
    normal = ZigguratSampler.NormalizedGaussian.of(random);
  }

  public static Generator generator() {
    Option<Integer> users = Option.whole("generate.option.users", 5000, 60, 2_000_000);
    Option<Integer> posts = Option.whole("generate.option.posts", 300, 1, 100_000);
    return new Generator(
        Generator.EVENT,
        List.of(users, posts),
        (options, seed, progress) ->
            Generated.of(of(options.get(users), options.get(posts), seed, progress)));
  }

  /** The generator's default data. */
  public static Dataset sample() {
    return of(5000, 300, 1, Progress.NONE);
  }

  /** There are about forty reposts and comments to a post. */
  public static Dataset of(int users, int posts, long seed, Progress progress) {
    return new SimulatedEvent(users, seed).dataset(posts, progress);
  }

  private Dataset dataset(int posts, Progress progress) {
    double[] hours = DoubleStream.generate(this::postHour).limit(posts).sorted().toArray();
    Ints authors = Ints.generate(posts, _ -> (int) (users * Math.pow(random.nextDouble(), 4)));
    Texts.Builder labels = new Texts.Builder();
    Texts.Builder written = new Texts.Builder();
    for (int post = 0; post < posts; post++) {
      progress.update((double) post / posts);
      boolean rumour = random.nextDouble() < RUMOURS;
      labels.add(rumour ? "rumor" : "non-rumor");
      written.add(EventPhrases.post(Stage.at(hours[post]), rumour, random));
      spread(post, authors.get(post), hours[post], rumour);
    }
    int rows = actors.size();
    Dataset data =
        new Dataset(
            new Users(
                Texts.generate(users, user -> "u" + (user + 1)),
                Texts.generate(users, user -> Handles.of(user, false)),
                new Extras(Map.of("followers", Texts.generate(users, this::followers)))),
            new Posts(
                posts,
                Texts.generate(posts, post -> "p" + (post + 1)),
                authors,
                Doubles.generate(posts, post -> time(hours[post])),
                written.build(),
                Ints.missing(posts),
                Texts.missing(posts),
                Ints.missing(posts),
                new Extras(Map.of(LABEL, labels.build()))),
            new Interactions(
                Texts.generate(rows, row -> "r" + (row + 1)),
                actors.build(),
                targets.build(),
                parents.build(),
                times.build(),
                kinds.build(),
                Doubles.missing(rows),
                texts.build(),
                Ints.missing(rows),
                Extras.NONE),
            Follows.NONE,
            Tokens.NONE,
            Clock.in(ZoneOffset.ofHours(8)));
    return Truth.ofPosts(data, "true_stage", post -> Names.of(Stage.at(hours[post])));
  }

  /** Users are numbered from the most followed down. */
  private String followers(int user) {
    return Long.toString(Math.round(40 * Math.pow((double) users / (user + 1), 1.2)));
  }

  private double postHour() {
    double left = random.nextDouble();
    Stage chosen = Stage.RECOVERY;
    for (Stage stage : Stage.values()) {
      if (left >= 0 && left < stage.share) {
        chosen = stage;
      }
      left -= stage.share;
    }
    Stage stage = chosen;
    // Attention fades within every stage but the first.
    double fading = stage == Stage.WARNING ? 1 : 1.3;
    return awake(
        () ->
            stage.firstHour
                + (stage.lastHour() - stage.firstHour) * Math.pow(random.nextDouble(), fading));
  }

  /** Draws hours until one finds its writer awake. */
  private double awake(DoubleSupplier hours) {
    double hour = hours.getAsDouble();
    while (hour % 24 >= 1 && hour % 24 < 7 && random.nextDouble() < 0.85) {
      hour = hours.getAsDouble();
    }
    return hour;
  }

  private void spread(int post, int author, double hour, boolean rumour) {
    Stage stage = Stage.at(hour);
    double usual = stage == Stage.FLOOD || stage == Stage.INQUIRY ? 35 : 14;
    int size = (int) Math.min(users / 2.0, 2 + usual * Math.exp(0.8 * normal.sample()));
    double[] hours =
        DoubleStream.generate(() -> awake(() -> hour + 1.5 * Math.exp(1.1 * normal.sample())))
            .limit(size)
            .sorted()
            .toArray();
    List<Member> tree = new ArrayList<>(List.of(new Member(author, "")));
    IntOpenHashSet present = IntOpenHashSet.of(author);
    for (double then : hours) {
      int user;
      do {
        user = (int) (users * Math.pow(random.nextDouble(), 1.5));
      } while (!present.add(user));
      boolean comment = random.nextDouble() < COMMENTS;
      Member parent =
          comment || random.nextDouble() < (rumour ? 0.15 : 0.8) ? tree.getFirst() : seen(tree);
      String words =
          comment || random.nextDouble() < WITH_WORDS
              ? EventPhrases.reply(Stage.at(then), random)
              : "转发微博";
      actors.add(user);
      targets.add(post);
      parents.add(parent.user);
      kinds.add((comment ? Kind.COMMENT : Kind.REPOST).ordinal());
      times.add(time(then));
      texts.add(
          parent.user == author
              ? words
              : words + "//@" + Handles.of(parent.user, false) + ":" + parent.words);
      if (!comment) {
        tree.add(new Member(user, words));
      }
    }
  }

  /** The more followed of two members. */
  private Member seen(List<Member> tree) {
    int from = Math.min(1, tree.size() - 1);
    Member one = tree.get(random.nextInt(from, tree.size()));
    Member other = tree.get(random.nextInt(from, tree.size()));
    return one.user < other.user ? one : other;
  }

  private static double time(double hour) {
    return START + Math.floor(hour * HOUR);
  }
}

package org.ripplescope.synthetic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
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

/**
 * A simulated microblog. Every user has a main and a side topic, mostly follows and writes within
 * them, and reposts what they follow, what their topics offer, and now and then anything.
 *
 * @param userTopics the truth: each user's main topic
 * @param postTopics the truth: each post's topic
 */
public record SimulatedMicroblog(Dataset dataset, Ints userTopics, Ints postTopics) {
  private static final List<List<String>> THEMES =
      Stream.of(
              "football goal league keeper transfer derby striker stadium penalty coach referee fans",
              "recipe noodles dumplings garlic oven soup ginger bakery tofu spicy dinner sauce",
              "telescope comet orbit galaxy rocket eclipse lunar planet nebula launch crater satellite",
              "guitar album concert lyrics drummer vinyl chorus festival piano melody singer studio",
              "hiking trail summit campsite glacier backpack valley ferry hostel sunrise canyon island",
              "stocks inflation savings budget pension dividend mortgage bonds taxes wages market loan",
              "compiler laptop battery keyboard software startup chip robot server browser sensor code",
              "garden tomato compost seedling roses harvest orchard pruning herbs bees balcony soil")
          .map(words -> List.of(words.split(" ")))
          .toList();
  private static final int WORDS = 9;
  private static final int USERS_PER_TOPIC = 250;
  private static final int FOLLOWS = 12;
  private static final double START = 1_735_689_600;
  private static final double SPAN = 90 * Clock.DAY;
  private static final double MEAN_DELAY = 6 * Clock.DAY;
  private static final double MAIN_TOPIC = 0.7;
  private static final double SIDE_TOPIC = 0.2;
  private static final double FROM_FOLLOWEES = 0.45;

  /** One user in this many has only just joined: they follow others but have reposted nothing. */
  private static final int NEWCOMERS = 20;

  /** With this many users and posts, at least 32 of each, and about this many distinct reposts. */
  public static SimulatedMicroblog of(int users, int posts, int reposts, long seed) {
    int topics = Math.max(THEMES.size(), users / USERS_PER_TOPIC);
    World world = new World(users, posts, topics, Streams.of(seed));
    Dataset dataset =
        new Dataset(
            Users.of(
                Texts.generate(users, user -> "u" + user),
                Texts.generate(users, user -> name(user % topics) + "-" + (user / topics + 1))),
            world.posts,
            world.reposts(reposts),
            Follows.of(world.follows),
            Tokens.NONE,
            Clock.UTC);
    return new SimulatedMicroblog(
        dataset,
        Ints.generate(users, user -> user % topics),
        Ints.generate(posts, p -> p % topics));
  }

  /** A topic's first word. */
  public static String name(int topic) {
    return word(topic, 0);
  }

  /** Topics beyond the themes reuse their words with a number. */
  private static String word(int topic, int index) {
    int round = topic / THEMES.size();
    return THEMES.get(topic % THEMES.size()).get(index) + (round == 0 ? "" : round);
  }

  /** Users and posts have the topic of their number modulo the topics; low numbers are popular. */
  private static final class World {
    private final int users;
    private final int topics;
    private final UniformRandomProvider random;
    private final int[] side;
    private final Posts posts;
    private final Graph follows;
    private final List<IntArrayList> written;

    World(int users, int count, int topics, UniformRandomProvider random) {
      this.users = users;
      this.topics = topics;
      this.random = random;
      side = random.ints(users, 0, topics).toArray();
      Ints authors = Ints.generate(count, post -> popular(post % topics, users));
      written = Stream.generate(IntArrayList::new).limit(users).toList();
      IntStream.range(0, count).forEach(post -> written.get(authors.get(post)).add(post));
      posts =
          Posts.written(
              Texts.generate(count, post -> "p" + post),
              authors,
              Doubles.generate(count, _ -> Math.rint(START + SPAN * random.nextDouble())),
              Texts.generate(count, post -> text(post % topics, side[authors.get(post)])),
              Texts.missing(count));
      int[] followers = IntStream.range(0, users * FOLLOWS).map(i -> i / FOLLOWS).toArray();
      follows =
          Graph.of(
              users,
              followers,
              Arrays.stream(followers).map(u -> popular(topic(u), users)).toArray());
    }

    private int topic(int user) {
      double draw = random.nextDouble();
      return draw < MAIN_TOPIC
          ? user % topics
          : draw < MAIN_TOPIC + SIDE_TOPIC ? side[user] : random.nextInt(topics);
    }

    /** One of the numbers below {@code count} that have a topic, the lower the likelier. */
    private int popular(int topic, int count) {
      int size = Math.ceilDiv(count - topic, topics);
      return topic + topics * (int) (size * Math.pow(random.nextDouble(), 2.5));
    }

    private String text(int topic, int aside) {
      int size = THEMES.getFirst().size();
      return IntStream.range(0, WORDS)
          .mapToObj(i -> word(i < WORDS - 2 ? topic : aside, random.nextInt(size)))
          .distinct()
          .collect(Collectors.joining(" "));
    }

    Interactions reposts(int count) {
      Ints.Builder user = new Ints.Builder();
      Ints.Builder post = new Ints.Builder();
      Doubles.Builder time = new Doubles.Builder();
      LongOpenHashSet seen = new LongOpenHashSet(count);
      for (long tries = 0; user.size() < count && tries < 4L * count; tries++) {
        int reader = (int) (users * Math.pow(random.nextDouble(), 1.4));
        int chosen = choose(reader);
        double when = posts.time().get(chosen) - MEAN_DELAY * Math.log(1 - random.nextDouble());
        if (reader % NEWCOMERS != NEWCOMERS - 1
            && when < START + SPAN
            && posts.user().get(chosen) != reader
            && seen.add((long) reader << 32 | chosen)) {
          user.add(reader);
          post.add(chosen);
          time.add(Math.rint(when));
        }
      }
      Ints chosen = post.build();
      return Interactions.reposts(
          user.build(), chosen, posts.user().select(chosen.toArray()), time.build());
    }

    private int choose(int reader) {
      if (follows.degree(reader) > 0 && random.nextDouble() < FROM_FOLLOWEES) {
        int edge = random.nextInt(follows.start(reader), follows.end(reader));
        IntArrayList own = written.get(follows.target(edge));
        if (!own.isEmpty()) {
          return own.getInt(random.nextInt(own.size()));
        }
      }
      return popular(topic(reader), posts.size());
    }
  }
}

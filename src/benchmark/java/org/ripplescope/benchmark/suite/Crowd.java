package org.ripplescope.benchmark.suite;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;

/**
 * A microblog in the making, in time linear in its size. Users form communities in which low
 * numbers are popular, and posts spread along follows. No method was tuned on it.
 */
final class Crowd {
  private static final int COMMUNITY = 500;
  private static final double OWN_COMMUNITY = 0.8;
  private static final double START = 1_704_067_200; // 2024-01-01
  private static final double SPAN = 120 * Clock.DAY;
  private static final double MEAN_DELAY = 4 * 3600;

  /**
   * How much there is of everything.
   *
   * @param active how many of the posts draw interactions
   * @param words the mean length of a post; 0 for no text
   */
  record Counts(int users, int follows, int posts, int active, int interactions, int words) {
    Counts times(int factor) {
      return new Counts(
          users * factor,
          follows * factor,
          posts * factor,
          active * factor,
          interactions * factor,
          words);
    }
  }

  final UniformRandomProvider random;
  private final Kind kind;
  private final Texts.Builder userIds = new Texts.Builder();
  private final Texts.Builder names = new Texts.Builder();
  private final Ints.Builder authors = new Ints.Builder();
  private final Doubles.Builder posted = new Doubles.Builder();
  private final Texts.Builder texts = new Texts.Builder();
  private final Ints.Builder actors = new Ints.Builder();
  private final Ints.Builder actedOn = new Ints.Builder();
  private final Ints.Builder parents = new Ints.Builder();
  private final Doubles.Builder acted = new Doubles.Builder();
  private final Texts.Builder comments = new Texts.Builder();
  private final Ints.Builder followers = new Ints.Builder();
  private final Ints.Builder followees = new Ints.Builder();
  private final LongOpenHashSet pairs = new LongOpenHashSet();

  private Crowd(Kind kind, UniformRandomProvider random) {
    this.kind = kind;
    this.random = random;
  }

  /** A new one, whose interactions are all of one kind. */
  static Crowd of(Counts counts, Kind kind, UniformRandomProvider random) {
    Crowd crowd = new Crowd(kind, random);
    crowd.populate(counts);
    return crowd;
  }

  /** One that starts with the users, posts and reposts of a dataset. */
  static Crowd from(Dataset dataset, UniformRandomProvider random) {
    Crowd crowd = new Crowd(Kind.REPOST, random);
    dataset.users().id().stream().forEach(crowd.userIds::add);
    dataset.users().name().stream().forEach(crowd.names::add);
    Posts posts = dataset.posts();
    for (int post = 0; post < posts.size(); post++) {
      crowd.post(posts.user().get(post), posts.time().get(post), posts.text().get(post));
    }
    Interactions acts = dataset.interactions();
    for (int row = 0; row < acts.size(); row++) {
      crowd.act(
          acts.user().get(row),
          acts.post().get(row),
          acts.parentUser().get(row),
          acts.time().get(row));
    }
    return crowd;
  }

  private void populate(Counts counts) {
    int users = counts.users();
    int communities = Math.max(8, users / COMMUNITY);
    while (users() < users) {
      join();
    }
    while (followers.size() < counts.follows()) {
      int follower = random.nextInt(users);
      follow(follower, near(follower, communities));
    }
    Graph audience = Graph.of(users, followees.build().toArray(), followers.build().toArray());
    // Sizes of cascades have a heavy tail, and add up to the count asked for.
    double[] weights = random.doubles(counts.active()).map(u -> Math.pow(u + 1e-3, -0.6)).toArray();
    int[] sizes = new int[counts.active()];
    double total = Arrays.stream(weights).sum();
    double sum = 0;
    for (int post = 0, given = 0; post < sizes.length; given += sizes[post++]) {
      sum += weights[post];
      sizes[post] = (int) Math.round(counts.interactions() * sum / total) - given;
    }
    for (int post = 0; post < counts.posts(); post++) {
      boolean active = post < sizes.length;
      int author = active ? near(random.nextInt(users), communities) : random.nextInt(users);
      String text =
          counts.words() == 0 ? "" : Prose.post(author % communities, counts.words(), random);
      post(author, anyTime(), text);
      if (active && sizes[post] > 0) {
        spread(post, Math.min(sizes[post], users / 2), audience, communities);
      }
    }
  }

  /** Mostly somebody of the user's own community, and the more popular the likelier. */
  private int near(int user, int communities) {
    if (random.nextDouble() >= OWN_COMMUNITY) {
      return popular(users());
    }
    int community = user % communities;
    return community + communities * popular(Math.ceilDiv(users() - community, communities));
  }

  private void spread(int post, int size, Graph audience, int communities) {
    IntArrayList members = IntArrayList.of(authors.get(post));
    IntOpenHashSet seen = new IntOpenHashSet(members);
    double time = posted.get(post);
    while (members.size() <= size) {
      int parent = members.getInt(kind == Kind.COMMENT ? 0 : popular(members.size()));
      int user =
          audience.degree(parent) > 0 && random.nextDouble() < OWN_COMMUNITY
              ? audience.target(random.nextInt(audience.start(parent), audience.end(parent)))
              : near(parent, communities);
      if (seen.add(user)) {
        members.add(user);
        time += delay() * members.size() / size / Math.sqrt(size);
        act(user, post, parent, Math.ceil(time));
      }
    }
  }

  /** A number below {@code count}, the lower the likelier. */
  int popular(int count) {
    double draw = random.nextDouble();
    return (int) (count * draw * draw * draw);
  }

  double anyTime() {
    return Math.rint(START + SPAN * random.nextDouble());
  }

  double delay() {
    return Math.ceil(-MEAN_DELAY * Math.log(1 - random.nextDouble()));
  }

  int users() {
    return userIds.size();
  }

  int posts() {
    return authors.size();
  }

  int author(int post) {
    return authors.get(post);
  }

  double time(int post) {
    return posted.get(post);
  }

  static String id(int user) {
    return Long.toString(6_100_000_000L + 7919L * user);
  }

  /** Adds a user and returns their number. */
  int join() {
    int user = users();
    userIds.add(id(user));
    names.add("用户" + Integer.toString(user, 36));
    return user;
  }

  /** Adds a post and returns its number. */
  int post(int author, double time, String text) {
    authors.add(author);
    posted.add(time);
    texts.add(text);
    return posts() - 1;
  }

  void act(int user, int post, int parent, double time) {
    actors.add(user);
    actedOn.add(post);
    parents.add(parent);
    acted.add(time);
    comments.add(kind == Kind.COMMENT ? Prose.comment(random) : "");
  }

  void follow(int follower, int followee) {
    if (follower != followee && pairs.add((long) follower << 32 | followee)) {
      followers.add(follower);
      followees.add(followee);
    }
  }

  /** Posts are positive or negative; comments have text and no label. */
  Dataset dataset() {
    int posts = posts();
    int rows = actors.size();
    return new Dataset(
        new Users(userIds.build(), names.build(), Extras.NONE),
        new Posts(
            posts,
            Texts.generate(posts, post -> "p" + post),
            authors.build(),
            posted.build(),
            texts.build(),
            Ints.generate(
                posts, post -> (post % 2 == 0 ? Sentiment.POSITIVE : Sentiment.NEGATIVE).ordinal()),
            Texts.missing(posts),
            Ints.missing(posts),
            Extras.NONE),
        new Interactions(
            Texts.missing(rows),
            actors.build(),
            actedOn.build(),
            parents.build(),
            acted.build(),
            kind == Kind.REPOST ? Ints.missing(rows) : Ints.generate(rows, _ -> kind.ordinal()),
            Doubles.missing(rows),
            comments.build(),
            Ints.missing(rows),
            Extras.NONE),
        Follows.of(followers.build(), followees.build()),
        Tokens.NONE,
        Clock.UTC);
  }
}

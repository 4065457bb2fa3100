package org.ripplescope.synthetic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.ripplescope.analysis.cascades.views.LisFactors;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Sentiment;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * Cascades drawn from the Sent LIS model with known influences and susceptibilities.
 *
 * <p>Each user belongs to one of four circles, which are the dimensions of the vectors, and leans
 * to positive or negative posts. A few are broadcasters: they post often, are widely reposted and
 * hardly ever repost. Each event costs a pass over the users.
 */
public final class SimulatedCascades {
  private static final List<Sentiment> SENTIMENTS = List.of(Sentiment.POSITIVE, Sentiment.NEGATIVE);
  private static final List<String> CIRCLES = List.of("sport", "food", "science", "travel");
  private static final List<String> COLOURS =
      Handles.words(
          "Amber Azure Coral Cyan Ebony Gold Green Indigo Ivory Jade Lilac Olive Red Ruby Teal");
  private static final List<String> ANIMALS =
      Handles.words(
          "Bear Crane Deer Finch Fox Gecko Hare Heron Ibis Koala Lynx Moth Newt Orca Otter Owl"
              + " Panda Seal Wolf Wren");

  private static final int DIMENSIONS = CIRCLES.size();
  private static final double HOUR = 3600;
  private static final double WINDOW = 72 * HOUR;
  private static final double FIRST_POST = 1_735_689_600; // 2025-01-01
  private static final double BETWEEN_POSTS = 3 * HOUR;
  private static final double BROADCASTERS = 0.04;
  private static final double BROADCAST_POSTS = 0.6;
  private static final double HIDDEN_PARENTS = 0.3;
  private static final double OTHER_CIRCLES = 0.12;

  /** The sum of a typical user's rates to all others; with it, cascades die out by themselves. */
  private static final double TYPICAL_REACH = 0.15;

  private final int users;
  private final int broadcasters;
  private final UniformRandomProvider random;
  private final List<LisFactors> truth = new ArrayList<>();
  private final Ints.Builder reposter = new Ints.Builder();
  private final Ints.Builder reposted = new Ints.Builder();
  private final Ints.Builder parent = new Ints.Builder();
  private final Doubles.Builder time = new Doubles.Builder();
  private final Dataset dataset;

  public SimulatedCascades(int users, int posts, long seed, Progress progress) {
    this.users = users;
    broadcasters = (int) Math.ceil(BROADCASTERS * users);
    random = Streams.of(seed);
    plant();
    int[] authors = new int[posts];
    int[] sentiments = new int[posts];
    double[] times = new double[posts];
    for (int post = 0; post < posts; post++) {
      progress.update((double) post / posts);
      authors[post] = random.nextInt(random.nextDouble() < BROADCAST_POSTS ? broadcasters : users);
      sentiments[post] = SENTIMENTS.get(random.nextInt(SENTIMENTS.size())).ordinal();
      times[post] = Math.rint(FIRST_POST + BETWEEN_POSTS * (post + random.nextDouble()));
      spread(post, authors[post], sentiments[post], times[post]);
    }
    Interactions reposts =
        Interactions.reposts(reposter.build(), reposted.build(), parent.build(), time.build());
    dataset =
        new Dataset(
            users(),
            posts(authors, times, sentiments),
            reposts,
            Follows.NONE,
            Tokens.NONE,
            Clock.UTC);
  }

  /** The users' further columns hold their circle and their true L1 norms. */
  public Dataset dataset() {
    return dataset;
  }

  /** The true transmission rate, for delays in hours. */
  public double rate(int from, int to, int sentiment) {
    return truth.get(sentiment == Sentiment.POSITIVE.ordinal() ? 0 : 1).rate(from, to);
  }

  private void plant() {
    int size = users * DIMENSIONS;
    SENTIMENTS.forEach(
        _ -> truth.add(new LisFactors(DIMENSIONS, new float[size], new float[size])));
    double typical = Math.sqrt(TYPICAL_REACH * DIMENSIONS / users);
    for (int user = 0; user < users; user++) {
      boolean broadcaster = user < broadcasters;
      double influence = typical * (broadcaster ? 6 * logNormal(0.3) : logNormal(0.75));
      double susceptibility = typical * (broadcaster ? 0.01 : logNormal(0.65));
      for (LisFactors factors : truth) {
        fill(factors.influence(), user, influence * logNormal(0.35));
        fill(factors.susceptibility(), user, susceptibility * logNormal(0.35));
      }
    }
  }

  private double logNormal(double sigma) {
    return Math.exp(sigma * ZigguratSampler.NormalizedGaussian.of(random).sample());
  }

  private static void fill(float[] vectors, int user, double norm) {
    double own = norm / (1 + OTHER_CIRCLES * (DIMENSIONS - 1));
    for (int d = 0; d < DIMENSIONS; d++) {
      vectors[user * DIMENSIONS + d] = (float) (d == user % DIMENSIONS ? own : own * OTHER_CIRCLES);
    }
  }

  /** Each new member draws a delay to everybody outside, and the earliest arrival is next. */
  private void spread(int post, int author, int sentiment, double posted) {
    double[] arrival = new double[users];
    Arrays.fill(arrival, WINDOW);
    arrival[author] = 0;
    int[] source = new int[users];
    boolean[] member = new boolean[users];
    int user = author;
    while (user != Ints.MISSING) {
      member[user] = true;
      if (user != author) {
        reposter.add(user);
        reposted.add(post);
        parent.add(random.nextDouble() < HIDDEN_PARENTS ? Ints.MISSING : source[user]);
        time.add(posted + Math.ceil(arrival[user]));
      }
      int next = Ints.MISSING;
      for (int other = 0; other < users; other++) {
        if (!member[other]) {
          double hazardNeeded = -Math.log(1 - random.nextDouble());
          double delay = HOUR * Math.expm1(hazardNeeded / rate(user, other, sentiment));
          if (arrival[user] + delay < arrival[other]) {
            arrival[other] = arrival[user] + delay;
            source[other] = user;
          }
          next = arrival[other] < (next == Ints.MISSING ? WINDOW : arrival[next]) ? other : next;
        }
      }
      user = next;
    }
  }

  private Users users() {
    Map<String, Texts> columns = new LinkedHashMap<>();
    columns.put("circle", Texts.generate(users, user -> CIRCLES.get(user % DIMENSIONS)));
    for (int k = 0; k < truth.size(); k++) {
      String sentiment = Names.of(SENTIMENTS.get(k));
      columns.put("true_influence_" + sentiment, column(truth.get(k).influenceNorms()));
      columns.put("true_susceptibility_" + sentiment, column(truth.get(k).susceptibilityNorms()));
    }
    Texts ids = Texts.generate(users, user -> String.format(Locale.ROOT, "sim%03d", user + 1));
    return new Users(ids, Texts.generate(users, SimulatedCascades::name), new Extras(columns));
  }

  private static Texts column(double[] norms) {
    return Texts.generate(norms.length, user -> String.format(Locale.ROOT, "%.6f", norms[user]));
  }

  private static String name(int user) {
    String colour = COLOURS.get((user + user / 60) % COLOURS.size());
    String name = "Sim " + colour + " " + ANIMALS.get(user % ANIMALS.size());
    int round = user / (COLOURS.size() * ANIMALS.size());
    return round == 0 ? name : name + " " + (round + 1);
  }

  private static Posts posts(int[] authors, double[] times, int[] sentiments) {
    int count = authors.length;
    Texts texts =
        Texts.generate(
            count,
            post ->
                "A simulated %s post about %s."
                    .formatted(
                        Names.of(Sentiment.values()[sentiments[post]]),
                        CIRCLES.get(authors[post] % DIMENSIONS)));
    return Posts.written(
            Texts.generate(count, post -> String.format(Locale.ROOT, "post%04d", post + 1)),
            Ints.of(authors),
            Doubles.of(times),
            texts,
            Texts.missing(count))
        .withSentiment(Ints.of(sentiments));
  }
}

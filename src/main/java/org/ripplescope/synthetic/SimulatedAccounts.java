package org.ripplescope.synthetic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.math.Streams;

/**
 * Two invented networks of partly the same people. A person has friends, a few spells of activity,
 * favourite words, a home town and a handle, and each network shows a noisy part of them.
 *
 * @param a with ids in an order that says nothing about {@code b}
 * @param anchors the true pairs that count as known
 * @param test all the other true pairs
 */
public record SimulatedAccounts(Dataset a, Dataset b, Reference anchors, Reference test) {
  /** 2024-01-01. */
  private static final double START = 1_704_067_200;

  private static final int DAYS = 450;
  private static final int COMMUNITY = 40;
  private static final int SPELLS = 3;
  private static final int FAVOURITES = 6;
  private static final int WORDS_A_POST = 5;
  private static final List<String> WORDS =
      List.of(
          """
          album apple archive badminton bakery balcony bamboo banjo basil beach bicycle biology \
          bonsai bridge budget cactus camera camping canal candle canoe carpet cartoon castle cello \
          ceramics cheese chess cinema circus climbing coffee comet comics concert coral cricket \
          crossword curry dance desert diving drums dumplings eclipse election embroidery espresso \
          falcon fencing ferry festival fishing flute football forest fossil gallery garden geology \
          ginger glacier golf guitar harbour harvest hiking history hockey honey island jazz judo \
          kayak kitten knitting lantern laptop lecture lemon library lighthouse mango marathon market \
          meadow meteor mosaic mountain museum mushroom noodles novel ocean olive opera orchard \
          orchid origami painting parrot pasta pepper physics piano picnic pizza podcast poetry \
          pottery puppy puzzle radio railway recipe river robot rocket rowing rugby sailing salad \
          sculpture skating sketch skiing snow soup stadium startup storm subway sunrise surfing \
          sushi swimming tango telescope tennis theatre tofu tomato tram tulip typography valley \
          vinyl violin volcano waffle waterfall weaving whale windmill yoga"""
              .split(" "));
  private static final List<String> TOWNS =
      List.of(
          "Northport",
          "Eastfield",
          "Southbay",
          "Westhill",
          "Lakeside",
          "Oldtown",
          "Highmoor",
          "Redcliff");

  /**
   * What to simulate.
   *
   * @param people how many there are, at least 50
   * @param overlap the share of them who are in both networks
   * @param friends the mean number of a person's friends
   * @param seen the chance that a friendship shows in a network
   * @param posts the mean number of an account's posts
   * @param known the share of true pairs that become anchors
   */
  public record Settings(
      int people, double overlap, int friends, double seen, int posts, double known) {
    public static final Settings SAMPLE = new Settings(700, 0.6, 12, 0.45, 8, 0.5);
  }

  public static SimulatedAccounts of(Settings settings, long seed) {
    UniformRandomProvider random = Streams.of(seed);
    List<Person> people =
        IntStream.range(0, settings.people).mapToObj(_ -> Person.draw(random)).toList();
    List<Friendship> friendships = friendships(people, settings, random);
    List<int[]> members = new ArrayList<>();
    int[] order = ArraySampler.shuffle(random, IntStream.range(0, people.size()).toArray());
    int both = (int) Math.round(settings.overlap * order.length);
    for (int side = 0; side < 2; side++) {
      int parity = side;
      members.add(
          ArraySampler.shuffle(
              random,
              IntStream.range(0, order.length)
                  .filter(i -> i < both || i % 2 == parity)
                  .map(i -> order[i])
                  .toArray()));
    }
    Site a = new Site("a", members.getFirst(), people, random);
    Site b = new Site("b", members.getLast(), people, random);
    BiFunction<Integer, Integer, Reference> pairs =
        (from, to) ->
            AnchorTable.of(
                    Texts.generate(to - from, i -> a.id(a.row[order[from + i]])),
                    Texts.generate(to - from, i -> b.id(b.row[order[from + i]])))
                .reference();
    int known = (int) Math.round(settings.known * both);
    return new SimulatedAccounts(
        a.dataset(friendships, settings),
        b.dataset(friendships, settings),
        pairs.apply(0, known),
        pairs.apply(known, both));
  }

  /** Most friends are in one's own community, where the first members are the most sought. */
  private static List<Friendship> friendships(
      List<Person> people, Settings settings, UniformRandomProvider random) {
    List<Friendship> friendships = new ArrayList<>();
    for (int n = 0; n < people.size() * settings.friends / 2; n++) {
      int from = random.nextInt(people.size());
      int near =
          from / COMMUNITY * COMMUNITY + (int) (COMMUNITY * Math.pow(random.nextDouble(), 2));
      int to =
          random.nextDouble() < 0.75 && near < people.size() ? near : random.nextInt(people.size());
      if (to != from) {
        friendships.add(new Friendship(from, to, people.get(from).day(random)));
      }
    }
    return friendships;
  }

  private static String word(UniformRandomProvider random) {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  private record Friendship(int from, int to, double day) {}

  private record Person(String handle, int town, List<Integer> spells, List<String> favourites) {
    static Person draw(UniformRandomProvider random) {
      return new Person(
          word(random) + "_" + word(random),
          random.nextInt(TOWNS.size()),
          random.ints(SPELLS, 0, DAYS - 60).boxed().toList(),
          Stream.generate(() -> word(random)).limit(FAVOURITES).toList());
    }

    double day(UniformRandomProvider random) {
      return random.nextDouble() < 0.3
          ? random.nextDouble(DAYS - 30)
          : spells.get(random.nextInt(SPELLS)) + random.nextDouble(30);
    }

    String text(UniformRandomProvider random) {
      return Stream.generate(
              () ->
                  random.nextDouble() < 0.3
                      ? favourites.get(random.nextInt(FAVOURITES))
                      : word(random))
          .limit(WORDS_A_POST)
          .collect(Collectors.joining(" "));
    }

    /** Half of the accounts have a name that is unrelated to the handle. */
    String name(UniformRandomProvider random) {
      return (random.nextDouble() < 0.5 ? handle : word(random) + "_" + word(random))
          + random.nextInt(100);
    }
  }

  /** One network's view of its members. */
  private static final class Site {
    private final String prefix;
    private final int[] members;
    private final int[] row;
    private final List<Person> people;
    private final UniformRandomProvider random;

    Site(String prefix, int[] members, List<Person> people, UniformRandomProvider random) {
      this.prefix = prefix;
      this.members = members;
      this.people = people;
      this.random = random;
      row = Ints.missing(people.size()).toArray();
      for (int i = 0; i < members.length; i++) {
        row[members[i]] = i;
      }
    }

    String id(int account) {
      return prefix + (account + 1);
    }

    Dataset dataset(List<Friendship> friendships, Settings settings) {
      List<Friendship> shown =
          friendships.stream()
              .filter(
                  tie ->
                      row[tie.from] != Ints.MISSING
                          && row[tie.to] != Ints.MISSING
                          && random.nextDouble() < settings.seen)
              .toList();
      Interactions reposts =
          Interactions.reposts(
              Ints.generate(shown.size(), i -> row[shown.get(i).from]),
              Ints.missing(shown.size()),
              Ints.generate(shown.size(), i -> row[shown.get(i).to]),
              Doubles.generate(shown.size(), i -> time(shown.get(i).day + random.nextDouble(30))));
      Users users =
          Users.of(
              Texts.generate(members.length, this::id),
              Texts.generate(members.length, i -> person(i).name(random)));
      return new Dataset(
          users,
          posts(members.length * settings.posts),
          reposts,
          Follows.NONE,
          Tokens.NONE,
          Clock.UTC);
    }

    private Posts posts(int count) {
      Ints authors = Ints.generate(count, _ -> random.nextInt(members.length));
      return Posts.written(
          Texts.generate(count, p -> prefix + "-post" + (p + 1)),
          authors,
          Doubles.generate(count, p -> time(person(authors.get(p)).day(random))),
          Texts.generate(count, p -> person(authors.get(p)).text(random)),
          Texts.generate(
              count,
              p ->
                  random.nextDouble() < 0.7
                      ? ""
                      : TOWNS.get(
                          random.nextDouble() < 0.7
                              ? person(authors.get(p)).town
                              : random.nextInt(TOWNS.size()))));
    }

    private Person person(int account) {
      return people.get(members[account]);
    }

    private static double time(double day) {
      return Math.rint(START + day * Clock.DAY);
    }
  }
}

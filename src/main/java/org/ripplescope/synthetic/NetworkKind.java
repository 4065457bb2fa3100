package org.ripplescope.synthetic;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.graphstream.algorithm.generator.BarabasiAlbertGenerator;
import org.graphstream.algorithm.generator.GridGenerator;
import org.graphstream.algorithm.generator.RandomGenerator;
import org.graphstream.algorithm.generator.WattsStrogatzGenerator;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** The textbook networks. All their ties are mutual. */
public enum NetworkKind {
  RING,
  GRID,
  /** Erdős and Rényi's. */
  RANDOM,
  /** Watts and Strogatz's. */
  SMALL_WORLD,
  /** Barabási and Albert's. */
  PREFERENTIAL_ATTACHMENT,
  /** Random groups of equal size, with some ties between them. */
  COMMUNITIES;

  public static final Option<Integer> USERS = Option.whole("generate.option.users", 60, 4, 20_000);
  public static final Option<Integer> SIDE = Option.whole("generate.option.side", 8, 2, 140);
  public static final Option<Integer> NEIGHBOURS =
      Option.whole("generate.option.neighbours", 2, 1, 15);
  public static final Option<Double> DEGREE = Option.real("generate.option.degree", 4, 0, 30);
  public static final Option<Double> REWIRE = Option.real("generate.option.rewire", 0.1, 0, 1);
  public static final Option<Integer> LINKS = Option.whole("generate.option.links", 2, 1, 15);
  public static final Option<Integer> GROUPS = Option.whole("generate.option.groups", 4, 2, 50);
  public static final Option<Double> MIXING = Option.real("generate.option.mixing", 0.1, 0, 1);

  public Message label() {
    return Message.of("generate.network." + Names.of(this));
  }

  public List<Option<?>> options() {
    return switch (this) {
      case RING -> List.of(USERS, NEIGHBOURS);
      case GRID -> List.of(SIDE);
      case RANDOM -> List.of(USERS, DEGREE);
      case SMALL_WORLD -> List.of(USERS, NEIGHBOURS, REWIRE);
      case PREFERENTIAL_ATTACHMENT -> List.of(USERS, LINKS);
      case COMMUNITIES -> List.of(USERS, GROUPS, DEGREE, MIXING);
    };
  }

  public Generator generator() {
    return new Generator(
        Names.of(this),
        options(),
        (options, seed, _) -> {
          PlacedNetwork made = make(options, seed);
          return Generated.of(made.dataset(made.numbered(), false));
        });
  }

  /** The same options and seed give the same network. */
  public PlacedNetwork make(Options options, long seed) {
    Graph ties = ties(options, seed);
    return switch (this) {
      case RING, SMALL_WORLD -> NetworkPlaces.circle(ties);
      case GRID -> NetworkPlaces.grid(ties, options.get(SIDE));
      case RANDOM, PREFERENTIAL_ATTACHMENT -> NetworkPlaces.free(ties, 1, seed);
      case COMMUNITIES -> NetworkPlaces.free(ties, groups(options), seed);
    };
  }

  private Graph ties(Options options, long seed) {
    int users = this == GRID ? options.get(SIDE) * options.get(SIDE) : options.get(USERS);
    TieCollector ties = new TieCollector(seed);
    switch (this) {
      case RING, SMALL_WORLD -> {
        int degree = 2 * Math.min(options.get(NEIGHBOURS), (users - 1) / 2);
        double rewire = this == RING ? 0 : options.get(REWIRE);
        ties.collect(new WattsStrogatzGenerator(users, degree, rewire), Integer.MAX_VALUE);
      }
      case GRID -> ties.collect(new GridGenerator(), users);
      case RANDOM -> random(ties, users, options.get(DEGREE));
      case PREFERENTIAL_ATTACHMENT ->
          ties.collect(new BarabasiAlbertGenerator(options.get(LINKS), true), users);
      case COMMUNITIES -> communities(ties, users, options, Streams.of(seed, 1));
    }
    return ties.graph();
  }

  /** GraphStream's generator never ends below a degree of 1, so such a network is thinned. */
  private static void random(TieCollector ties, int users, double degree) {
    ties.collect(new RandomGenerator(Math.min(Math.max(1, degree), users - 1)), users, degree);
  }

  private static int groups(Options options) {
    return Math.min(options.get(GROUPS), options.get(USERS));
  }

  private static void communities(
      TieCollector ties, int users, Options options, UniformRandomProvider random) {
    int groups = groups(options);
    double between = options.get(MIXING) * options.get(DEGREE);
    for (int group = 0; group < groups; group++) {
      int size = firstOf(group + 1, groups, users) - firstOf(group, groups, users);
      random(ties, size, options.get(DEGREE) - between);
    }
    for (long left = Math.round(users * between / 2); left > 0; ) {
      int one = random.nextInt(users);
      int other = random.nextInt(users);
      if (one * groups / users != other * groups / users) {
        ties.add(one, other);
        left--;
      }
    }
  }

  /** User u is in group u × groups / users, rounded down. */
  static int firstOf(int group, int groups, int users) {
    return Math.ceilDiv(group * users, groups);
  }
}

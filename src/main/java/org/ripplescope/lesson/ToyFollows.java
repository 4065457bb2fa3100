package org.ripplescope.lesson;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Network;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A toy network of follows, on which drivers are scored by the simulator of real runs. */
final class ToyFollows {
  /** Enough for a chance that is nearly always right to two decimals. */
  private static final int WORLDS = 65_536;

  private final double[][] places;
  private final Graph relays;
  private final Simulator simulator;
  private final Map<Set<Integer>, double[]> simulated = new HashMap<>();

  /** Followers who each repost {@code source} with this chance. */
  record Fans(int source, double chance, List<Integer> followers) {}

  ToyFollows(double[][] places, Fans... all) {
    this.places = places;
    IntArrayList followers = new IntArrayList();
    IntArrayList sources = new IntArrayList();
    DoubleArrayList chances = new DoubleArrayList();
    for (Fans fans : all) {
      for (int follower : fans.followers) {
        followers.add(follower);
        sources.add(fans.source);
        chances.add(fans.chance);
      }
    }
    Graph graph =
        Graph.weighted(
            places.length, followers.toIntArray(), sources.toIntArray(), chances.toDoubleArray());
    SpreadNetwork channels = new SpreadNetwork(graph, graph, SpreadModel.INDEPENDENT_CASCADE);
    relays = channels.relays();
    simulator = new Simulator(new Goal(channels, Objective.SPREAD, null), 1);
  }

  /** Each user's chance to repost. */
  double[] chances(int... drivers) {
    return simulated.computeIfAbsent(
        Arrays.stream(drivers).boxed().collect(Collectors.toSet()),
        _ -> simulator.together(drivers, WORLDS, Progress.NONE).repostChance());
  }

  double reach(int... drivers) {
    return Arrays.stream(chances(drivers)).sum();
  }

  /** What each user would add; NaN for the drivers. */
  double[] gains(int[] drivers) {
    return IntStream.range(0, places.length)
        .mapToDouble(user -> contains(drivers, user) ? Double.NaN : gain(drivers, user))
        .toArray();
  }

  /** A user without followers adds only themselves, which needs no simulation of its own. */
  private double gain(int[] drivers, int user) {
    return relays.degree(user) == 0
        ? 1 - chances(drivers)[user]
        : reach(plus(drivers, user)) - reach(drivers);
  }

  /** Each time, the user who adds most. */
  int[] greedy(int count) {
    int[] drivers = {};
    while (drivers.length < count) {
      drivers = plus(drivers, Sorted.top(gains(drivers), places.length, 1)[0]);
    }
    return drivers;
  }

  Equation reachEquation(String meaning, int[] drivers) {
    double[] chances = chances(drivers);
    // Equal chances are gathered, or ten terms would not fit on a line.
    Map<String, List<Double>> alike =
        Arrays.stream(chances)
            .filter(chance -> chance > 0)
            .boxed()
            .collect(
                Collectors.groupingBy(Formula::decimal, LinkedHashMap::new, Collectors.toList()));
    return Equation.of(
        meaning,
        "σ(D) = ∑_v x_v",
        "σ(#) ≈ # ≈ #",
        Arrays.stream(chances).sum(),
        names(drivers),
        Notation.sum(
            alike.values().stream()
                .map(
                    same ->
                        same.size() == 1
                            ? same.getFirst()
                            : Notation.read("# × #", same.size(), same.getFirst()))));
  }

  Network drawing(int[] drivers) {
    double[] chances = chances(drivers);
    // In the order of a real run's network, so that the colours mean the same there.
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(
                Message.of("lesson.drivers.driver"),
                Message.of("lesson.drivers.reached"),
                Network.faint(Message.of("lesson.drivers.unreached"))),
            ToyDrawing.solid(Message.of("lesson.drivers.follower")));
    for (int user = 0; user < places.length; user++) {
      int group = contains(drivers, user) ? 0 : chances[user] > 0 ? 1 : 2;
      sketch.node(
          group == 1 ? ToyDrawing.valued(ToyUsers.name(user), chances[user]) : ToyUsers.name(user),
          places[user],
          chances[user],
          group);
      for (int follower : relays.successors(user).toArray()) {
        sketch.edge(user, follower, 0);
      }
    }
    return sketch.build();
  }

  static Message names(int[] drivers) {
    return Arrays.stream(drivers)
        .mapToObj(ToyUsers::name)
        .reduce((first, next) -> Message.of("lesson.list", first, next))
        .orElse(Message.of("lesson.drivers.nobody"));
  }

  private static boolean contains(int[] drivers, int user) {
    return Arrays.stream(drivers).anyMatch(driver -> driver == user);
  }

  private static int[] plus(int[] drivers, int user) {
    return IntStream.concat(Arrays.stream(drivers), IntStream.of(user)).toArray();
  }
}

package org.ripplescope.study.network;

import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntIterators;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Sorted;

/** Chooses the nodes that the picture of a large network shows. The graphs' edges are mutual. */
final class DrawnUsers {
  private static final int NODES_PER_HUB = 50;
  private static final int NODES_PER_COMMUNITY_HUB = 400;

  private DrawnUsers() {}

  /**
   * The best connected nodes, of all and of each of the largest communities, which take turns to
   * bring their best connected neighbours. Hubs alone would not do: in a network of reposts they
   * have next to no ties among themselves.
   *
   * @param community of each node, from 1; may be empty
   * @return in ascending order
   */
  static int[] aroundHubs(Graph graph, Doubles community, int most) {
    if (most >= graph.nodes()) {
      return IntStream.range(0, graph.nodes()).toArray();
    }
    int[] byDegree = Sorted.descending(IntStream.range(0, graph.nodes()), graph::degree);
    IntSet chosen =
        new IntLinkedOpenHashSet(Sorted.first(Math.ceilDiv(most, NODES_PER_HUB), byDegree));
    int[] taken = new int[Flows.SHOWN];
    for (int node : community.size() > 0 ? byDegree : new int[0]) {
      int own = (int) community.get(node) - 1;
      if (own < taken.length && taken[own]++ < most / NODES_PER_COMMUNITY_HUB) {
        chosen.add(node);
      }
    }
    List<IntIterator> turns = new ArrayList<>();
    for (int hub : chosen.toIntArray()) {
      turns.add(IntIterators.wrap(Sorted.descending(graph.successors(hub), graph::degree)));
    }
    while (!turns.isEmpty() && chosen.size() < most) {
      turns.removeIf(neighbours -> chosen.size() < most && !bring(neighbours, chosen));
    }
    for (int i = 0; chosen.size() < most; i++) {
      chosen.add(byDegree[i]);
    }
    return chosen.intStream().sorted().toArray();
  }

  /** All within so many steps: the nearest first, and among the equally near the best connected. */
  static int[] near(Graph graph, int[] centres, int steps) {
    IntSet found = new IntLinkedOpenHashSet(centres);
    int[] front = centres;
    for (int step = 0; step < steps; step++) {
      IntStream next =
          Arrays.stream(front).flatMap(graph::successors).filter(node -> !found.contains(node));
      front = Sorted.descending(next.sorted().distinct(), graph::degree);
      Arrays.stream(front).forEach(found::add);
    }
    return found.toIntArray();
  }

  /** Adds the next that is new, and says whether there was one. */
  private static boolean bring(IntIterator neighbours, IntSet chosen) {
    while (neighbours.hasNext()) {
      if (chosen.add(neighbours.nextInt())) {
        return true;
      }
    }
    return false;
  }
}

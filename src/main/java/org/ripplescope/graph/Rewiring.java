package org.ripplescope.graph;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * Random graphs in which every node keeps its in- and out-degree, by swapping the ends of pairs of
 * edges (Maslov and Sneppen, 2002). A swap that would make a loop or a repeat is left out.
 */
public final class Rewiring {
  /** Small graphs are often dense, where most swaps fail, and so get more of them. */
  private static final int FEWEST_TRIES = 20_000;

  private static final int TRIES_PER_EDGE = 2;

  private Rewiring() {}

  /**
   * One such graph, without weights.
   *
   * @param mutual whether every edge has one that leads back, and is to keep it
   */
  public static Graph of(Graph graph, boolean mutual, long seed, Progress progress) {
    int edges = graph.edges() / (mutual ? 2 : 1);
    int[] source = new int[edges];
    int[] target = new int[edges];
    LongOpenHashSet present = new LongOpenHashSet(edges, 0.5f);
    for (int node = 0, kept = 0; node < graph.nodes(); node++) {
      for (int edge = graph.start(node); edge < graph.end(node); edge++) {
        if (!mutual || node < graph.target(edge)) {
          source[kept] = node;
          target[kept++] = graph.target(edge);
          present.add(key(node, graph.target(edge), mutual));
        }
      }
    }
    UniformRandomProvider random = Streams.of(seed);
    long tries = edges < 2 ? 0 : Math.max(FEWEST_TRIES, (long) TRIES_PER_EDGE * edges);
    for (long done = 0; done < tries; done++) {
      if (done % 65_536 == 0) {
        progress.checkCancelled();
      }
      int other = random.nextInt(edges);
      if (mutual && random.nextBoolean()) {
        int end = source[other];
        source[other] = target[other];
        target[other] = end;
      }
      swap(source, target, (int) (done % edges), other, present, mutual);
    }
    Graph rewired = Graph.of(graph.nodes(), source, target);
    return mutual ? rewired.undirected() : rewired;
  }

  private static void swap(
      int[] source, int[] target, int one, int other, LongOpenHashSet present, boolean mutual) {
    long first = key(source[one], target[other], mutual);
    long second = key(source[other], target[one], mutual);
    if (source[one] == target[other]
        || source[other] == target[one]
        || present.contains(second)
        || !present.add(first)) {
      return;
    }
    present.add(second);
    present.remove(key(source[one], target[one], mutual));
    present.remove(key(source[other], target[other], mutual));
    int end = target[one];
    target[one] = target[other];
    target[other] = end;
  }

  private static long key(int source, int target, boolean mutual) {
    return mutual
        ? (long) Math.min(source, target) << 32 | Math.max(source, target)
        : (long) source << 32 | target;
  }
}

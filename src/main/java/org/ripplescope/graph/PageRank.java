package org.ripplescope.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.task.Progress;

/**
 * Weighted PageRank (Brin and Page, 1998). A walker takes an edge in proportion to its weight, or
 * jumps to a uniform node, as it always does from a node that no weight leaves.
 */
public final class PageRank {
  /** The chance that the walker takes an edge rather than jumps. */
  public static final double DAMPING = 0.85;

  private PageRank() {}

  /** Scores that add up to 1. Score flows along the edges, so from follower to followee. */
  public static double[] of(Graph graph, Progress progress) {
    double[] strength = IntStream.range(0, graph.nodes()).mapToDouble(graph::strength).toArray();
    Graph steps =
        graph.reweighted(
            (node, edge) -> strength[node] > 0 ? DAMPING * graph.weight(edge) / strength[node] : 0);
    double[] jump = new double[graph.nodes()];
    Arrays.fill(jump, (1 - DAMPING) / graph.nodes());
    // What leaks at dead ends would come back uniformly, which only scales the solution.
    double[] score = RandomWalk.settle(steps, jump, progress);
    double total = Arrays.stream(score).sum();
    return Arrays.stream(score).map(value -> value / total).toArray();
  }
}

package org.ripplescope.graph;

import java.util.Arrays;
import org.ripplescope.task.Progress;

/**
 * Betweenness: over all ordered pairs of other nodes, the share of their shortest directed paths
 * that pass through a node. Weights are not lengths, and nothing is scaled.
 *
 * <p>The graph is first made smaller by exact {@link Reduction}s. If searching from all its nodes,
 * in O(nm), is beyond the budget, the sources are sampled, and the sum is that of Horvitz and
 * Thompson.
 */
public final class Betweenness {
  /** A component up to this size is searched from all its nodes, since that costs little. */
  private static final int SMALL = 256;

  private Betweenness() {}

  /**
   * Exact values, or estimates.
   *
   * @param budget the most work, in visits of an edge; or {@link Estimates#EXACT}
   */
  public static Estimates of(Graph graph, double budget, long seed, Progress progress) {
    Reduction reduced = Reduction.of(graph);
    Graph small = reduced.graph();
    double[] size = new double[small.nodes()];
    for (int node = 0; node < size.length; node++) {
      if (small.degree(node) > 0) {
        size[node] =
            reduced.part()[node] <= SMALL ? Double.POSITIVE_INFINITY : reduced.sources()[node];
      }
    }
    int width = 2 * small.nodes() + 2;
    BatchSearch search = new BrandesSearch(reduced);
    SourceSample sample = search.affordable(small, size, width, budget, seed, progress);
    double[] sums = search.sum(sample, width, () -> new BrandesSearch(reduced), progress);
    double[] value = reduced.known().clone();
    double[] error = new double[value.length];
    double[] least =
        sample.isWhole()
            ? new double[size.length]
            : nearVariance(reduced, size, sample.rate(), sums[width - 2] / sums[width - 1]);
    for (int node = 0; node < small.nodes(); node++) {
      value[reduced.origin()[node]] += sums[2 * node];
      error[reduced.origin()[node]] += Math.max(least[node], sums[2 * node + 1]);
    }
    Arrays.setAll(error, node -> Math.sqrt(error[node]));
    return new Estimates(value, error, sample.isWhole() ? 0 : sample.nodes().length);
  }

  /**
   * A sample that misses the few sources next to a node looks surer than it is. So the variance is
   * at least what those would give if each spread its paths evenly over its edges.
   */
  private static double[] nearVariance(
      Reduction reduced, double[] size, double rate, double squaredReach) {
    Graph graph = reduced.graph();
    double[] variance = new double[size.length];
    for (int source = 0; source < size.length && squaredReach > 0; source++) {
      double odds = 1 / Math.min(1, rate * size[source]) - 1;
      double share = reduced.sources()[source] / graph.degree(source);
      for (int edge = graph.start(source); edge < graph.end(source); edge++) {
        if (graph.degree(graph.target(edge)) > 0) {
          variance[graph.target(edge)] += odds * share * share * squaredReach;
        }
      }
    }
    return variance;
  }
}

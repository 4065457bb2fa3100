package org.ripplescope.graph;
import org.ripplescope.task.Progress;
import java.util.Arrays;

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
    int width = 2 * small.nodes();
    BatchSearch search = new BrandesSearch(reduced);
    SourceSample sample = search.affordable(small, size, width, budget, seed, progress);
    double[] sums = search.sum(sample, width, () -> new BrandesSearch(reduced), progress);
    double[] value = reduced.known().clone();
    double[] error = new double[value.length];
    for (int node = 0; node < small.nodes(); node++) {
      value[reduced.origin()[node]] += sums[2 * node];
      error[reduced.origin()[node]] += sums[2 * node + 1];
    }
    Arrays.setAll(error, node -> Math.sqrt(error[node]));
    return new Estimates(value, error, sample.isWhole() ? 0 : sample.nodes().length);
  }
}

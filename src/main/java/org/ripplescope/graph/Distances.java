package org.ripplescope.graph;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.rng.sampling.ArraySampler;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Progress;

/**
 * The lengths of the shortest directed paths, in edges.
 *
 * @param closeness harmonic: the mean over all other nodes of 1 over their distance to the node
 * @param pairs for each batch of sources, the pairs that a path joins; sampled batches are alike
 *     and independent
 * @param lengths the total distance of those pairs
 * @param longest the diameter, or a lower bound where sources are sampled
 */
public record Distances(Estimates closeness, double[] pairs, double[] lengths, int longest) {
  /**
   * Exact values, or estimates.
   *
   * @param mutual the graph made undirected
   * @param budget the most work, in visits of an edge; or {@link Estimates#EXACT}
   */
  public static Distances of(
      Graph graph, Graph mutual, double budget, long seed, Progress progress) {
    int nodes = graph.nodes();
    int[] order = Components.of(mutual).order();
    Graph near = graph.unweighted().among(order);
    double[] size = new double[nodes];
    Arrays.setAll(size, node -> Math.min(1, near.degree(node)));
    Search.Totals totals = new Search.Totals(Math.ceilDiv(nodes, Long.SIZE));
    BatchSearch search = new Search(near, totals);
    SourceSample sample = search.affordable(near, size, 2 * nodes, budget, seed, progress);
    if (!sample.isWhole()) {
      ArraySampler.shuffle(Streams.of(seed, 1), sample.nodes());
    }
    double[] sums = search.sum(sample, 2 * nodes, () -> new Search(near, totals), progress);
    double chance = sample.chance().length == 0 ? 1 : sample.chance()[0];
    int drawn = sample.nodes().length;
    double scale = 1 / chance / Math.max(1, nodes - 1);
    double[] value = new double[nodes];
    double[] error = new double[nodes];
    for (int node = 0; node < nodes; node++) {
      double sum = sums[2 * node];
      double squares = Math.max(0, sums[2 * node + 1] - sum * sum / Math.max(1, drawn));
      value[order[node]] = scale * sum;
      error[order[node]] = scale * Math.sqrt((1 - chance) * squares);
    }
    int batches = search.batches(sample);
    return new Distances(
        new Estimates(value, error, sample.isWhole() ? 0 : drawn),
        Arrays.copyOf(totals.pairs, batches),
        Arrays.copyOf(totals.lengths, batches),
        totals.longest.get());
  }

  /** The mean over the pairs that a path joins. */
  public double mean() {
    return Arrays.stream(lengths).sum() / Arrays.stream(pairs).sum();
  }

  /** Searches from 64 sources at once, with a bit for each (Then et al., 2014). */
  private static final class Search implements BatchSearch {
    private record Totals(double[] pairs, double[] lengths, AtomicInteger longest) {
      Totals(int batches) {
        this(new double[batches], new double[batches], new AtomicInteger());
      }
    }

    private final Graph graph;
    private final Totals totals;
    private final long[] seen;
    private final long[] fresh;
    private final long[] frontBits;
    private final int[] front;
    private final int[] next;
    private final int[] visited;
    private int found;
    private int visits;

    Search(Graph graph, Totals totals) {
      this.graph = graph;
      this.totals = totals;
      seen = new long[graph.nodes()];
      fresh = new long[graph.nodes()];
      frontBits = new long[graph.nodes()];
      front = new int[graph.nodes()];
      next = new int[graph.nodes() + 1];
      visited = new int[graph.nodes() + 1];
    }

    @Override
    public int lanes() {
      return Long.SIZE;
    }

    @Override
    public long bytes() {
      return 36L * graph.nodes();
    }

    @Override
    public long run(SourceSample sample, int batch, double[] sums) {
      found = Math.min(Long.SIZE, sample.nodes().length - batch * Long.SIZE);
      for (int lane = 0; lane < found; lane++) {
        next[lane] = sample.nodes()[batch * Long.SIZE + lane];
        fresh[next[lane]] = 1L << lane;
      }
      long work = 0;
      double pairs = 0;
      double lengths = 0;
      int distance = 0;
      for (; found > 0; distance++) {
        int size = found;
        double reached = arrive(distance == 0 ? 0 : 1.0 / distance, sums);
        pairs += distance == 0 ? 0 : reached;
        lengths += distance * reached;
        for (int i = 0; i < size; i++) {
          work += 4 + send(front[i], frontBits[i]);
        }
      }
      totals.pairs[batch] = pairs;
      totals.lengths[batch] = lengths;
      totals.longest.accumulateAndGet(distance - 1, Math::max);
      for (; visits > 0; visits--) {
        seen[visited[visits - 1]] = 0;
      }
      return work;
    }

    /** Makes the nodes that were found the front, and gives the number of new pairs. */
    private double arrive(double nearness, double[] sums) {
      double reached = 0;
      for (int i = 0; i < found; i++) {
        int node = next[i];
        long sources = fresh[node];
        visited[visits] = node;
        visits += isZero(seen[node]);
        seen[node] |= sources;
        fresh[node] = 0;
        front[i] = node;
        frontBits[i] = sources;
        int count = Long.bitCount(sources);
        reached += count;
        sums[2 * node] += count * nearness;
        sums[2 * node + 1] += count * nearness * nearness;
      }
      found = 0;
      return reached;
    }

    /** Without branches, which no processor could predict here. */
    private int send(int node, long sources) {
      int count = found;
      for (int edge = graph.start(node), end = graph.end(node); edge < end; edge++) {
        int other = graph.target(edge);
        long before = fresh[other];
        long after = before | (sources & ~seen[other]);
        fresh[other] = after;
        next[count] = other;
        count += isZero(before) - isZero(after);
      }
      found = count;
      return graph.degree(node);
    }

    private static int isZero(long bits) {
      return (int) (~(bits | -bits) >>> 63);
    }
  }
}

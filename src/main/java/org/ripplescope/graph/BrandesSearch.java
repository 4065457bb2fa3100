package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * Brandes's algorithm (2001) for eight sources at once. A node's eight numbers lie side by side,
 * and an edge carries all of them without asking which are due: outward, a number that is not due
 * arrives where it is never read, and on the way back it is still zero.
 *
 * <p>The sums are, for each node, its betweenness and then the variance of that. The last two give
 * the mean square of the targets that a sampled source reaches, as a fraction.
 */
final class BrandesSearch implements BatchSearch {
  private static final int LANES = 8;

  /** Handling a node at a step costs about as much as this many edges. */
  private static final int NODE_WORK = 8;

  private final Reduction reduced;
  private final Graph graph;

  /** A bit for each source that has reached the node, and for each that reaches it at this step. */
  private final int[] seen;

  private final int[] fresh;

  /** The number of shortest paths from each source. */
  private final double[] paths;

  /** Outward, the paths that arrive; on the way back, the targets for each path to the node. */
  private final double[] carried;

  /** The nodes of every step, each with the sources that reached it then. */
  private final int[] nodes;

  private final byte[] reachedBy;
  private final IntArrayList steps = new IntArrayList();
  private final double[] weight = new double[LANES];
  private final double[] unsure = new double[LANES];
  private final double[] beyond = new double[LANES];
  private int entries;

  BrandesSearch(Reduction reduced) {
    this.reduced = reduced;
    graph = reduced.graph();
    seen = new int[graph.nodes()];
    fresh = new int[graph.nodes()];
    paths = new double[LANES * graph.nodes()];
    carried = new double[paths.length];
    nodes = new int[paths.length];
    reachedBy = new byte[paths.length];
  }

  @Override
  public int lanes() {
    return LANES;
  }

  @Override
  public long bytes() {
    return 22L * paths.length;
  }

  @Override
  public long run(SourceSample sample, int batch, double[] sums) {
    int count = Math.min(LANES, sample.nodes().length - batch * LANES);
    entries = 0;
    for (int lane = 0; lane < count; lane++) {
      int source = sample.nodes()[batch * LANES + lane];
      double chance = sample.chance()[batch * LANES + lane];
      weight[lane] = reduced.sources()[source] / chance;
      unsure[lane] = 1 - chance;
      fresh[source] = 1 << lane;
      carried[LANES * source + lane] = 1;
      nodes[entries++] = source;
    }
    long work = outward();
    clear(carried);
    for (int step = steps.size() - 2; step > 0; step--) {
      collect(steps.getInt(step), steps.getInt(step + 1), sums);
      publish(steps.getInt(step), steps.getInt(step + 1));
    }
    for (int lane = 0; lane < count; lane++) {
      int source = nodes[lane];
      gather(source);
      sums[2 * graph.nodes()] += unsure[lane] * beyond[lane] * beyond[lane];
      sums[2 * graph.nodes() + 1] += unsure[lane];
      // The paths of all the others that a source stands for pass through it.
      double others = reduced.throughEnds() ? 1 - 1 / reduced.sources()[source] : 0;
      double through = weight[lane] * others * beyond[lane];
      sums[2 * source] += through;
      sums[2 * source + 1] += unsure[lane] * through * through;
    }
    clear(carried);
    clear(paths);
    for (int entry = 0; entry < entries; entry++) {
      seen[nodes[entry]] = 0;
    }
    return work;
  }

  private long outward() {
    long work = 0;
    steps.clear();
    steps.add(0);
    for (int from = 0, to = entries; from < to; from = to, to = entries) {
      steps.add(to);
      for (int entry = from; entry < to; entry++) {
        arrive(entry);
      }
      for (int entry = from; entry < to; entry++) {
        work += NODE_WORK + send(nodes[entry], reachedBy[entry] & 0xff);
      }
    }
    return work;
  }

  private void arrive(int entry) {
    int node = nodes[entry];
    int sources = fresh[node];
    fresh[node] = 0;
    seen[node] |= sources;
    reachedBy[entry] = (byte) sources;
    copy(carried, paths, node, sources);
  }

  private int send(int node, int sources) {
    double[] to = carried;
    int at = LANES * node;
    double p0 = paths[at];
    double p1 = paths[at + 1];
    double p2 = paths[at + 2];
    double p3 = paths[at + 3];
    double p4 = paths[at + 4];
    double p5 = paths[at + 5];
    double p6 = paths[at + 6];
    double p7 = paths[at + 7];
    for (int edge = graph.start(node), end = graph.end(node); edge < end; edge++) {
      int next = graph.target(edge);
      int first = sources & ~seen[next];
      if (first != 0) {
        if (fresh[next] == 0) {
          nodes[entries++] = next;
        }
        fresh[next] |= first;
        int there = LANES * next;
        to[there + 7] += p7;
        to[there] += p0;
        to[there + 1] += p1;
        to[there + 2] += p2;
        to[there + 3] += p3;
        to[there + 4] += p4;
        to[there + 5] += p5;
        to[there + 6] += p6;
      }
    }
    return graph.degree(node);
  }

  private void collect(int from, int to, double[] sums) {
    for (int entry = from; entry < to; entry++) {
      gather(nodes[entry]);
      credit(nodes[entry], reachedBy[entry] & 0xff, sums);
    }
  }

  /** Leaves what the node will carry in place of its paths, until its whole step is done. */
  private void credit(int node, int sources, double[] sums) {
    double targets = reduced.targets()[node];
    double own = reduced.throughEnds() ? targets - 1 : 0;
    double sum = 0;
    double variance = 0;
    for (int left = sources; left != 0; left &= left - 1) {
      int lane = Integer.numberOfTrailingZeros(left);
      double count = paths[LANES * node + lane];
      double through = weight[lane] * (count * beyond[lane] + own);
      sum += through;
      variance += unsure[lane] * through * through;
      paths[LANES * node + lane] = targets / count + beyond[lane];
    }
    sums[2 * node] += sum;
    sums[2 * node + 1] += variance;
  }

  private void publish(int from, int to) {
    for (int entry = from; entry < to; entry++) {
      copy(paths, carried, nodes[entry], reachedBy[entry] & 0xff);
    }
  }

  private void gather(int node) {
    double[] from = carried;
    double s0 = 0;
    double s1 = 0;
    double s2 = 0;
    double s3 = 0;
    double s4 = 0;
    double s5 = 0;
    double s6 = 0;
    double s7 = 0;
    for (int edge = graph.start(node), end = graph.end(node); edge < end; edge++) {
      int there = LANES * graph.target(edge);
      s7 += from[there + 7];
      s0 += from[there];
      s1 += from[there + 1];
      s2 += from[there + 2];
      s3 += from[there + 3];
      s4 += from[there + 4];
      s5 += from[there + 5];
      s6 += from[there + 6];
    }
    beyond[0] = s0;
    beyond[1] = s1;
    beyond[2] = s2;
    beyond[3] = s3;
    beyond[4] = s4;
    beyond[5] = s5;
    beyond[6] = s6;
    beyond[7] = s7;
  }

  private static void copy(double[] from, double[] to, int node, int sources) {
    for (int left = sources; left != 0; left &= left - 1) {
      int at = LANES * node + Integer.numberOfTrailingZeros(left);
      to[at] = from[at];
    }
  }

  private void clear(double[] numbers) {
    if (entries > graph.nodes() / 4) {
      Arrays.fill(numbers, 0);
      return;
    }
    for (int entry = 0; entry < entries; entry++) {
      Arrays.fill(numbers, LANES * nodes[entry], LANES * (nodes[entry] + 1), 0);
    }
  }
}

package org.ripplescope.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.task.Parallel;

/**
 * An immutable directed graph in compressed rows, without loops or repeated edges. The edges that
 * leave a node are numbered from {@link #start} up to {@link #end}, in the order of their targets.
 */
public final class Graph {
  /** Gives an edge its weight. */
  public interface Weigher {
    double weight(int source, int edge);
  }

  private static final int BLOCK = 4096;

  private final int[] first;
  private final int[] targets;
  private final double @Nullable [] weights;

  private Graph(int[] first, int[] targets, double @Nullable [] weights) {
    this.first = first;
    this.targets = targets;
    this.weights = weights;
  }

  /** Every edge weighs 1. Loops are dropped, and a repeated pair counts once. */
  public static Graph of(int nodes, int[] source, int[] target) {
    Graph graph = grouped(nodes, source, target, null);
    Parallel.forRanges(
        nodes,
        BLOCK,
        (from, to) -> {
          for (int node = from; node < to; node++) {
            Arrays.sort(graph.targets, graph.start(node), graph.end(node));
          }
        });
    return graph.simplified();
  }

  /** Loops are dropped, and the weights of a repeated pair are added up. */
  public static Graph weighted(int nodes, int[] source, int[] target, double[] weight) {
    return grouped(nodes, target, source, weight).transpose().simplified();
  }

  public int nodes() {
    return first.length - 1;
  }

  public int edges() {
    return targets.length;
  }

  public int start(int node) {
    return first[node];
  }

  public int end(int node) {
    return first[node + 1];
  }

  /** How many edges leave the node. */
  public int degree(int node) {
    return first[node + 1] - first[node];
  }

  /** The total weight of the edges that leave the node. */
  public double strength(int node) {
    return weights == null ? degree(node) : Arrays.stream(weights, start(node), end(node)).sum();
  }

  public int target(int edge) {
    return targets[edge];
  }

  public double weight(int edge) {
    return weights == null ? 1 : weights[edge];
  }

  /** The targets of the node's edges, in ascending order. */
  public IntStream successors(int node) {
    return Arrays.stream(targets, start(node), end(node));
  }

  /** The edge from one node to another, or a negative number where there is none. */
  public int find(int source, int target) {
    return Arrays.binarySearch(targets, start(source), end(source), target);
  }

  /** The source of every edge, in a new array. */
  public int[] sources() {
    int[] sources = new int[edges()];
    for (int node = 0; node < nodes(); node++) {
      Arrays.fill(sources, start(node), end(node), node);
    }
    return sources;
  }

  /** The target of every edge, in a new array. */
  public int[] targets() {
    return targets.clone();
  }

  /** Every edge turned round, with its weight. Takes O(n + m), so keep the result. */
  public Graph transpose() {
    return grouped(nodes(), targets, sources(), weights);
  }

  /** The same edges under the same numbers, with other weights. */
  public Graph reweighted(Weigher weigher) {
    double[] changed = new double[edges()];
    for (int node = 0; node < nodes(); node++) {
      for (int edge = start(node); edge < end(node); edge++) {
        changed[edge] = weigher.weight(node, edge);
      }
    }
    return new Graph(first, targets, changed);
  }

  /** The same edges under the same numbers, each of weight 1. */
  public Graph unweighted() {
    return new Graph(first, targets, null);
  }

  /** The edges of both graphs, which have the same nodes. One that both have gets both weights. */
  public Graph plus(Graph other) {
    int[] starts = new int[first.length];
    int[] merged = new int[edges() + other.edges()];
    double[] sums = new double[merged.length];
    int at = 0;
    for (int node = 0; node < nodes(); node++) {
      int mine = start(node);
      int theirs = other.start(node);
      for (; mine < end(node) || theirs < other.end(node); at++) {
        boolean own =
            theirs == other.end(node) || (mine < end(node) && target(mine) <= other.target(theirs));
        merged[at] = own ? target(mine) : other.target(theirs);
        sums[at] = own ? weight(mine++) : other.weight(theirs++);
      }
      starts[node + 1] = at;
    }
    return new Graph(starts, merged, sums).simplified();
  }

  /** Whether each edge has one that leads back, whatever their weights. */
  public boolean isMutual() {
    return hasEdgesOf(transpose());
  }

  private boolean hasEdgesOf(Graph other) {
    return Arrays.equals(first, other.first) && Arrays.equals(targets, other.targets);
  }

  /** An edge of weight 1 each way between any two nodes that have one either way. */
  public Graph undirected() {
    return unweighted().plus(unweighted().transpose()).unweighted();
  }

  /** An edge each way with the weights of both; a graph that is so already stays as it is. */
  public Graph symmetric() {
    Graph back = transpose();
    return hasEdgesOf(back) && Arrays.equals(weights, back.weights) ? this : plus(back);
  }

  /** These distinct nodes, numbered in this order, with the edges among them. */
  public Graph among(int[] nodes) {
    int[] number = new int[nodes()];
    Arrays.fill(number, -1);
    int most = 0;
    for (int i = 0; i < nodes.length; i++) {
      number[nodes[i]] = i;
      most += degree(nodes[i]);
    }
    int[] from = new int[most];
    int[] to = new int[most];
    double[] kept = weights == null ? null : new double[most];
    int count = 0;
    for (int i = 0; i < nodes.length; i++) {
      for (int edge = start(nodes[i]); edge < end(nodes[i]); edge++) {
        if (number[targets[edge]] >= 0) {
          from[count] = i;
          to[count] = number[targets[edge]];
          if (kept != null) {
            kept[count] = weight(edge);
          }
          count++;
        }
      }
    }
    return grouped(nodes.length, Arrays.copyOf(to, count), from, kept).transpose();
  }

  /** A stable counting sort of entries by their row. */
  private static Graph grouped(int nodes, int[] row, int[] entry, double @Nullable [] weight) {
    int[] first = new int[nodes + 1];
    for (int node : row) {
      first[node]++;
    }
    for (int node = 0; node < nodes; node++) {
      first[node + 1] += first[node];
    }
    int[] targets = new int[row.length];
    double[] weights = weight == null ? null : new double[row.length];
    for (int edge = row.length - 1; edge >= 0; edge--) {
      int place = --first[row[edge]];
      targets[place] = entry[edge];
      if (weights != null && weight != null) {
        weights[place] = weight[edge];
      }
    }
    return new Graph(first, targets, weights);
  }

  /** Drops loops and merges repeats. It works in place, so only on a graph under construction. */
  private Graph simplified() {
    int kept = 0;
    for (int node = 0; node < nodes(); node++) {
      int from = first[node];
      first[node] = kept;
      for (int edge = from; edge < first[node + 1]; edge++) {
        if (targets[edge] == node) {
          continue;
        }
        boolean repeat = kept > first[node] && targets[kept - 1] == targets[edge];
        if (!repeat) {
          targets[kept++] = targets[edge];
        }
        if (weights != null) {
          weights[kept - 1] = weights[edge] + (repeat ? weights[kept - 1] : 0);
        }
      }
    }
    first[nodes()] = kept;
    return kept == targets.length
        ? this
        : new Graph(
            first,
            Arrays.copyOf(targets, kept),
            weights == null ? null : Arrays.copyOf(weights, kept));
  }
}

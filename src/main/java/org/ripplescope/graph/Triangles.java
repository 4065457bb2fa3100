package org.ripplescope.graph;

import org.ripplescope.task.Progress;

/**
 * The triangles of a graph whose edges are mutual. Each is found once, from its corner of least
 * degree, in O(m √m) at worst.
 *
 * @param at how many each node is a corner of
 */
public record Triangles(Graph mutual, long[] at) {
  public static Triangles of(Graph mutual, Progress progress) {
    int nodes = mutual.nodes();
    int[] first = new int[nodes + 1];
    int[] higher = new int[mutual.edges() / 2];
    for (int node = 0; node < nodes; node++) {
      first[node + 1] = listHigher(mutual, node, higher, first[node]);
    }
    long[] at = new long[nodes];
    boolean[] marked = new boolean[nodes];
    for (int node = 0; node < nodes; node++) {
      if (first[node + 1] - first[node] > 1) {
        progress.checkCancelled();
        count(node, first, higher, marked, at);
      }
    }
    return new Triangles(mutual, at);
  }

  /** The share of the pairs of a node's neighbours that are tied; NaN without such a pair. */
  public double clustering(int node) {
    return at[node] / pairs(node);
  }

  /** The same over the pairs of all nodes together. */
  public double transitivity() {
    double closed = 0;
    double pairs = 0;
    for (int node = 0; node < at.length; node++) {
      closed += (double) at[node];
      pairs += pairs(node);
    }
    return closed / pairs;
  }

  private double pairs(int node) {
    return mutual.degree(node) * (mutual.degree(node) - 1.0) / 2;
  }

  private static int listHigher(Graph mutual, int node, int[] higher, int from) {
    int end = from;
    for (int edge = mutual.start(node); edge < mutual.end(node); edge++) {
      int other = mutual.target(edge);
      int lead = mutual.degree(other) - mutual.degree(node);
      if (lead > 0 || (lead == 0 && other > node)) {
        higher[end++] = other;
      }
    }
    return end;
  }

  private static void count(int node, int[] first, int[] higher, boolean[] marked, long[] at) {
    for (int i = first[node]; i < first[node + 1]; i++) {
      marked[higher[i]] = true;
    }
    for (int i = first[node]; i < first[node + 1]; i++) {
      int second = higher[i];
      for (int j = first[second]; j < first[second + 1]; j++) {
        if (marked[higher[j]]) {
          at[node]++;
          at[second]++;
          at[higher[j]]++;
        }
      }
    }
    for (int i = first[node]; i < first[node + 1]; i++) {
      marked[higher[i]] = false;
    }
  }
}

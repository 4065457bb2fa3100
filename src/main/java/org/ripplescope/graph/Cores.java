package org.ripplescope.graph;

/** Core numbers, by peeling nodes in the order of their degrees (Batagelj and Zaveršnik, 2003). */
public final class Cores {
  private Cores() {}

  /** For each node, the largest k such that it is among nodes that each have k ties to the rest. */
  public static int[] of(Graph mutual) {
    int nodes = mutual.nodes();
    int[] degree = new int[nodes];
    int[] firstOfDegree = new int[nodes + 1];
    for (int node = 0; node < nodes; node++) {
      degree[node] = mutual.degree(node);
      firstOfDegree[degree[node]]++;
    }
    for (int d = 0; d < nodes; d++) {
      firstOfDegree[d + 1] += firstOfDegree[d];
    }
    int[] order = new int[nodes];
    int[] place = new int[nodes];
    for (int node = 0; node < nodes; node++) {
      place[node] = --firstOfDegree[degree[node]];
      order[place[node]] = node;
    }
    for (int i = 0; i < nodes; i++) {
      int peeled = order[i];
      for (int edge = mutual.start(peeled); edge < mutual.end(peeled); edge++) {
        int node = mutual.target(edge);
        if (degree[node] > degree[peeled]) {
          int front = firstOfDegree[degree[node]--]++;
          order[place[node]] = order[front];
          place[order[front]] = place[node];
          order[front] = node;
          place[node] = front;
        }
      }
    }
    return degree;
  }
}

package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Cuts a graph whose edges are mutual into its biconnected parts (Hopcroft and Tarjan, 1973). A
 * shortest path crosses each part on its own, so the parts can be searched apart, with each node
 * standing for all that hang on it (Puzis et al., 2012). Trees and triangles need no search.
 */
final class Blocks {
  private final Graph graph;
  private final Components components;
  private final int[] found;
  private final int[] lowest;
  private final int[] below;
  private final int[] nextEdge;

  /** The block that holds the edge to each node from its parent in the search. */
  private final int[] home;

  /** Below {@code nodes}: a node in its home block. From there on: the head of each block. */
  private final double[] weight;

  private final int[] origin;
  private final int[] members;
  private final double[] known;
  private final IntArrayList open = new IntArrayList();
  private int clock;
  private int blocks;

  private Blocks(Graph graph) {
    this.graph = graph;
    int nodes = graph.nodes();
    components = Components.of(graph);
    found = new int[nodes];
    lowest = new int[nodes];
    below = new int[nodes];
    nextEdge = new int[nodes];
    home = new int[nodes];
    weight = new double[2 * nodes];
    origin = new int[2 * nodes];
    members = new int[nodes];
    known = new double[nodes];
  }

  static Reduction of(Graph mutual) {
    Blocks search = new Blocks(mutual);
    for (int root = 0; root < mutual.nodes(); root++) {
      if (search.found[root] == 0) {
        search.from(root);
      }
    }
    Graph apart = search.apart();
    return Reduction.ordered(
        apart, apart, search.origin, search.weight, search.weight, false, search.known);
  }

  private void from(int root) {
    IntArrayList path = new IntArrayList();
    enter(root, path);
    home[root] = -1;
    while (!path.isEmpty()) {
      int node = path.topInt();
      if (nextEdge[node] == graph.end(node)) {
        path.popInt();
        if (!path.isEmpty()) {
          leave(node, path.topInt());
        }
      } else {
        int other = graph.target(nextEdge[node]++);
        if (found[other] == 0) {
          enter(other, path);
        } else {
          lowest[node] = Math.min(lowest[node], found[other]);
        }
      }
    }
    open.clear();
  }

  private void enter(int node, IntArrayList path) {
    found[node] = ++clock;
    lowest[node] = clock;
    below[node] = 1;
    weight[node] = 1;
    origin[node] = node;
    nextEdge[node] = graph.start(node);
    path.add(node);
    open.add(node);
  }

  private void leave(int child, int parent) {
    below[parent] += below[child];
    lowest[parent] = Math.min(lowest[parent], lowest[child]);
    if (lowest[child] < found[parent]) {
      return;
    }
    int member;
    do {
      member = open.popInt();
      home[member] = blocks;
      members[blocks]++;
    } while (member != child);
    int outside = components.sizeAround(parent) - below[child];
    origin[graph.nodes() + blocks] = parent;
    weight[graph.nodes() + blocks++] = outside;
    // The parent parts these nodes from all others; pairs with earlier such sets are counted.
    known[parent] += 2.0 * below[child] * (outside - weight[parent]);
    weight[parent] += below[child];
  }

  /** The blocks of more than three nodes, side by side. */
  private Graph apart() {
    IntArrayList source = new IntArrayList();
    IntArrayList target = new IntArrayList();
    for (int node = 0; node < graph.nodes(); node++) {
      for (int edge = graph.start(node); edge < graph.end(node); edge++) {
        int other = graph.target(edge);
        int block = home[found[node] > found[other] ? node : other];
        if (members[block] > 2) {
          source.add(home[node] == block ? node : graph.nodes() + block);
          target.add(home[other] == block ? other : graph.nodes() + block);
        }
      }
    }
    return Graph.of(graph.nodes() + blocks, source.toIntArray(), target.toIntArray());
  }
}

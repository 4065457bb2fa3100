package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A smaller graph with the same shortest paths, whose nodes stand for several sources or targets.
 * They are numbered so that neighbours lie together: sources that are searched at once then reach a
 * node at nearly the same step.
 *
 * @param origin the node of the whole graph that each one is
 * @param sources how many sources each stands for
 * @param targets how many targets each stands for
 * @param throughEnds whether a search must also count the paths that pass through a node to or from
 *     those that it stands for; otherwise they are among the known
 * @param part the size of the component that each is in
 * @param known for the nodes of the whole graph, the betweenness that takes no search
 */
record Reduction(
    Graph graph,
    int[] origin,
    double[] sources,
    double[] targets,
    boolean throughEnds,
    int[] part,
    double[] known) {

  static Reduction of(Graph graph) {
    return graph.isMutual() ? Blocks.of(graph) : withoutLeaves(graph);
  }

  /** Keeps the nodes that have an edge in {@code mutual}, which is {@code graph} made mutual. */
  static Reduction ordered(
      Graph graph,
      Graph mutual,
      int[] origin,
      double[] sources,
      double[] targets,
      boolean throughEnds,
      double[] known) {
    Components components = Components.of(mutual);
    int[] kept = Arrays.stream(components.order()).filter(n -> mutual.degree(n) > 0).toArray();
    return new Reduction(
        graph.among(kept),
        Arrays.stream(kept).map(node -> origin[node]).toArray(),
        Arrays.stream(kept).mapToDouble(node -> sources[node]).toArray(),
        Arrays.stream(kept).mapToDouble(node -> targets[node]).toArray(),
        throughEnds,
        Arrays.stream(kept).map(components::sizeAround).toArray(),
        known);
  }

  /** A node with one neighbour lies on no path, and its own paths are those of that neighbour. */
  private static Reduction withoutLeaves(Graph graph) {
    Graph mutual = graph.undirected();
    int nodes = graph.nodes();
    double[] sending = new double[nodes];
    double[] receiving = new double[nodes];
    double[] known = new double[nodes];
    IntArrayList inner = new IntArrayList();
    for (int node = 0; node < nodes; node++) {
      if (mutual.degree(node) == 1) {
        int stem = mutual.target(mutual.start(node));
        int receives = graph.find(stem, node) >= 0 ? 1 : 0;
        sending[stem] += graph.degree(node);
        receiving[stem] += receives;
        known[stem] -= graph.degree(node) * receives;
      } else {
        inner.add(node);
      }
    }
    for (int node = 0; node < nodes; node++) {
      known[node] += sending[node] * receiving[node];
    }
    int[] origin = inner.toIntArray();
    return ordered(
        graph.unweighted().among(origin),
        mutual.among(origin),
        origin,
        Arrays.stream(origin).mapToDouble(node -> sending[node] + 1).toArray(),
        Arrays.stream(origin).mapToDouble(node -> receiving[node] + 1).toArray(),
        true,
        known);
  }
}

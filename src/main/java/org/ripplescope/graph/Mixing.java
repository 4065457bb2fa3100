package org.ripplescope.graph;

/** Who is tied to whom, over all the edges of a graph. */
public final class Mixing {
  private Mixing() {}

  /** The share of the edges that have one leading back, given the graph made undirected. */
  public static double reciprocity(Graph graph, Graph mutual) {
    return (2.0 * graph.edges() - mutual.edges()) / graph.edges();
  }

  /**
   * The correlation between the out-degree of an edge's source and the in-degree of its target
   * (Newman, 2003); NaN where either never varies.
   */
  public static double assortativity(Graph graph) {
    int[] arriving = new int[graph.nodes()];
    for (int edge = 0; edge < graph.edges(); edge++) {
      arriving[graph.target(edge)]++;
    }
    // A node is the end of as many edges as its degree.
    double meanOut = 0;
    double meanIn = 0;
    for (int node = 0; node < graph.nodes(); node++) {
      meanOut += (double) graph.degree(node) * graph.degree(node);
      meanIn += (double) arriving[node] * arriving[node];
    }
    meanOut /= graph.edges();
    meanIn /= graph.edges();
    double product = 0;
    double squaresOut = 0;
    double squaresIn = 0;
    for (int node = 0; node < graph.nodes(); node++) {
      double out = graph.degree(node) - meanOut;
      double in = arriving[node] - meanIn;
      squaresOut += graph.degree(node) * out * out;
      squaresIn += arriving[node] * in * in;
      for (int edge = graph.start(node); edge < graph.end(node); edge++) {
        product += out * (arriving[graph.target(edge)] - meanIn);
      }
    }
    return product / Math.sqrt(squaresOut * squaresIn);
  }
}

package org.ripplescope.analysis.cascades.views;

/**
 * Lays a tree out in rings around its root. Each node gets a wedge in proportion to its leaves, and
 * siblings follow each other clockwise.
 *
 * @param descendants for each node, the number of nodes below it
 */
record RadialTree(double[] x, double[] y, int[] descendants) {
  /** With less room along its ring than this, a leaf steps out of line to stay visible. */
  private static final double CROWDED = 0.15;

  private static final double STEP_OUT = 0.2;
  private static final int LINES = 3;

  /** Node 0 is the root, and every other node comes after its parent. */
  static RadialTree of(int[] parents) {
    int count = parents.length;
    int[] descendants = new int[count];
    int[] leaves = new int[count];
    for (int node = count - 1; node > 0; node--) {
      leaves[node] = Math.max(1, leaves[node]);
      leaves[parents[node]] += leaves[node];
      descendants[parents[node]] += descendants[node] + 1;
    }
    double wedge = 2 * Math.PI / leaves[0];
    int[] depth = new int[count];
    int[] nextLeaf = new int[count];
    double[] x = new double[count];
    double[] y = new double[count];
    for (int node = 1; node < count; node++) {
      int firstLeaf = nextLeaf[parents[node]];
      nextLeaf[parents[node]] += leaves[node];
      nextLeaf[node] = firstLeaf;
      depth[node] = depth[parents[node]] + 1;
      // Rings close up outwards, so that one long chain does not squeeze the crowded centre.
      double radius = Math.pow(depth[node], 0.7);
      if (descendants[node] == 0 && radius * wedge < CROWDED) {
        radius += STEP_OUT * (firstLeaf % LINES) / depth[node];
      }
      double angle = wedge * (firstLeaf + leaves[node] / 2.0);
      x[node] = radius * Math.sin(angle);
      y[node] = radius * Math.cos(angle);
    }
    return new RadialTree(x, y, descendants);
  }
}

package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * The connected components of a graph whose edges are mutual.
 *
 * @param of each node's component
 * @param sizes the number of nodes in each
 * @param order the nodes in the order of a breadth-first search, which keeps neighbours together
 */
public record Components(int[] of, int[] sizes, int[] order) {
  public static Components of(Graph mutual) {
    int[] component = new int[mutual.nodes()];
    Arrays.fill(component, -1);
    int[] order = new int[mutual.nodes()];
    IntArrayList sizes = new IntArrayList();
    int found = 0;
    for (int root = 0; root < order.length; root++) {
      if (component[root] >= 0) {
        continue;
      }
      int first = found;
      component[root] = sizes.size();
      order[found++] = root;
      for (int next = first; next < found; next++) {
        for (int edge = mutual.start(order[next]); edge < mutual.end(order[next]); edge++) {
          if (component[mutual.target(edge)] < 0) {
            component[mutual.target(edge)] = sizes.size();
            order[found++] = mutual.target(edge);
          }
        }
      }
      sizes.add(found - first);
    }
    return new Components(component, sizes.toIntArray(), order);
  }

  /** The first of the largest components. */
  public int largest() {
    int largest = 0;
    for (int component = 1; component < sizes.length; component++) {
      largest = sizes[component] > sizes[largest] ? component : largest;
    }
    return largest;
  }

  /** The size of a node's component. */
  public int sizeAround(int node) {
    return sizes[of[node]];
  }
}

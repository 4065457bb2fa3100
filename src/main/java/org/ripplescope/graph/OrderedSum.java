package org.ripplescope.graph;

import java.util.HashMap;
import java.util.Map;

/** Adds numbered arrays in the order of their numbers, in whatever order threads hand them in. */
final class OrderedSum {
  private final double[] sums;
  private final Map<Integer, double[]> early = new HashMap<>();
  private int next;

  OrderedSum(int width) {
    sums = new double[width];
  }

  synchronized void add(int number, double[] terms) {
    early.put(number, terms);
    for (double[] due = early.remove(next); due != null; due = early.remove(++next)) {
      for (int i = 0; i < sums.length; i++) {
        sums[i] += due[i];
      }
    }
  }

  double[] sums() {
    return sums;
  }
}

package org.ripplescope.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;

/** Hierarchical clustering by average linkage, for the few rows of a figure. Takes n³ steps. */
public final class Linkage {
  private Linkage() {}

  /** The leaves of the tree. Two clusters are joined at their most similar ends. */
  public static int[] order(double[][] rows) {
    double[][] distance = new double[rows.length][rows.length];
    List<List<Integer>> clusters = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      double[] own = rows[row];
      Arrays.setAll(distance[row], other -> MathArrays.distance(own, rows[other]));
      clusters.add(List.of(row));
    }
    while (clusters.size() > 1) {
      int first = 0;
      int second = 1;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < clusters.size(); i++) {
        for (int j = i + 1; j < clusters.size(); j++) {
          double mean = mean(distance, clusters.get(i), clusters.get(j));
          if (mean < least) {
            least = mean;
            first = i;
            second = j;
          }
        }
      }
      clusters.set(first, joined(distance, clusters.get(first), clusters.remove(second)));
    }
    return clusters.stream().flatMap(List::stream).mapToInt(row -> row).toArray();
  }

  private static double mean(double[][] distance, List<Integer> some, List<Integer> others) {
    double sum = 0;
    for (int row : some) {
      for (int other : others) {
        sum += distance[row][other];
      }
    }
    return sum / (some.size() * others.size());
  }

  private static List<Integer> joined(
      double[][] distance, List<Integer> left, List<Integer> right) {
    int seam = left.size();
    return Stream.of(left, left.reversed())
        .flatMap(
            a ->
                Stream.of(right, right.reversed())
                    .map(b -> Stream.concat(a.stream(), b.stream()).toList()))
        .min(Comparator.comparingDouble(all -> distance[all.get(seam - 1)][all.get(seam)]))
        .orElseThrow();
  }
}

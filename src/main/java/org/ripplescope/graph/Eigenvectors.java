package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Eigenvector centrality (Bonacich, 1972) and HITS (Kleinberg, 1999), by power iteration from equal
 * scores, scaled so that the largest is 1. Scores that do not exist, or do not settle, are NaN.
 */
public final class Eigenvectors {
  private static final double TOLERANCE = 1e-11;

  /** Once the work is used up, scores that change by less than this are still given. */
  private static final double LOOSE_TOLERANCE = 1e-7;

  private static final double MOST_WORK = 5e8;
  private static final int BLOCK = 8192;

  /** An authority is pointed at by good hubs, and a hub points at good authorities. */
  public record Hits(double[] hub, double[] authority) {}

  private Eigenvectors() {}

  /** Score flows along the edges, so only a node on a cycle, or after one, has any. */
  public static double[] centrality(Graph graph, Progress progress) {
    int[] fed = afterCycles(graph);
    double[] all = new double[graph.nodes()];
    Graph arrivals = graph.among(fed).transpose();
    double[] scores = settle(arrivals, last -> shifted(arrivals, last), progress);
    if (fed.length == 0 || Double.isNaN(scores[0])) {
      Arrays.fill(all, Double.NaN);
      return all;
    }
    for (int i = 0; i < fed.length; i++) {
      all[fed[i]] = scores[i];
    }
    return all;
  }

  public static Hits hits(Graph graph, Progress progress) {
    Graph arrivals = graph.transpose();
    double[] authority = settle(graph, last -> times(arrivals, times(graph, last)), progress);
    return new Hits(scaled(times(graph, authority)), authority);
  }

  /**
   * A step that keeps a part of the last scores, in proportion to how fast they grow. Without it
   * they would swing for ever between the two sides of a tree.
   */
  private static double[] shifted(Graph arrivals, double[] last) {
    double[] next = scaled(times(arrivals, last));
    for (int node = 0; node < next.length; node++) {
      next[node] += last[node] / 4;
    }
    return next;
  }

  private static double[] settle(Graph graph, UnaryOperator<double[]> step, Progress progress) {
    double[] scores = new double[graph.nodes()];
    Arrays.fill(scores, 1);
    double steps = Math.clamp(MOST_WORK / (graph.edges() + graph.nodes() + 1), 200, 100_000);
    double change = 1;
    for (int done = 0; done < steps && change >= TOLERANCE; done++) {
      progress.checkCancelled();
      double[] next = scaled(step.apply(scores));
      change = 0;
      for (int node = 0; node < next.length; node++) {
        change = Math.max(change, Math.abs(next[node] - scores[node]));
      }
      scores = next;
    }
    // What is left of the parts that lose out is rounding, and would rank them at random.
    double least = 100 * change;
    for (int node = 0; node < scores.length; node++) {
      scores[node] =
          change < LOOSE_TOLERANCE ? (scores[node] > least ? scores[node] : 0) : Double.NaN;
    }
    return scores;
  }

  private static double[] times(Graph rows, double[] vector) {
    double[] product = new double[vector.length];
    Parallel.forRanges(
        vector.length,
        BLOCK,
        (from, to) -> {
          for (int node = from; node < to; node++) {
            product[node] = row(rows, node, vector);
          }
        });
    return product;
  }

  private static double row(Graph rows, int node, double[] vector) {
    double sum = 0;
    for (int edge = rows.start(node), end = rows.end(node); edge < end; edge++) {
      sum += rows.weight(edge) * vector[rows.target(edge)];
    }
    return sum;
  }

  private static double[] scaled(double[] scores) {
    double largest = 0;
    for (double score : scores) {
      largest = score > largest ? score : largest;
    }
    for (int node = 0; node < scores.length; node++) {
      scores[node] /= largest;
    }
    return scores;
  }

  /** The nodes that stay when those that nothing points at are removed, over and over. */
  private static int[] afterCycles(Graph graph) {
    int[] arriving = new int[graph.nodes()];
    for (int edge = 0; edge < graph.edges(); edge++) {
      arriving[graph.target(edge)]++;
    }
    IntArrayList unfed =
        IntArrayList.toList(IntStream.range(0, arriving.length).filter(n -> arriving[n] == 0));
    while (!unfed.isEmpty()) {
      int node = unfed.popInt();
      for (int edge = graph.start(node); edge < graph.end(node); edge++) {
        if (--arriving[graph.target(edge)] == 0) {
          unfed.add(graph.target(edge));
        }
      }
    }
    return IntStream.range(0, arriving.length).filter(node -> arriving[node] > 0).toArray();
  }
}

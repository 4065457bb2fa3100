package org.ripplescope.graph;

import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** The fixed point that PageRank and its relatives share. */
public final class RandomWalk {
  private static final double TOLERANCE = 1e-10;
  private static final int MOST_SWEEPS = 10_000;
  private static final int BLOCK = 4096;

  private RandomWalk() {}

  /**
   * Solves x(v) = jump(v) + Σ weight(u→v) · x(u) by iteration, to an L1 change below 1e-10. A sweep
   * takes O(m).
   *
   * @param steps the weights that leave each node must add up to less than 1
   */
  public static double[] settle(Graph steps, double[] jump, Progress progress) {
    Graph arrivals = steps.transpose();
    double[] score = jump.clone();
    double change = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && change >= TOLERANCE; sweep++) {
      progress.update(Math.clamp(Math.log(change) / Math.log(TOLERANCE), 0, 1));
      double[] last = score;
      double[] next = jump.clone();
      change =
          Parallel.map(Math.ceilDiv(jump.length, BLOCK), b -> gather(arrivals, b, last, next))
              .stream()
              .reduce(0.0, Double::sum);
      score = next;
    }
    return score;
  }

  /** Adds what arrives at a block of nodes, and gives their change. */
  private static double gather(Graph arrivals, int block, double[] last, double[] next) {
    double change = 0;
    for (int node = block * BLOCK; node < Math.min(next.length, (block + 1) * BLOCK); node++) {
      double sum = next[node];
      for (int edge = arrivals.start(node); edge < arrivals.end(node); edge++) {
        sum += arrivals.weight(edge) * last[arrivals.target(edge)];
      }
      next[node] = sum;
      change += Math.abs(sum - last[node]);
    }
    return change;
  }
}

package org.ripplescope.graph;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.Streams;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * The ForceAtlas2 layout (Jacomy, Venturini, Heymann and Bastian, 2014). Nodes repel in proportion
 * to their degrees plus one, edges pull like springs, and each node slows down as it swings.
 * Gravity grows with distance, which keeps separate components in view. A step takes O(n log n +
 * m).
 */
public final class ForceAtlas2 {
  private static final float REPULSION = 2;
  private static final float GRAVITY = 0.08f;
  private static final int SMOOTHING_ROUNDS = 20;
  private static final int BLOCK = 4096;

  /** A place for each node. */
  public record Positions(double[] x, double[] y) {
    private static final int ROUNDS = 60;

    /**
     * The same with overlapping discs pushed apart, in O(n²).
     *
     * @param radius of each node, as a share of the distance between nodes if they were spread
     *     evenly
     */
    public Positions apart(double[] radius) {
      double[] across = x.clone();
      double[] up = y.clone();
      double even =
          Math.max(StatUtils.max(x) - StatUtils.min(x), StatUtils.max(y) - StatUtils.min(y))
              / Math.sqrt(x.length);
      for (int round = 0; round < ROUNDS; round++) {
        for (int a = 0; a < x.length; a++) {
          for (int b = 0; b < a; b++) {
            double dx = across[a] - across[b];
            double dy = up[a] - up[b];
            double wanted = even * (radius[a] + radius[b]);
            double squared = dx * dx + dy * dy;
            if (squared < wanted * wanted && squared > 0) {
              double push = (wanted / Math.sqrt(squared) - 1) / 2;
              across[a] += push * dx;
              up[a] += push * dy;
              across[b] -= push * dx;
              up[b] -= push * dy;
            }
          }
        }
      }
      return new Positions(across, up);
    }
  }

  private final int nodes;
  private final int[] firstNeighbour;
  private final int[] neighbours;
  private final float[] pull;
  private final float[] mass;
  private final float[] x;
  private final float[] y;
  private final float[] forceX;
  private final float[] forceY;
  private final float[] lastX;
  private final float[] lastY;
  private final float[] swing;
  private final BarnesHut repulsion;
  private double speed = 1;
  private double efficiency = 1;

  /** Starts a layout. Edges have no direction here, and a repeated one pulls harder. */
  public ForceAtlas2(int nodes, int[] source, int[] target, long seed) {
    this(nodes, source, target, _ -> 1, seed);
  }

  /** The same with each edge's stiffness, of which 1 is usual. */
  public ForceAtlas2(
      int nodes, int[] source, int[] target, IntToDoubleFunction stiffness, long seed) {
    this.nodes = nodes;
    firstNeighbour = new int[nodes + 1];
    for (int e = 0; e < source.length; e++) {
      firstNeighbour[source[e]]++;
      firstNeighbour[target[e]]++;
    }
    mass = new float[nodes];
    for (int node = 0; node < nodes; node++) {
      mass[node] = firstNeighbour[node] + 1f;
    }
    Arrays.parallelPrefix(firstNeighbour, Integer::sum);
    neighbours = new int[2 * source.length];
    pull = new float[neighbours.length];
    for (int e = 0; e < source.length; e++) {
      neighbours[--firstNeighbour[source[e]]] = target[e];
      neighbours[--firstNeighbour[target[e]]] = source[e];
      pull[firstNeighbour[source[e]]] = (float) stiffness.applyAsDouble(e);
      pull[firstNeighbour[target[e]]] = pull[firstNeighbour[source[e]]];
    }
    x = start(Streams.of(seed, 0));
    y = start(Streams.of(seed, 1));
    forceX = new float[nodes];
    forceY = new float[nodes];
    lastX = new float[nodes];
    lastY = new float[nodes];
    swing = new float[nodes];
    repulsion = new BarnesHut(x, y, mass);
  }

  /** Positions for nodes 0 to {@code nodes - 1}, after 500 steps, or 100 for the largest graphs. */
  public static Positions layout(
      int nodes, int[] source, int[] target, long seed, Progress progress) {
    int steps = Math.clamp(3_000_000 / (nodes + 1), 100, 500);
    return new ForceAtlas2(nodes, source, target, seed).after(steps, progress);
  }

  /** The positions after so many more steps. */
  public Positions after(int steps, Progress progress) {
    for (int step = 0; step < steps && nodes > 1; step++) {
      progress.update((double) step / steps);
      step();
    }
    return positions();
  }

  /** Moves every node once. */
  public void step() {
    repulsion.compute(forceX, forceY);
    int blocks = Math.ceilDiv(nodes, BLOCK);
    double swinging = 0;
    double traction = 0;
    for (double[] sums : Parallel.map(blocks, this::attract)) {
      swinging += sums[0];
      traction += sums[1];
    }
    adaptSpeed(swinging, traction);
    for (int node = 0; node < nodes; node++) {
      float pace = (float) (speed / (1 + Math.sqrt(speed * swing[node])));
      x[node] += pace * lastX[node];
      y[node] += pace * lastY[node];
    }
  }

  public Positions positions() {
    return new Positions(
        IntStream.range(0, nodes).mapToDouble(node -> x[node]).toArray(),
        IntStream.range(0, nodes).mapToDouble(node -> y[node]).toArray());
  }

  /**
   * Random coordinates, averaged over neighbours for some rounds. That puts branches and
   * communities together from the start, where forces alone would leave them tangled.
   */
  private float[] start(UniformRandomProvider random) {
    double[] values = random.doubles(nodes, -1, 1).toArray();
    for (int round = 0; round < SMOOTHING_ROUNDS; round++) {
      for (int node = 0; node < nodes; node++) {
        double sum = values[node];
        double total = 1;
        for (int i = firstNeighbour[node]; i < firstNeighbour[node + 1]; i++) {
          sum += pull[i] * values[neighbours[i]];
          total += pull[i];
        }
        values[node] = sum / total;
      }
    }
    // Ranks spread the values out again, however close the averaging brought them.
    int[] order = Sorted.ascending(values);
    double side = 4 * Math.sqrt(REPULSION * (nodes + neighbours.length));
    float[] start = new float[nodes];
    for (int rank = 0; rank < nodes; rank++) {
      start[order[rank]] =
          (float) (side * ((rank + 0.5) / nodes - 0.5 + random.nextDouble(-0.02, 0.02)));
    }
    return start;
  }

  /** Completes the forces on a block of nodes, and gives their swinging and their traction. */
  private double[] attract(int block) {
    double swinging = 0;
    double traction = 0;
    for (int node = block * BLOCK; node < Math.min(nodes, (block + 1) * BLOCK); node++) {
      float fx = mass[node] * (REPULSION * forceX[node] - GRAVITY * x[node]);
      float fy = mass[node] * (REPULSION * forceY[node] - GRAVITY * y[node]);
      for (int i = firstNeighbour[node]; i < firstNeighbour[node + 1]; i++) {
        fx += pull[i] * (x[neighbours[i]] - x[node]);
        fy += pull[i] * (y[neighbours[i]] - y[node]);
      }
      swing[node] = mass[node] * length(fx - lastX[node], fy - lastY[node]);
      swinging += swing[node];
      traction += mass[node] * length(fx + lastX[node], fy + lastY[node]) / 2;
      lastX[node] = fx;
      lastY[node] = fy;
    }
    return new double[] {swinging, traction};
  }

  /** As fast as the swinging allows, with more of it tolerated in a large graph. */
  private void adaptSpeed(double swinging, double traction) {
    if (swinging == 0) {
      return;
    }
    double usual = 0.05 * Math.sqrt(nodes);
    double tolerance = Math.max(Math.sqrt(usual), Math.min(10, usual * traction / nodes / nodes));
    if (swinging > 2 * traction) {
      efficiency = Math.max(0.05, efficiency / 2);
      tolerance = Math.max(1, tolerance);
    }
    double wanted = tolerance * efficiency * traction / swinging;
    if (swinging > tolerance * traction) {
      efficiency = Math.max(0.05, 0.7 * efficiency);
    } else if (speed < 1000) {
      efficiency = Math.min(1000, 1.3 * efficiency);
    }
    speed = Math.clamp(wanted, 1e-9, Math.max(1e-9, 1.5 * speed));
  }

  private static float length(double dx, double dy) {
    return (float) Math.sqrt(dx * dx + dy * dy);
  }
}

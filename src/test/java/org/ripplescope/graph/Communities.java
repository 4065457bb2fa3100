package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ripplescope.task.Progress;

/**
 * A graph grown by preferential attachment, with nine edges in ten inside planted communities. Node
 * i belongs to community {@code i % count}.
 */
public record Communities(int nodes, int count, int[] source, int[] target) {
  private static final int NEAREST = 10;

  public static Communities plant(int nodes, int edges, int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<IntArrayList> ends = IntStream.range(0, count).mapToObj(IntArrayList::of).toList();
    int[] source = new int[edges];
    int[] target = new int[edges];
    for (int e = 0; e < edges; e++) {
      source[e] = count + (int) ((long) e * (nodes - count) / edges);
      IntArrayList pool =
          ends.get(random.nextInt(10) == 0 ? random.nextInt(count) : source[e] % count);
      do {
        target[e] = pool.getInt(random.nextInt(pool.size()));
      } while (target[e] == source[e]);
      pool.add(target[e]);
      ends.get(source[e] % count).add(source[e]);
    }
    return new Communities(nodes, count, source, target);
  }

  public ForceAtlas2.Positions layout(long seed) {
    return ForceAtlas2.layout(nodes, source, target, seed, Progress.NONE);
  }

  /** The share of a node's ten nearest nodes that are of its community, over 500 random nodes. */
  public double purity(ForceAtlas2.Positions at) {
    return new SplittableRandom(0)
        .ints(500, 0, nodes)
        .mapToDouble(
            node -> {
              double[] distance = new double[nodes];
              Arrays.setAll(
                  distance,
                  i -> Point2D.distanceSq(at.x()[i], at.y()[i], at.x()[node], at.y()[node]));
              int same = 0;
              distance[node] = Double.POSITIVE_INFINITY;
              for (int k = 0; k < NEAREST; k++) {
                int nearest = 0;
                for (int i = 1; i < nodes; i++) {
                  nearest = distance[i] < distance[nearest] ? i : nearest;
                }
                distance[nearest] = Double.POSITIVE_INFINITY;
                same += nearest % count == node % count ? 1 : 0;
              }
              return (double) same / NEAREST;
            })
        .average()
        .orElseThrow();
  }
}

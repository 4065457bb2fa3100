package org.ripplescope.graph;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.math.Sorted;

/**
 * Nodes in communities, which are numbered from the largest down.
 *
 * @param of each node's community
 */
public record Membership(int[] of, int[] sizes) {
  /** From any labels below the number of nodes. Of two equal communities, the earlier is first. */
  public static Membership of(int[] labels) {
    int[] number = new int[labels.length];
    IntArrayList counts = new IntArrayList();
    for (int label : labels) {
      if (number[label] == 0) {
        counts.add(0);
        number[label] = counts.size();
      }
      counts.elements()[number[label] - 1]++;
    }
    int[] order = Sorted.descending(IntStream.range(0, counts.size()), counts::getInt);
    int[] rank = new int[order.length];
    for (int i = 0; i < order.length; i++) {
      rank[order[i]] = i;
    }
    return new Membership(
        Arrays.stream(labels).map(label -> rank[number[label] - 1]).toArray(),
        Arrays.stream(order).map(counts::getInt).toArray());
  }

  public int count() {
    return sizes.length;
  }

  /** Newman and Girvan's, with the resolution of Reichardt and Bornholdt. */
  public double modularity(Graph mutual, double resolution) {
    double[] volume = new double[count()];
    double inside = 0;
    double total = 0;
    for (int node = 0; node < of.length; node++) {
      for (int edge = mutual.start(node); edge < mutual.end(node); edge++) {
        volume[of[node]] += mutual.weight(edge);
        total += mutual.weight(edge);
        inside += of[mutual.target(edge)] == of[node] ? mutual.weight(edge) : 0;
      }
    }
    double expected = 0;
    for (double each : volume) {
      expected += each * each / total;
    }
    return (inside - resolution * expected) / total;
  }

  /** For each community, the Jaccard index with its best match in another partition. */
  public double[] matches(Membership other) {
    Long2IntOpenHashMap shared = new Long2IntOpenHashMap();
    for (int node = 0; node < of.length; node++) {
      shared.addTo((long) of[node] << 32 | other.of[node], 1);
    }
    double[] best = new double[count()];
    for (Long2IntMap.Entry cell : shared.long2IntEntrySet()) {
      int own = (int) (cell.getLongKey() >> 32);
      double both = cell.getIntValue();
      double either = sizes[own] + other.sizes[(int) cell.getLongKey()] - both;
      best[own] = Math.max(best[own], both / either);
    }
    return best;
  }
}

package org.ripplescope.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.math.Streams;

/**
 * The nodes that searches start from.
 *
 * @param chance the probability that each had of being drawn
 * @param rate that probability for a unit of size
 */
record SourceSample(int[] nodes, double[] chance, double rate) {
  /** Every node whose size is above zero. */
  static SourceSample all(double[] size) {
    int[] nodes = IntStream.range(0, size.length).filter(node -> size[node] > 0).toArray();
    double[] chance = new double[nodes.length];
    Arrays.fill(chance, 1);
    return new SourceSample(nodes, chance, Double.POSITIVE_INFINITY);
  }

  /**
   * About {@code count} nodes, with chances in proportion to their sizes, and beside them all whose
   * size is infinite. The draw is systematic, so each stretch of the numbering gets its share.
   */
  static SourceSample draw(double[] size, int count, long seed) {
    double rate = rate(size, count);
    IntArrayList nodes = new IntArrayList();
    DoubleArrayList chances = new DoubleArrayList();
    double due = Streams.of(seed).nextDouble();
    for (int node = 0; node < size.length; node++) {
      double chance = size[node] > 0 ? Math.min(1, rate * size[node]) : 0;
      due += chance;
      if (due >= 1) {
        due--;
        nodes.add(node);
        chances.add(chance);
      }
    }
    return new SourceSample(nodes.toIntArray(), chances.toDoubleArray(), rate);
  }

  /** The chance for a unit of size. What large nodes cannot use goes to the others. */
  private static double rate(double[] size, int count) {
    double rate = Double.MIN_NORMAL;
    for (int round = 0; round < 10; round++) {
      double open = 0;
      int certain = 0;
      for (double each : size) {
        open += rate * each < 1 ? each : 0;
        certain += rate * each >= 1 && Double.isFinite(each) ? 1 : 0;
      }
      rate = open > 0 ? Math.max(rate, (count - certain) / open) : rate;
    }
    return rate;
  }

  boolean isWhole() {
    return Arrays.stream(chance).allMatch(each -> each == 1);
  }
}

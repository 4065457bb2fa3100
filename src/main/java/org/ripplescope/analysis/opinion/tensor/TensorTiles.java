package org.ripplescope.analysis.opinion.tensor;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;

/**
 * The tensor's entries as one mode sees them: its users are cut into tiles that fit the first-level
 * cache. Within a tile the entries are in the order of the other mode's users, so the product below
 * reads memory forwards and has no loop whose length depends on a user.
 */
final class TensorTiles {
  static final int ROWS = 128;
  static final int POLARITIES = 3;

  /** Wider vectors would be half empty at the usual ranks. */
  private static final VectorSpecies<Float> SPECIES = Vectors.NARROW;

  private static final int LANES = SPECIES.length();

  private final int width;
  private final int[] starts;
  private final int[] slots;
  private final int[] others;
  private final float[] counts;

  /** Takes for each polarity a graph from the other mode's users to this mode's. */
  TensorTiles(List<Graph> polarities, int width) {
    this.width = width;
    int users = polarities.getFirst().nodes();
    starts = new int[Math.ceilDiv(users, ROWS) + 1];
    for (Graph graph : polarities) {
      for (int edge = 0; edge < graph.edges(); edge++) {
        starts[graph.target(edge) / ROWS + 1]++;
      }
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    int[] next = starts.clone();
    slots = new int[starts[count()]];
    others = new int[slots.length];
    counts = new float[slots.length];
    for (int other = 0; other < users; other++) {
      for (int k = 0; k < POLARITIES; k++) {
        Graph graph = polarities.get(k);
        for (int edge = graph.start(other); edge < graph.end(other); edge++) {
          int entry = next[graph.target(edge) / ROWS]++;
          slots[entry] = (graph.target(edge) % ROWS * POLARITIES + k) * width;
          others[entry] = other * width;
          counts[entry] = (float) graph.weight(edge);
        }
      }
    }
  }

  /** The length of a factor's row: the rank, rounded up to pairs of vectors. */
  static int width(int rank) {
    return Math.ceilDiv(rank, 2 * LANES) * 2 * LANES;
  }

  int count() {
    return starts.length - 1;
  }

  /** For each user of the tile and each polarity, the sum of count x the other user's row. */
  void multiply(int tile, float[] factor, float[] sums) {
    Arrays.fill(sums, 0);
    for (int from = 0; from < width; from += 2 * LANES) {
      for (int entry = starts[tile]; entry < starts[tile + 1]; entry++) {
        int slot = slots[entry] + from;
        int other = others[entry] + from;
        FloatVector count = FloatVector.broadcast(SPECIES, counts[entry]);
        FloatVector low = load(factor, other).mul(count).add(load(sums, slot));
        FloatVector high = load(factor, other + LANES).mul(count).add(load(sums, slot + LANES));
        low.intoArray(sums, slot);
        high.intoArray(sums, slot + LANES);
      }
    }
  }

  /** For each user of a tile, the sum over polarities of {@code sums} x that polarity's row. */
  void weigh(float[] sums, float[] polarity, float[] rows) {
    for (int from = 0; from < width; from += LANES) {
      FloatVector positive = load(polarity, from);
      FloatVector neutral = load(polarity, width + from);
      FloatVector negative = load(polarity, 2 * width + from);
      for (int row = 0; row < ROWS; row++) {
        int slot = row * POLARITIES * width + from;
        load(sums, slot)
            .mul(positive)
            .add(load(sums, slot + width).mul(neutral))
            .add(load(sums, slot + 2 * width).mul(negative))
            .intoArray(rows, row * width + from);
      }
    }
  }

  /** Adds, for each polarity, the sum over the tile's users of {@code sums} x their own row. */
  void addProducts(int tile, float[] sums, float[] factor, double[] products) {
    float[] part = new float[POLARITIES * width];
    for (int at = 0; at < part.length; at += LANES) {
      int first = tile * ROWS * width + at % width;
      FloatVector sum = FloatVector.zero(SPECIES);
      for (int row = 0; row < ROWS; row++) {
        sum = sum.add(load(sums, row * part.length + at).mul(load(factor, first + row * width)));
      }
      sum.intoArray(part, at);
    }
    for (int at = 0; at < part.length; at++) {
      products[at] += part[at];
    }
  }

  private static FloatVector load(float[] array, int from) {
    return FloatVector.fromArray(SPECIES, array, from);
  }
}

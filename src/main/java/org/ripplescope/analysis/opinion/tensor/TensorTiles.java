package org.ripplescope.analysis.opinion.tensor;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Vectors;

/**
 * The tensor's entries as one mode sees them: its users are cut into tiles that fit the first-level
 * cache. Within a tile the entries are in the order of the other mode's tiles, so the product below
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

  /** For each entry: its user within the tile and its polarity, as one number. */
  private final int[] slots;

  private final int[] others;
  private final float[] counts;

  /** Takes one entry. */
  interface Visitor {
    void visit(int user, int polarity, int other, float count);
  }

  /** Takes for each polarity a graph from the other mode's users to this mode's. */
  TensorTiles(List<Graph> polarities, int width) {
    this(sizes(polarities), width);
    int[] next = starts.clone();
    for (int other = 0; other < polarities.getFirst().nodes(); other++) {
      for (int k = 0; k < POLARITIES; k++) {
        addAll(polarities.get(k), k, other, next);
      }
    }
  }

  /** {@code sizes} has the entries of each tile one place on. */
  private TensorTiles(int[] sizes, int width) {
    this.width = width;
    starts = sizes;
    for (int tile = 0; tile < count(); tile++) {
      starts[tile + 1] += starts[tile];
    }
    slots = new int[starts[count()]];
    others = new int[slots.length];
    counts = new float[slots.length];
  }

  private static int[] sizes(List<Graph> polarities) {
    int[] sizes = new int[Math.ceilDiv(polarities.getFirst().nodes(), ROWS) + 1];
    for (Graph graph : polarities) {
      for (int edge = 0; edge < graph.edges(); edge++) {
        sizes[graph.target(edge) / ROWS + 1]++;
      }
    }
    return sizes;
  }

  private void addAll(Graph graph, int polarity, int other, int[] next) {
    for (int edge = graph.start(other); edge < graph.end(other); edge++) {
      add(graph.target(edge), polarity, other, (float) graph.weight(edge), next);
    }
  }

  private void add(int user, int polarity, int other, float count, int[] next) {
    int entry = next[user / ROWS]++;
    slots[entry] = user % ROWS * POLARITIES + polarity;
    others[entry] = other;
    counts[entry] = count;
  }

  /** The same entries as the other mode sees them. */
  TensorTiles turned() {
    int[] sizes = new int[starts.length];
    for (int other : others) {
      sizes[other / ROWS + 1]++;
    }
    TensorTiles turned = new TensorTiles(sizes, width);
    int[] next = turned.starts.clone();
    for (int tile = 0; tile < count(); tile++) {
      forEach(tile, (own, k, user, count) -> turned.add(user, k, own, count, next));
    }
    return turned;
  }

  void forEach(int tile, Visitor visitor) {
    for (int entry = starts[tile]; entry < starts[tile + 1]; entry++) {
      int user = tile * ROWS + slots[entry] / POLARITIES;
      visitor.visit(user, slots[entry] % POLARITIES, others[entry], counts[entry]);
    }
  }

  /** By user, the sum of the squares of their entries. */
  double[] squares() {
    double[] squares = new double[count() * ROWS];
    for (int tile = 0; tile < count(); tile++) {
      for (int entry = starts[tile]; entry < starts[tile + 1]; entry++) {
        squares[tile * ROWS + slots[entry] / POLARITIES] += (double) counts[entry] * counts[entry];
      }
    }
    return squares;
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
        int slot = slots[entry] * width + from;
        int other = others[entry] * width + from;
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

package org.ripplescope.analysis.recommend.signals;

import static org.ripplescope.math.Vectors.FLOATS;

import java.util.Arrays;
import java.util.List;
import jdk.incubator.vector.FloatVector;
import org.ripplescope.analysis.recommend.feed.Catalogue;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;
import org.ripplescope.task.Progress;

/**
 * Scores every item for a block of users at once, with a vector lane for each user, and finds their
 * best items in the same layout. Belongs to one thread.
 */
final class BlockTally implements Tally {
  private static final int WIDTH = DenseMatrix.BLOCK;

  private static final int CLEARED = 64 * WIDTH;

  /** The items are dealt into this many hands for each that is wanted. */
  private static final int HANDS = 2;

  private final Signal.Blockwise signal;
  private final Catalogue catalogue;

  /** The scores have a row for each item from the start up to the end; the others' are zero. */
  private final DenseMatrix scores;

  private final int start;
  private final int end;

  /** By shelf and lane. */
  private final int[][][] best;

  /** For each lane, the items that may be among the best. */
  private final long[][] keys = new long[WIDTH][0];

  private final int[] counts = new int[WIDTH];
  private boolean silent;
  private int lane;

  BlockTally(Signal.Blockwise signal, Catalogue catalogue) {
    this.signal = signal;
    this.catalogue = catalogue;
    start = signal.start();
    end = signal.end();
    scores = new DenseMatrix(end - start, WIDTH);
    best = new int[catalogue.shelves()][WIDTH][];
  }

  @Override
  public void begin(List<UserContext> readers, int[] lengths, Progress progress) {
    List<SparseVector> targets = Signal.each(readers, signal.target());
    silent = targets.stream().allMatch(target -> target.size() == 0);
    if (silent) {
      return;
    }
    multiply(signal.solver().solve(targets, progress));
    for (int i = 0; i < readers.size(); i++) {
      for (int item : catalogue.barred().row(readers.get(i).user()).indices()) {
        if (item >= start && item < end) {
          scores.set(item - start, i, 0);
        }
      }
    }
    for (int shelf = 0; shelf < best.length; shelf++) {
      int from = Math.clamp(catalogue.start(shelf), start, end) - start;
      int to = Math.clamp(catalogue.end(shelf), start, end) - start;
      collect(from, to, floors(from, to, lengths));
      for (int i = 0; i < lengths.length; i++) {
        best[shelf][i] = Sorted.least(keys[i], counts[i], lengths[i]);
      }
    }
  }

  private void multiply(DenseMatrix solved) {
    SparseMatrix byItem = signal.byItem();
    float[] sums = scores.values();
    for (int item = start; item < end; item++) {
      int at = (item - start) * WIDTH;
      // Cleared a few rows ahead, the scores pass through the cache only once.
      if (at % CLEARED == 0) {
        Arrays.fill(sums, at, Math.min(sums.length, at + CLEARED), 0);
      }
      solved.addRows(
          byItem.indices(), byItem.values(), byItem.start(item), byItem.length(item), sums, at);
    }
  }

  /**
   * For each lane a value that its best items exceed, and few others. The items are dealt into
   * hands, and each of the k hands with the highest items holds one that is as good as the last's.
   */
  private float[] floors(int from, int to, int[] lengths) {
    int hands = (int) Math.min(to - from, (long) HANDS * Arrays.stream(lengths).max().orElse(0));
    int[] highest = new int[hands * WIDTH];
    for (int item = from; item < to && hands > 0; item += hands) {
      raise(highest, scores.values(), item * WIDTH, Math.min(hands, to - item) * WIDTH);
    }
    float[] floors = new float[WIDTH];
    for (int i = 0; i < lengths.length; i++) {
      floors[i] = lengths[i] > 0 && lengths[i] <= hands ? floor(highest, i, lengths[i]) : 0;
    }
    return floors;
  }

  /** Positive floats have the order of their bits. The compiler vectorises this loop. */
  private static void raise(int[] highest, float[] values, int from, int length) {
    for (int i = 0; i < length; i++) {
      highest[i] = Math.max(highest[i], Float.floatToRawIntBits(values[from + i]));
    }
  }

  private static float floor(int[] highest, int lane, int wanted) {
    long[] hands = new long[highest.length / WIDTH];
    for (int hand = 0; hand < hands.length; hand++) {
      hands[hand] = Sorted.key(Float.intBitsToFloat(highest[hand * WIDTH + lane]), hand);
    }
    int last = Sorted.least(hands, hands.length, wanted)[wanted - 1];
    return Math.max(0, Math.nextDown(Float.intBitsToFloat(highest[last * WIDTH + lane])));
  }

  private void collect(int from, int to, float[] floors) {
    Arrays.fill(counts, 0);
    for (int item = from; item < to; item++) {
      for (long above = above(floors, scores.values(), item); above != 0; above &= above - 1) {
        int i = Long.numberOfTrailingZeros(above);
        if (counts[i] == keys[i].length) {
          keys[i] = Arrays.copyOf(keys[i], 2 * counts[i] + WIDTH);
        }
        keys[i][counts[i]++] = Sorted.key(scores.get(item, i), start + item);
      }
    }
  }

  /** A bit for each lane. */
  private static long above(float[] floors, float[] values, int item) {
    long bits = 0;
    for (int i = 0; i < WIDTH; i += FLOATS.length()) {
      FloatVector value = FloatVector.fromArray(FLOATS, values, item * WIDTH + i);
      bits |= FloatVector.fromArray(FLOATS, floors, i).lt(value).toLong() << i;
    }
    return bits;
  }

  @Override
  public void turnTo(int position, int[] barred) {
    lane = position;
  }

  @Override
  public int[] best(int shelf, int length, int[] barred) {
    return silent ? new int[0] : best[shelf][lane];
  }

  @Override
  public float[] values(int[] items) {
    float[] values = new float[items.length];
    for (int i = 0; i < items.length && !silent; i++) {
      if (items[i] >= start && items[i] < end) {
        values[i] = scores.values()[(items[i] - start) * WIDTH + lane];
      }
    }
    return values;
  }
}

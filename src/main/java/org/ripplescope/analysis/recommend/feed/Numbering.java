package org.ripplescope.analysis.recommend.feed;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Streams;

/**
 * New numbers for users or posts: by a rank, then by a hash of the id. Lists break ties by number,
 * and the order of a file, which test rows help to set, must not decide them.
 *
 * @param rows the dataset's row for each number
 * @param numbers the number of each row; missing where it is left out
 */
record Numbering(int[] rows, int[] numbers) {
  /** Lowest rank first, without the rows whose rank is negative. */
  static Numbering of(Texts ids, IntToLongFunction rank) {
    long[] ranks = IntStream.range(0, ids.size()).mapToLong(rank).toArray();
    long[] keys = keys(ids);
    int[] rows = IntStream.range(0, ids.size()).filter(row -> ranks[row] >= 0).toArray();
    LongArrays.radixSortIndirect(rows, keys, true);
    // This sort is stable, and next to free where most ranks are equal.
    IntArrays.mergeSort(rows, (a, b) -> Long.compare(ranks[a], ranks[b]));
    int[] numbers = Ints.missing(ids.size()).toArray();
    for (int number = 0; number < rows.length; number++) {
      numbers[rows[number]] = number;
    }
    return new Numbering(rows, numbers);
  }

  static long[] keys(Texts ids) {
    return ids.stream().mapToLong(Numbering::key).toArray();
  }

  private static long key(String id) {
    long[] characters = new long[id.length()];
    for (int i = 0; i < characters.length; i++) {
      characters[i] = id.charAt(i);
    }
    return Streams.derive(0, characters);
  }

  int size() {
    return rows.length;
  }

  /** Missing for a missing row. */
  int of(int row) {
    return row == Ints.MISSING ? row : numbers[row];
  }
}

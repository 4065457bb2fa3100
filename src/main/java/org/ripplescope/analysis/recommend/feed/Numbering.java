package org.ripplescope.analysis.recommend.feed;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Buckets;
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
    return of(byHash(ids), rank);
  }

  /** The same for rows that are already {@link #byHash}. */
  static Numbering of(int[] byHash, IntToLongFunction rank) {
    long[] ranks = new long[byHash.length];
    int[] kept = new int[byHash.length];
    int count = 0;
    for (int row = 0; row < ranks.length; row++) {
      ranks[row] = rank.applyAsLong(row);
    }
    for (int row : byHash) {
      kept[count] = row;
      count += ranks[row] >= 0 ? 1 : 0;
    }
    int[] rows = Arrays.copyOf(kept, count);
    // This sort is stable, and next to free where most ranks are equal.
    IntArrays.mergeSort(rows, (a, b) -> Long.compare(ranks[a], ranks[b]));
    int[] numbers = Ints.missing(ranks.length).toArray();
    for (int number = 0; number < rows.length; number++) {
      numbers[rows[number]] = number;
    }
    return new Numbering(rows, numbers);
  }

  /** The rows by their hashes. Those are spread evenly, so their first bits all but sort them. */
  static int[] byHash(Texts ids) {
    long[] keys = keys(ids);
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(keys.length / 2 + 1);
    IntUnaryOperator head = row -> (int) ((keys[row] ^ Long.MIN_VALUE) >>> (Long.SIZE - bits));
    Buckets nearly = new Buckets(1 << bits, keys.length, head, row -> row);
    int[] rows = new int[keys.length];
    for (int i = 0; i < rows.length; i++) {
      int row = nearly.get(i);
      int at = i;
      for (; at > 0 && keys[rows[at - 1]] > keys[row]; at--) {
        rows[at] = rows[at - 1];
      }
      rows[at] = row;
    }
    return rows;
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

package org.ripplescope.analysis.drivers;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;

/**
 * Numbers users by their ids. Random draws and ties go by number, so with the numbers of the import
 * the order of a file's rows would choose among near-equal drivers.
 */
final class IdOrder {
  private IdOrder() {}

  /** The rows from the shortest text to the longest, and then by their bytes. */
  static int[] rows(Texts texts) {
    Texts.Packed packed = texts.pack();
    byte[] bytes = packed.utf8();
    int[] starts = new int[texts.size() + 1];
    Arrays.fill(starts, 1, starts.length, bytes.length);
    System.arraycopy(packed.ends(), 0, starts, 1, packed.ends().length);
    // The length and the first bytes settle most comparisons without a visit to the text.
    long[] heads = new long[texts.size()];
    for (int row = 0; row < heads.length; row++) {
      heads[row] = Math.min(starts[row + 1] - starts[row], Byte.MAX_VALUE);
      for (int at = starts[row]; at < starts[row] + Long.BYTES - 1; at++) {
        heads[row] = (heads[row] << Byte.SIZE) | (at < starts[row + 1] ? bytes[at] & 0xff : 0);
      }
    }
    int[] rows = IntStream.range(0, heads.length).toArray();
    LongArrays.radixSortIndirect(rows, heads, false);
    IntComparator byBytes =
        (a, b) ->
            Arrays.compareUnsigned(
                bytes, starts[a], starts[a + 1], bytes, starts[b], starts[b + 1]);
    for (int from = 0, to = 1; to <= rows.length; to++) {
      if (to == rows.length || heads[rows[to]] != heads[rows[from]]) {
        IntArrays.quickSort(rows, from, to, byBytes);
        from = to;
      }
    }
    return rows;
  }

  /** The same data with its users in that order. */
  static Dataset of(Dataset data) {
    Users users = data.users();
    int[] rows = rows(users.id());
    if (IntStream.range(0, rows.length).allMatch(row -> rows[row] == row)) {
      return data;
    }
    int[] numbers = new int[rows.length];
    for (int number = 0; number < rows.length; number++) {
      numbers[rows[number]] = number;
    }
    Posts posts = data.posts();
    Interactions acts = data.interactions();
    Follows follows = data.follows();
    Tokens tokens = data.tokens();
    return new Dataset(
        users.select(rows),
        posts.with(posts.user().renumbered(numbers), posts.extras()),
        acts.withUsers(acts.user().renumbered(numbers), acts.parentUser().renumbered(numbers)),
        new Follows(
            follows.follower().renumbered(numbers),
            follows.followee().renumbered(numbers),
            follows.weight(),
            follows.extras(),
            follows.timePair(),
            follows.time()),
        new Tokens(
            tokens.vocabulary(),
            tokens.token(),
            tokens.user().renumbered(numbers),
            tokens.post(),
            tokens.value(),
            tokens.extras()),
        data.clock());
  }
}

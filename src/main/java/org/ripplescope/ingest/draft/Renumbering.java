package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import org.ripplescope.data.Ints;

/**
 * The final rows of users or posts, after those that turned out to be one are merged.
 *
 * @param order for each final row, its row in the draft
 * @param rows for each row of the draft, its final row
 */
record Renumbering(int[] order, int[] rows) {
  /**
   * @param same for each row of the draft, the row that stands for it
   * @param leading rows that come first; the others follow in their own order
   */
  static Renumbering of(int[] same, IntList leading) {
    int[] rows = new int[same.length];
    Arrays.fill(rows, Ints.MISSING);
    IntArrayList order = new IntArrayList();
    for (int i = 0; i < leading.size() + same.length; i++) {
      int row = i < leading.size() ? leading.getInt(i) : i - leading.size();
      if (same[row] == row && rows[row] == Ints.MISSING) {
        rows[row] = order.size();
        order.add(row);
      }
    }
    Arrays.setAll(rows, row -> rows[same[row]]);
    return new Renumbering(order.toIntArray(), rows);
  }

  /** Rewrites a column of references in place, and builds it. */
  Ints apply(Ints.Builder references) {
    for (int i = 0; i < references.size(); i++) {
      int row = references.get(i);
      if (row != Ints.MISSING) {
        references.set(i, rows[row]);
      }
    }
    return references.build();
  }
}

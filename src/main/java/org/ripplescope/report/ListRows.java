package org.ripplescope.report;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Lists one under another, as the rows of a table. It keeps no object for a row. */
public final class ListRows {
  private final int[] starts;
  private final int[] lists;

  private ListRows(int[] starts, int[] lists) {
    this.starts = starts;
    this.lists = lists;
  }

  public static ListRows of(int count, IntUnaryOperator length) {
    int[] starts = new int[count + 1];
    for (int list = 0; list < count; list++) {
      starts[list + 1] = starts[list] + length.applyAsInt(list);
    }
    int[] lists = new int[starts[count]];
    for (int list = 0; list < count; list++) {
      Arrays.fill(lists, starts[list], starts[list + 1], list);
    }
    return new ListRows(starts, lists);
  }

  public int size() {
    return lists.length;
  }

  /** The list that a row belongs to. */
  public int list(int row) {
    return lists[row];
  }

  /** The row's place in its list, from 0. */
  public int place(int row) {
    return row - starts[lists[row]];
  }
}

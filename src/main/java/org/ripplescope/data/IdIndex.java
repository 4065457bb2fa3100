package org.ripplescope.data;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/**
 * Finds the row of a text id: the way in from the border, where ids are text, to the ints inside.
 * It hashes the column's own bytes, so a million ids cost no objects.
 */
public final class IdIndex {
  private static final float LOAD = 0.6f;

  private final Texts ids;

  /** Open addressing; a slot holds one more than its row, or zero. */
  private final int[] slots;

  public IdIndex(Texts ids) {
    this.ids = ids;
    slots = new int[HashCommon.arraySize(ids.size() + 1, LOAD)];
    for (int row = ids.size() - 1; row >= 0; row--) {
      slots[slot(ids, row)] = row + 1;
    }
  }

  /** The first row with this id, or {@link Ints#MISSING}. */
  public int find(String id) {
    return find(Texts.single(id), 0);
  }

  /** {@link #find} for each of {@code others}. */
  public int[] findAll(Texts others) {
    int[] rows = new int[others.size()];
    Arrays.setAll(rows, row -> find(others, row));
    return rows;
  }

  private int find(Texts others, int row) {
    int found = slots[slot(others, row)];
    return found == 0 ? Ints.MISSING : found - 1;
  }

  /** Where an id is, or would go. */
  private int slot(Texts others, int row) {
    int mask = slots.length - 1;
    int slot = others.hash(row) & mask;
    while (slots[slot] != 0 && !ids.same(slots[slot] - 1, others, row)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}

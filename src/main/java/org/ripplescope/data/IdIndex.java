package org.ripplescope.data;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;

/**
 * Finds the row of a text id: the way in from the border, where ids are text, to the ints inside.
 */
public final class IdIndex {
  private final Object2IntOpenHashMap<String> rows;

  public IdIndex(Texts ids) {
    rows = new Object2IntOpenHashMap<>(ids.size());
    rows.defaultReturnValue(Ints.MISSING);
    for (int row = 0; row < ids.size(); row++) {
      rows.putIfAbsent(ids.get(row), row);
    }
  }

  /** The first row with this id, or {@link Ints#MISSING}. */
  public int find(String id) {
    return rows.getInt(id);
  }

  /** {@link #find} for each of {@code ids}. */
  public int[] findAll(Texts ids) {
    return ids.stream().mapToInt(this::find).toArray();
  }
}

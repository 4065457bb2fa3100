package org.ripplescope.analysis.recommend.feed;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;

/**
 * Finds a feed's numbers for ids. Nearly all who ask have the column that the feed was read from,
 * whose numbers are known, so the index is only built for another.
 */
public final class IdNumbers {
  private final Texts ids;
  private final Texts source;
  private final int[] ofSource;
  private volatile @Nullable IdIndex index;

  IdNumbers(Texts ids, Texts source, int[] ofSource) {
    this.ids = ids;
    this.source = source;
    this.ofSource = ofSource;
  }

  IdNumbers(Texts ids) {
    this(ids, ids, IntStream.range(0, ids.size()).toArray());
  }

  int find(String id) {
    return index().find(id);
  }

  int[] findAll(Texts others) {
    return others.equals(source) ? ofSource.clone() : index().findAll(others);
  }

  /** For each number of another feed. */
  int[] findAll(IdNumbers other) {
    int[] numbers = Ints.missing(other.ids.size()).toArray();
    int[] ours = findAll(other.source);
    for (int row = 0; row < ours.length; row++) {
      if (other.ofSource[row] != Ints.MISSING) {
        numbers[other.ofSource[row]] = ours[row];
      }
    }
    return numbers;
  }

  private IdIndex index() {
    IdIndex known = index;
    if (known == null) {
      known = new IdIndex(ids);
      index = known;
    }
    return known;
  }
}

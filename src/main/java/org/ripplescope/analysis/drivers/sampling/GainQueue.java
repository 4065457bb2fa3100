package org.ripplescope.analysis.drivers.sampling;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * The places of a shortlist, in order of gain. Gains only shrink, so a place is filed under the
 * gain that it last showed and moved down when it is next looked at.
 */
final class GainQueue {
  /**
   * Gains from this up share the top bucket. Few users have them, but one may be in the millions.
   */
  private static final int TOP = 1 << 12;

  private final int[] gains;
  private final int cutOff;

  /** Each bucket is a chain of places, stored plus one so that 0 ends it. */
  private final int[] heads = new int[TOP + 1];

  private final int[] links;
  private int highest;

  /** Reads {@code gains} as they change, and drops a place whose gain is down to the cut-off. */
  GainQueue(int[] gains, int cutOff) {
    this.gains = gains;
    this.cutOff = cutOff;
    links = new int[gains.length];
    for (int place = 0; place < gains.length; place++) {
      file(place);
      highest = Math.max(highest, Math.min(TOP, gains[place]));
    }
  }

  /** The first place with the largest gain; -1 if none is above the cut-off. */
  int best() {
    while (highest > 0 && !refresh(highest)) {
      highest--;
    }
    int best = -1;
    for (int place = heads[highest] - 1; place >= 0; place = links[place] - 1) {
      if (best < 0 || gains[place] > gains[best] || (gains[place] == gains[best] && place < best)) {
        best = place;
      }
    }
    return best;
  }

  /**
   * No {@code count} users add more than the largest gains now, or the cut-off for the unlisted.
   */
  double mostAdded(int count) {
    IntArrayList largest = new IntArrayList();
    for (int bucket = highest; bucket > 0 && largest.size() < count; bucket--) {
      refresh(bucket);
      for (int place = heads[bucket] - 1; place >= 0; place = links[place] - 1) {
        largest.add(-gains[place]);
      }
    }
    largest.unstableSort(null);
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += i < largest.size() ? -largest.getInt(i) : cutOff;
    }
    return sum;
  }

  /** Files a bucket's places anew, and says whether any has stayed. */
  private boolean refresh(int bucket) {
    int place = heads[bucket] - 1;
    heads[bucket] = 0;
    while (place >= 0) {
      int next = links[place] - 1;
      file(place);
      place = next;
    }
    return heads[bucket] != 0;
  }

  private void file(int place) {
    if (gains[place] > cutOff) {
      int bucket = Math.min(TOP, gains[place]);
      links[place] = heads[bucket];
      heads[bucket] = place + 1;
    }
  }
}

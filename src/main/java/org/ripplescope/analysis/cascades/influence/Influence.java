package org.ripplescope.analysis.cascades.influence;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.math.Sorted;

/**
 * A method's own measure of each user's influence.
 *
 * @param inReposts whether it is in direct reposts per appearance
 */
public record Influence(RepostCounts counts, double[] values, boolean inReposts) {
  /** With fewer reposts behind it, a norm or a sum of rates says more about its starting value. */
  public static final int LEAST_RECEIVED = 3;

  /** Plain counting. */
  public static Influence counted(RepostCounts counts) {
    return new Influence(
        counts,
        IntStream.range(0, counts.users()).mapToDouble(counts::perAppearance).toArray(),
        true);
  }

  /**
   * Higher is more influential. Users who are too little known go last, by the reposts they drew.
   */
  public double rankKey(int user) {
    return inReposts || counts.received(user) >= LEAST_RECEIVED
        ? values[user]
        : counts.received(user) - LEAST_RECEIVED;
  }

  /** The most influential first. Ids settle the last ties, so that the order of rows does not. */
  public int[] ranking(IntStream users, Texts ids) {
    int[] byId = Sorted.descending(users, user -> -(double) ids.get(user).hashCode());
    return Sorted.descending(
        Arrays.stream(Sorted.descending(Arrays.stream(byId), counts::received)), this::rankKey);
  }
}

package org.ripplescope.spread;

import java.util.Arrays;

/**
 * How a post spread in one world. The drivers post in round 0.
 *
 * @param repostRound for each user, the round in which they reposted, or {@link #NEVER}
 * @param exposureRound the round in which they first saw the post
 * @param parent whom they reposted; missing for a driver
 */
public record SpreadTrace(int[] repostRound, int[] exposureRound, int[] parent) {
  public static final int NEVER = Integer.MAX_VALUE;

  /** The last round in which somebody reposted. */
  public int lastRound() {
    return Arrays.stream(repostRound).filter(round -> round != NEVER).max().orElse(0);
  }

  public long repostersBy(int round) {
    return Arrays.stream(repostRound).filter(r -> r <= round).count();
  }

  public long exposedBy(int round) {
    return Arrays.stream(exposureRound).filter(r -> r <= round).count();
  }
}

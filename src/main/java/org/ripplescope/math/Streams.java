package org.ripplescope.math;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/** Random streams that depend only on a seed and a position, never on the thread that draws. */
public final class Streams {
  private Streams() {}

  /** The stream at {@code path} below {@code seed}, for example (seed, epoch, block). */
  public static UniformRandomProvider of(long seed, long... path) {
    return new SplitMix64(derive(seed, path));
  }

  /** A seed for the step at {@code path} below {@code seed}. */
  public static long derive(long seed, long... path) {
    long state = new SplitMix64(seed).nextLong();
    for (long step : path) {
      state = new SplitMix64(state ^ step).nextLong();
    }
    return state;
  }
}

package org.ripplescope.analysis.drivers;

import org.jspecify.annotations.Nullable;

/**
 * What a method chose.
 *
 * @param drivers in the order of choice, the forced ones first
 */
public record ChosenDrivers(int[] drivers, @Nullable Certificate certificate) {
  /**
   * With probability 1 − {@code delta}, the drivers reach at least {@code share} of what the best
   * set within the same quota reaches.
   *
   * @param sets the size of the sample that shows it
   * @param attained whether the share is as high as was asked for
   */
  public record Certificate(double share, double delta, int sets, boolean attained) {}

  public static ChosenDrivers of(int[] drivers) {
    return new ChosenDrivers(drivers, null);
  }
}

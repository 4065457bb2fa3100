package org.ripplescope.spread;

import java.util.List;

/**
 * What a list of drivers achieves in simulation.
 *
 * @param steps the state after each driver, or only after all of them
 * @param repostChance for each user, with all the drivers
 */
public record Reach(List<Step> steps, double[] repostChance, double[] exposureChance, int worlds) {
  /**
   * Expected numbers of users, drivers included.
   *
   * @param reach what the goal counts
   * @param gain the rise in reach since the step before
   */
  public record Step(
      SimulatedMean reposters, SimulatedMean exposed, SimulatedMean reach, SimulatedMean gain) {}

  /** The state with all the drivers. */
  public Step total() {
    return steps.getLast();
  }

  /** Each user's chance of being counted by an objective. */
  public double[] chances(Objective objective) {
    return objective == Objective.EXPOSURE ? exposureChance : repostChance;
  }
}

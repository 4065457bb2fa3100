package org.ripplescope.analysis.cascades.pairs;

import org.ripplescope.option.Option;

/** How a pair's hazard changes with the delay, at a rate of one. Models store the ordinal. */
public enum HazardKernel {
  POWER_LAW,
  EXPONENTIAL,
  RAYLEIGH;

  static final Option<HazardKernel> OPTION = Option.choice("pairs.option.kernel", POWER_LAW);

  /** Keeps a Rayleigh hazard above zero where times tie. */
  private static final double SHORTEST = 1e-6;

  double hazard(double delay) {
    return switch (this) {
      case POWER_LAW -> 1 / (1 + delay);
      case EXPONENTIAL -> 1;
      case RAYLEIGH -> Math.max(SHORTEST, delay);
    };
  }

  /** The integral of the hazard up to this delay. */
  double exposure(double delay) {
    return switch (this) {
      case POWER_LAW -> Math.log(1 + delay);
      case EXPONENTIAL -> delay;
      case RAYLEIGH -> delay * delay / 2;
    };
  }
}

package org.ripplescope.experiment;

import org.ripplescope.option.Options;

/**
 * One fit and its scoring: a pure function of the inputs and these values.
 *
 * @param repeat counts from 0; each repeat draws new folds and new starting values
 */
public record Trial(String method, Options options, int repeat, int fold) {

  /**
   * The seed of a repeat. The first has the user's own, so it can be reproduced by a single run.
   */
  public static long seed(long planSeed, int repeat) {
    return planSeed + repeat;
  }
}

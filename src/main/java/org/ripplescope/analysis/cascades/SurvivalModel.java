package org.ripplescope.analysis.cascades;

import java.util.Arrays;
import org.ripplescope.math.Sorted;

/**
 * A cascade model in which every pair of users has a distribution of delays. The paper's ranking by
 * density and its simulation of the final size need one.
 */
public interface SurvivalModel extends CascadeModel {
  /**
   * The log of the chance that {@code from} has not passed the post to {@code to} within {@code
   * delay}.
   */
  double logSurvival(int from, int to, int sentiment, double delay);

  /**
   * At most so many users, from the highest {@link #rate} down and ties in order. Those at a rate
   * of zero may be left out.
   */
  default int[] likeliestTargets(int from, int sentiment, int count) {
    double[] rates = new double[users().size()];
    Arrays.setAll(rates, to -> rate(from, to, sentiment));
    return Sorted.top(rates, count);
  }

  @Override
  SurvivalState newCascade(int sentiment);

  /** A state that also knows how long each user has held out. */
  interface SurvivalState extends CascadeState {
    /**
     * Fills {@code logs}, one for each user, with the log of the chance of still being outside at
     * {@code time}.
     */
    void logSurvival(double time, double[] logs);
  }
}

package org.ripplescope.analysis.cascades.ranker;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.math.Choice;
import org.ripplescope.math.SoftmaxRegression;

/**
 * An event that is kept from training, to try the network against plain activity.
 *
 * @param byActivity the chance of what came true where outsiders join in proportion to their
 *     activity
 * @param byLot its chance where all outsiders are alike
 */
record NextTrial(Choice choice, double byActivity, double byLot) {
  /** Below this, the trials could not show a gain even where there is one. */
  private static final int FEWEST = 50;

  private static final int BLENDS = 10;

  /**
   * Whether activity explains the trials at least as well as the network does. It gets its best
   * blend with a lottery, since a network must not win by merely being less sure of the same order.
   */
  static boolean showsNoGain(SoftmaxRegression network, List<NextTrial> trials) {
    double own =
        trials.stream()
            .mapToDouble(t -> Math.log(network.chances(t.choice)[t.choice.chosen()]))
            .sum();
    return trials.size() >= FEWEST
        && IntStream.rangeClosed(0, BLENDS)
            .anyMatch(b -> logLikelihood(trials, (double) b / BLENDS) >= own);
  }

  private static double logLikelihood(List<NextTrial> trials, double lottery) {
    return trials.stream()
        .mapToDouble(t -> Math.log(lottery * t.byLot + (1 - lottery) * t.byActivity))
        .sum();
  }
}

package org.ripplescope.analysis.cascades.pairs;

import org.ripplescope.math.Vectors;

/**
 * Belief propagation over the links into one user.
 *
 * <p>A repost's likelihood is its total hazard, which is linear in the rates. So all that a source
 * needs to know of the others is their mean hazard, each judged without that repost, and a message
 * is a single number.
 */
final class BeliefPropagation {
  /** The share of a repost's hazard that is left to the others even where there are none. */
  private static final double LEAST_REST = 1e-9;

  private static final double LEAST_MESSAGE = 1e-30;

  /** The share of a message that an update keeps; rival sources would otherwise swing. */
  private static final double DAMPING = 0.5;

  /** In a link's final rate, the mean over the grid counts as this many reposts. */
  private static final double GRID_WEIGHT = 4;

  private final IncomingEvidence inflow;
  private final Links links;

  /** For each chance, its source's mean hazard in the light of the other reposts. */
  private final float[] messages;

  BeliefPropagation(IncomingEvidence inflow, double commonRate) {
    this.inflow = inflow;
    int sources = inflow.sources().length;
    links = new Links(inflow.sources(), new float[sources], new float[sources]);
    messages = inflow.hazard().clone();
    Vectors.scale((float) commonRate, messages, 0, messages.length);
  }

  Links links() {
    return links;
  }

  /** Updates each source in turn. */
  void sweep(LinkPosterior posterior) {
    double[] totals = new double[inflow.reposts()];
    for (int chance = 0; chance < messages.length; chance++) {
      totals[inflow.repost()[chance]] += messages[chance];
    }
    double[] ratios = new double[inflow.reposts()];
    for (int source = 0; source < links.sources().length; source++) {
      update(source, posterior, totals, ratios);
    }
  }

  private void update(int source, LinkPosterior posterior, double[] totals, double[] ratios) {
    int from = inflow.firstChance()[source];
    int to = inflow.firstChance()[source + 1];
    int[] repost = inflow.repost();
    float[] hazard = inflow.hazard();
    posterior.begin(inflow.exposures()[source]);
    for (int chance = from; chance < to; chance++) {
      double rest = totals[repost[chance]] - messages[chance];
      double least = LEAST_REST * messages[chance] + LEAST_MESSAGE;
      ratios[chance - from] = hazard[chance] / Math.max(least, rest);
      posterior.addRepost(ratios[chance - from]);
    }
    posterior.finish();
    links.probabilities()[source] = (float) posterior.probability();
    double credit = 0;
    for (int chance = from; chance < to; chance++) {
      double mean = posterior.meanWithout(ratios[chance - from]);
      credit += 1 - 1 / (1 + mean * ratios[chance - from]);
      double fresh = hazard[chance] * mean;
      float message = (float) (DAMPING * messages[chance] + (1 - DAMPING) * fresh + LEAST_MESSAGE);
      totals[repost[chance]] += (double) message - messages[chance];
      messages[chance] = message;
    }
    // A much used link settles on one point of the coarse grid; its own count is more exact.
    double exposure = inflow.exposures()[source] + GRID_WEIGHT / posterior.mean();
    links.rates()[source] = (float) ((credit + GRID_WEIGHT) / exposure);
  }
}

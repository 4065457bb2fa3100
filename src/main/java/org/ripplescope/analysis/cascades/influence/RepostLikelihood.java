package org.ripplescope.analysis.cascades.influence;

import java.util.Comparator;

/**
 * How a user's record arises from two traits: their share s of appearances as the root, and their
 * rate r. A repost of theirs draws r direct reposts on average and a post {@code boost} times as
 * many, each from a negative binomial. Both traits are on a log scale: ln r and logit s.
 */
record RepostLikelihood(double boost, double postSize, double repostSize) {
  private static final double MOST_BOOST = 100;

  /** What is known of a user. Users with the same record share all the work. */
  record Evidence(int posts, int reposts, double ofPosts, double ofReposts, double certainty) {
    static final Comparator<Evidence> ORDER =
        Comparator.comparingInt(Evidence::posts)
            .thenComparingInt(Evidence::reposts)
            .thenComparingDouble(Evidence::ofPosts)
            .thenComparingDouble(Evidence::ofReposts)
            .thenComparingDouble(Evidence::certainty);

    /** {@code usual} is the certainty of all reposts together. */
    static Evidence of(RepostCounts counts, int user, double usual) {
      double certainty = (counts.certain(user) + usual) / (counts.received(user) + 1);
      return new Evidence(
          counts.appearances(user, true),
          counts.appearances(user, false),
          Dispersion.rounded(counts.received(user, true)),
          Dispersion.rounded(counts.received(user, false)),
          Math.ceil(20 * certainty - 1e-9) / 20);
    }
  }

  /** The boost is Mantel and Haenszel's rate ratio, among the users who have had both roles. */
  static RepostLikelihood of(RepostCounts counts) {
    double boost = weighted(counts, true) / weighted(counts, false);
    return new RepostLikelihood(
        Math.clamp(boost, 1 / MOST_BOOST, MOST_BOOST),
        Dispersion.inRole(counts, true),
        Dispersion.inRole(counts, false));
  }

  private static double weighted(RepostCounts counts, boolean root) {
    return 1
        + counts
            .members()
            .mapToDouble(
                u ->
                    counts.received(u, root) * counts.appearances(u, !root) / counts.appearances(u))
            .sum();
  }

  /** The log-likelihood of the user's roles. */
  double ofShare(Evidence evidence, double logit) {
    return evidence.posts() * logit
        - (evidence.posts() + evidence.reposts()) * Math.log1p(Math.exp(logit));
  }

  /** The log-likelihood of the reposts that the user drew; flatter where they are shared out. */
  double ofRate(Evidence evidence, double logRate) {
    return evidence.certainty()
        * (drawn(evidence.posts(), evidence.ofPosts(), logRate + Math.log(boost), postSize)
            + drawn(evidence.reposts(), evidence.ofReposts(), logRate, repostSize));
  }

  private static double drawn(int appearances, double received, double logMean, double size) {
    return appearances == 0
        ? 0
        : received * logMean - (received + appearances * size) * Math.log(Math.exp(logMean) + size);
  }

  /** The highest rate that a record suggests by plain counting. */
  double plainRate(Evidence evidence) {
    return Math.max(
        evidence.ofPosts() / Math.max(1, evidence.posts()) / boost,
        evidence.ofReposts() / Math.max(1, evidence.reposts()));
  }

  /** The log of a user's reposts per appearance, over their rate. */
  double logGain(double logit) {
    return Math.log1p((boost - 1) / (1 + Math.exp(-logit)));
  }
}

package org.ripplescope.analysis.cascades.pairs;

/**
 * All that the cascades say about the rates into one user. A source is somebody who could have
 * passed them a post; a chance is one source's hazard at one of their reposts.
 *
 * @param reposts how many reposts the user made
 * @param sources the users, each once
 * @param together for each source, the cascades that have both users in either order
 * @param exposures for each source, the hazard that the user has withstood at a rate of one
 * @param firstChance where each source's chances begin, and at last their number
 * @param repost for each chance, which of the user's reposts it is
 * @param hazard for each chance, the hazard at a rate of one
 */
record IncomingEvidence(
    int user,
    int reposts,
    int[] sources,
    int[] together,
    double[] exposures,
    int[] firstChance,
    int[] repost,
    float[] hazard) {

  int chances(int source) {
    return firstChance[source + 1] - firstChance[source];
  }
}

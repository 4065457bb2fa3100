package org.ripplescope.analysis.cascades.ranker;

import static org.ripplescope.analysis.cascades.ranker.AffinityKind.SUMS;

/**
 * What the ties of one hub in a cascade are owed. All of them get the same evidence, so it is kept
 * once, and handed to a user only when they get a slot.
 */
final class HubAffinity {
  final Hub hub;
  final AffinityKind kind;

  /** For a tie of weight one: each running sum, and the evidence that is not yet in them. */
  final float[] sums = new float[SUMS.size()];

  float fresh;

  /** The weight of the ties to users without a slot. */
  double outside;

  HubAffinity(Hub hub, AffinityKind kind, float weight) {
    this.hub = hub;
    this.kind = kind;
    fresh = weight;
    outside = hub.total();
  }

  void accumulate() {
    for (int s = 0; s < sums.length; s++) {
      sums[s] = SUMS.get(s).keep() * sums[s] + (SUMS.get(s).evidence() == kind ? fresh : 0);
    }
    fresh = 0;
  }
}

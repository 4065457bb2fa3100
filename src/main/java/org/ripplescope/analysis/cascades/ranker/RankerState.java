package org.ripplescope.analysis.cascades.ranker;

import org.ripplescope.analysis.cascades.Members;
import org.ripplescope.analysis.cascades.fast.LinearLis;

/** One unfolding cascade as the ranker sees it, the same in training and in use. */
final class RankerState {
  private final CascadeHistory history;
  private final Members members;
  private final int sentiment;
  private final Affinities affinities;
  private final LinearLis.Pressure pressure;

  RankerState(CascadeHistory history, LinearLis lis, Members members, int sentiment) {
    this.history = history;
    this.members = members;
    this.sentiment = sentiment;
    affinities = new Affinities(history, members, Hub.TIES);
    pressure = lis.pressure(members);
  }

  /** Whether a member points to a whole audience, most of whom have no slot. */
  boolean hasHubs() {
    affinities.catchUp();
    return affinities.hasHubs();
  }

  /** For an event at this time, or NaN where that is hidden. Close it before asking again. */
  NextShortlist shortlist(double time) {
    affinities.catchUp();
    return new NextShortlist(
        history,
        affinities,
        new NextFeatures(history, members, affinities, pressure, sentiment, time));
  }
}

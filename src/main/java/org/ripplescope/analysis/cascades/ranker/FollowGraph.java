package org.ripplescope.analysis.cascades.ranker;

import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;

/** The follow graph, in both directions. */
record FollowGraph(Graph followees, Graph followers) {
  static FollowGraph of(Graph followees) {
    return new FollowGraph(followees, followees.transpose());
  }

  int degree(int user) {
    return followers.degree(user) + followees.degree(user);
  }

  /** Either may be {@link Ints#MISSING}. */
  boolean follows(int follower, int followee) {
    return follower != Ints.MISSING
        && followee != Ints.MISSING
        && followees.find(follower, followee) >= 0;
  }
}

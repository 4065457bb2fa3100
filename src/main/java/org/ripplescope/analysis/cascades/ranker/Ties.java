package org.ripplescope.analysis.cascades.ranker;

import org.ripplescope.data.Ints;

/** The follow graph, in both directions. */
record Ties(Ints follower, Ints followee, Buckets followers, Buckets followees) {
  static Ties of(int users, Ints follower, Ints followee) {
    return new Ties(
        follower,
        followee,
        new Buckets(users, follower.size(), followee::get, follower::get),
        new Buckets(users, follower.size(), follower::get, followee::get));
  }

  int degree(int user) {
    return followers.size(user) + followees.size(user);
  }
}

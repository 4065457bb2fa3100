package org.ripplescope.data;

import java.util.BitSet;
import org.ripplescope.graph.Graph;

/**
 * Who follows whom: one row per distinct directed pair. A pair can be seen many times, so its times
 * are a list of their own.
 *
 * @param timePair for each entry of {@code time}, the row of its pair
 */
public record Follows(
    Ints follower, Ints followee, Doubles weight, Extras extras, Ints timePair, Doubles time) {
  public static final Follows NONE = of(Ints.of(), Ints.of());

  /** Distinct pairs with nothing else. */
  public static Follows of(Ints follower, Ints followee) {
    return new Follows(
        follower, followee, Doubles.missing(follower.size()), Extras.NONE, Ints.of(), Doubles.of());
  }

  public int size() {
    return follower.size();
  }

  /** Edges from follower to followee, among so many users. */
  public Graph graph(int users) {
    return Graph.of(users, follower.toArray(), followee.toArray());
  }

  /** The rows first seen from {@code cut} on. One without a time is taken to be old. */
  public BitSet madeFrom(double cut) {
    BitSet late = new BitSet();
    BitSet early = new BitSet();
    for (int i = 0; i < time.size(); i++) {
      (time.get(i) >= cut ? late : early).set(timePair.get(i));
    }
    late.andNot(early);
    return late;
  }
}

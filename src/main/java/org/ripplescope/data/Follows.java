package org.ripplescope.data;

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
}

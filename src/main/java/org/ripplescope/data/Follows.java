package org.ripplescope.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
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

  public static Follows of(Graph followees) {
    return of(Ints.of(followees.sources()), Ints.of(followees.targets()));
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

  /**
   * Each time that a pair was seen, or the pair alone where it has no times: its row, and its
   * time's.
   */
  public record Sightings(int[] pairs, Ints times) {}

  public Sightings sightings() {
    BitSet timed = new BitSet();
    timePair.stream().forEach(timed::set);
    // A pair in the high half and its time's row, plus one, in the low half: sorting orders by
    // pair.
    long[] rows =
        LongStream.concat(
                IntStream.range(0, size())
                    .filter(pair -> !timed.get(pair))
                    .mapToLong(pair -> (long) pair << 32),
                IntStream.range(0, time.size())
                    .mapToLong(t -> (long) timePair.get(t) << 32 | (t + 1)))
            .sorted()
            .toArray();
    return new Sightings(
        Arrays.stream(rows).mapToInt(row -> (int) (row >>> 32)).toArray(),
        Ints.generate(rows.length, i -> (int) rows[i] - 1));
  }
}

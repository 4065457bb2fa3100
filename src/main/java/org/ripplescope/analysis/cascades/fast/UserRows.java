package org.ripplescope.analysis.cascades.fast;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Bits;

/**
 * Which row of the factors each user has. One repost says next to nothing about a person, so those
 * who made no other and whom nobody is known to have reposted share a row with the likes of them in
 * their cascade. So do those who are in no cascade. Raw data consists mostly of such users.
 *
 * @param ofUser each user's row
 * @param sizes how many users have each row
 */
record UserRows(int[] ofUser, float[] sizes) {
  /** Fewer such users keep their own rows, since sharing would save little. */
  private static final int FEWEST_TO_SHARE = 32;

  static UserRows of(int[] ofUser) {
    float[] sizes = new float[Arrays.stream(ofUser).max().orElse(-1) + 1];
    for (int row : ofUser) {
      sizes[row]++;
    }
    return new UserRows(ofUser, sizes);
  }

  /** Numbered by first event, so that the order of the dataset's rows decides nothing. */
  static UserRows of(CascadeData data) {
    Cascades cascades = data.cascades();
    BitSet passing = passersBy(data);
    int[] rows = Ints.missing(data.userCount()).toArray();
    int count = 0;
    for (int c = 0; c < cascades.count(); c++) {
      int[] members =
          IntStream.range(cascades.start(c), cascades.end(c)).map(cascades::user).toArray();
      count = number(members, passing, rows, count);
    }
    int[] absent = IntStream.range(0, rows.length).filter(u -> rows[u] == Ints.MISSING).toArray();
    number(absent, passing, rows, count);
    return of(rows);
  }

  /** Gives rows from {@code first} on to the users who have none, and returns the next free one. */
  private static int number(int[] users, BitSet passing, int[] rows, int first) {
    boolean shares = Arrays.stream(users).filter(passing::get).count() >= FEWEST_TO_SHARE;
    int next = shares ? first + 1 : first;
    for (int user : users) {
      if (rows[user] == Ints.MISSING) {
        rows[user] = shares && passing.get(user) ? first : next++;
      }
    }
    return next;
  }

  private static BitSet passersBy(CascadeData data) {
    Cascades cascades = data.cascades();
    int[] appearances = data.appearances();
    BitSet passing =
        Bits.of(IntStream.range(0, appearances.length).filter(u -> appearances[u] < 2));
    for (int c = 0; c < cascades.count(); c++) {
      int root = cascades.start(c);
      for (int event = root; event < cascades.end(c); event++) {
        passing.clear(cascades.user(root + Math.max(0, cascades.parent(event))));
      }
    }
    return passing;
  }

  int count() {
    return sizes.length;
  }

  int users() {
    return ofUser.length;
  }
}

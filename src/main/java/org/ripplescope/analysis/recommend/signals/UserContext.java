package org.ripplescope.analysis.recommend.signals;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.analysis.recommend.feed.Interests;
import org.ripplescope.math.RowSum;
import org.ripplescope.math.Sorted;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.SparseVector;

/** One user, with the intermediate results that several signals need. Belongs to one thread. */
final class UserContext {
  private static final int NEIGHBOURS = 100;
  private static final int MOST_FROM_ONE = 4096;

  /** What a tie weighs with whom the user has nothing in common. */
  private static final double STRANGER = 0.1;

  private final Feed feed;
  private final int user;
  private final Map<Integer, RowSum> scratch;
  private @Nullable SparseVector friends;
  private @Nullable SparseVector friendsPosts;
  private @Nullable SparseVector neighbours;

  /** Readers on one thread may share {@code scratch}, which holds a tally of each size. */
  UserContext(Feed feed, int user, Map<Integer, RowSum> scratch) {
    this.feed = feed;
    this.user = user;
    this.scratch = scratch;
  }

  int user() {
    return user;
  }

  SparseVector history() {
    return feed.history().row(user);
  }

  SparseVector recent() {
    return feed.facts().recent().row(user);
  }

  SparseVector interests() {
    return Interests.of(feed, user, scratch.computeIfAbsent(feed.terms().columns(), RowSum::new));
  }

  /** The product, as far as it is {@linkplain RowSum#affordable affordable}. */
  SparseVector times(SparseVector weights, SparseMatrix matrix) {
    RowSum tally = scratch.computeIfAbsent(matrix.columns(), RowSum::new);
    tally.set(RowSum.affordable(weights, matrix), matrix);
    return tally.vector();
  }

  /**
   * The same for finding the nearest users. Of all those who share nothing with this one but a
   * viral post or a celebrity, a few thousand are as good as any others.
   */
  SparseVector shared(SparseVector weights, SparseMatrix byUsers) {
    RowSum tally = scratch.computeIfAbsent(byUsers.columns(), RowSum::new);
    tally.set(RowSum.affordable(weights, byUsers), byUsers, MOST_FROM_ONE);
    return tally.vector();
  }

  /** Weights that give the mean of the ties' unit rows of sent posts, the more alike the more. */
  SparseVector friends() {
    if (friends == null) {
      SparseMatrix sent = feed.facts().sent();
      friends =
          feed.facts()
              .ties()
              .row(user)
              .map(
                  (friend, _) ->
                      (STRANGER + feed.overlap(user, friend))
                          / Math.sqrt(Math.max(1, sent.length(friend))));
    }
    return friends;
  }

  SparseVector friendsPosts() {
    if (friendsPosts == null) {
      friendsPosts = times(friends(), feed.facts().sent());
    }
    return friendsPosts;
  }

  /** The users with the nearest histories, and their cosines. */
  SparseVector neighbours() {
    if (neighbours == null) {
      SparseMatrix all = feed.history();
      neighbours =
          nearest(
              shared(history(), feed.adopters())
                  .map(
                      (v, shared) -> shared / Math.sqrt((double) all.length(user) * all.length(v))),
              NEIGHBOURS);
    }
    return neighbours;
  }

  /** The {@code count} other users with the largest positive similarities, in no order. */
  SparseVector nearest(SparseVector similarities, int count) {
    int[] others = similarities.indices();
    long[] keys = new long[others.length];
    int size = 0;
    for (int i = 0; i < others.length; i++) {
      keys[size] = Sorted.key(similarities.values()[i], i);
      size += others[i] != user && similarities.values()[i] > 0 ? 1 : 0;
    }
    return similarities.select(Sorted.least(keys, size, count));
  }

  /** The {@code count} users whose unit rows are nearest to this user's, and their cosines. */
  SparseVector nearest(SparseMatrix rows, SparseMatrix transposed, int count) {
    return nearest(shared(rows.row(user), transposed), count);
  }
}

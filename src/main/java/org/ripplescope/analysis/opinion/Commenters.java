package org.ripplescope.analysis.opinion;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;

/**
 * The different people who answer a user. Each counts once for every post of the user's that they
 * comment on, at that post's time, and once more if they address the user anywhere else, at the
 * time of their last such comment.
 */
public final class Commenters {
  private final Dataset data;
  private final Comments comments;

  /** One comment for each time that somebody counts. */
  private final int[] counted;

  Commenters(Dataset data, Comments comments, int[] rows) {
    this.data = data;
    this.comments = comments;
    Interactions acts = data.interactions();
    IntArrayList kept = new IntArrayList();
    LongOpenHashSet onPost = new LongOpenHashSet(rows.length);
    Long2IntOpenHashMap latest = new Long2IntOpenHashMap();
    for (int row : rows) {
      long commenter = acts.user().get(row);
      if (!toAuthor(row)) {
        latest.mergeInt(
            commenter << 32 | comments.addressee(row),
            row,
            (old, next) -> !acts.time().has(old) || time(next) > time(old) ? next : old);
      } else if (onPost.add(commenter << 32 | acts.post().get(row))) {
        kept.add(row);
      }
    }
    kept.addAll(latest.values());
    counted = kept.toIntArray();
  }

  /** The size of each user's audience, each member weighted by recency. */
  public double[] sizes(Recency recency) {
    return sums(recency, _ -> true, comments::addressee);
  }

  /** What each person adds to the audiences of some users. */
  public double[] members(Recency recency, IntPredicate ofUser) {
    return sums(recency, ofUser, data.interactions().user()::get);
  }

  private double[] sums(Recency recency, IntPredicate ofUser, IntUnaryOperator owner) {
    double[] sums = new double[data.users().size()];
    for (int row : counted) {
      if (ofUser.test(comments.addressee(row))) {
        sums[owner.applyAsInt(row)] += recency.fades() ? recency.weight(time(row)) : 1;
      }
    }
    return sums;
  }

  private double time(int row) {
    return toAuthor(row)
        ? data.posts().time().get(data.interactions().post().get(row))
        : data.interactions().time().get(row);
  }

  private boolean toAuthor(int row) {
    int post = data.interactions().post().get(row);
    return post != Ints.MISSING && data.posts().user().get(post) == comments.addressee(row);
  }
}

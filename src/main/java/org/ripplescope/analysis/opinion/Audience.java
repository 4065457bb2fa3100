package org.ripplescope.analysis.opinion;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2DoubleMap;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;

/**
 * The different people who answer a user. Each counts once for every post of the user's that they
 * comment on, at that post's time, and once more if they address the user anywhere else, at the
 * time of their last such comment.
 */
final class Audience {
  private final Dataset data;
  private final int[] ofPost;
  private final IntArrayList elsewhere = new IntArrayList();
  private final DoubleArrayList elsewhereTimes = new DoubleArrayList();

  Audience(Dataset data, Comments comments) {
    this.data = data;
    Interactions rows = data.interactions();
    ofPost = new int[data.posts().size()];
    LongOpenHashSet onPost = new LongOpenHashSet();
    Long2DoubleOpenHashMap latest = new Long2DoubleOpenHashMap();
    for (int row : comments.rows().toArray()) {
      int post = rows.post().get(row);
      long commenter = rows.user().get(row);
      if (post != Ints.MISSING && data.posts().user().get(post) == comments.addressee(row)) {
        ofPost[post] += onPost.add(commenter << 32 | post) ? 1 : 0;
      } else {
        double time = rows.time().has(row) ? rows.time().get(row) : Double.NEGATIVE_INFINITY;
        latest.mergeDouble(commenter << 32 | comments.addressee(row), time, Math::max);
      }
    }
    for (Long2DoubleMap.Entry pair : latest.long2DoubleEntrySet()) {
      elsewhere.add((int) pair.getLongKey());
      elsewhereTimes.add(pair.getDoubleValue());
    }
  }

  /** The size of each user's audience, each member weighted by recency. */
  double[] sizes(Recency recency) {
    Posts posts = data.posts();
    double[] sizes = new double[data.users().size()];
    for (int post = 0; post < ofPost.length; post++) {
      if (ofPost[post] > 0) {
        sizes[posts.user().get(post)] += ofPost[post] * recency.weight(posts.time().get(post));
      }
    }
    for (int i = 0; i < elsewhere.size(); i++) {
      sizes[elsewhere.getInt(i)] += recency.weight(elsewhereTimes.getDouble(i));
    }
    return sizes;
  }
}

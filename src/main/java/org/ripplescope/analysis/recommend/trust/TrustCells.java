package org.ripplescope.analysis.recommend.trust;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.math.DenseMatrix;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.math.Vectors;

/**
 * One user's cells of ‖R − x∘y‖² that {@link Audiences} leaves out or has only in part: the posts
 * that come from a quiet sender or from several, and the adopted ones.
 *
 * @param adopted how many of the first posts the user has adopted
 * @param ends where each post's ties end
 * @param ties those that bring each post, as {@code ~tie} where the audiences cover the sender
 */
record TrustCells(int user, int[] posts, int adopted, int[] ends, int[] ties) {
  /** The numbers that are held. */
  int size() {
    return posts.length + ends.length + ties.length;
  }

  /** Returns what the cells add to ‖R − x∘y‖² − ‖R‖², and adds its gradient. */
  double evaluate(TrustParameters at, TrustParameters slope, DenseMatrix postSlope) {
    float[] taste = at.users().row(user);
    // The preferences come first, so that the processor fetches many posts' rows at once.
    float[] pulls = new float[posts.length];
    at.posts().dots(posts, 0, posts.length, taste, pulls);
    double sum = weigh(at.trust(), slope.trust(), pulls);
    for (int cell = 0; cell < posts.length; cell++) {
      Vectors.addScaled(
          pulls[cell], taste, 0, postSlope.values(), postSlope.at(posts[cell]), taste.length);
    }
    at.posts().addRows(posts, pulls, 0, posts.length, slope.users().values(), at.users().at(user));
    return sum;
  }

  /** Replaces each preference y by the slope in it. */
  private double weigh(float[] trust, float[] trustSlope, float[] preferences) {
    double sum = 0;
    for (int cell = 0, from = 0; cell < posts.length; from = ends[cell++]) {
      float x = 0;
      float covered = 0;
      for (int i = from; i < ends[cell]; i++) {
        float s = trust[ties[i] < 0 ? ~ties[i] : ties[i]];
        x += s;
        covered += ties[i] < 0 ? s * s : 0;
      }
      float y = preferences[cell];
      float r = cell < adopted ? 1 : 0;
      sum += ((x * x - covered) * y - 2 * r * x) * y;
      preferences[cell] = 2 * ((x * x - covered) * y - r * x);
      for (int i = from; i < ends[cell]; i++) {
        int tie = ties[i] < 0 ? ~ties[i] : ties[i];
        trustSlope[tie] += 2 * ((ties[i] < 0 ? x - trust[tie] : x) * y - r) * y;
      }
    }
    return sum;
  }

  /** Lists the cells of users. Belongs to one thread. */
  static final class Lister {
    private static final int UNLISTED = -1;

    private final Feed feed;
    private final Audiences audiences;

    /** For each post of the user at hand, the ties that bring it, and whether one is quiet. */
    private final int[] counts;

    private final boolean[] quiet;

    /** For each listed post, where its next tie goes. */
    private final int[] next;

    Lister(Feed feed, Audiences audiences) {
      this.feed = feed;
      this.audiences = audiences;
      counts = new int[feed.posts().size()];
      quiet = new boolean[counts.length];
      next = new int[counts.length];
      Arrays.fill(next, UNLISTED);
    }

    TrustCells of(int user) {
      int[] reached = count(user);
      IntArrayList posts = new IntArrayList();
      IntArrayList ends = new IntArrayList();
      for (int post : feed.history().row(user).indices()) {
        if (counts[post] > 0) {
          list(post, posts, ends);
        }
      }
      int adopted = posts.size();
      for (int post : reached) {
        if (next[post] == UNLISTED && (quiet[post] || counts[post] > 1)) {
          list(post, posts, ends);
        }
      }
      int[] ties = ties(user, ends.isEmpty() ? 0 : ends.topInt());
      for (int post : reached) {
        counts[post] = 0;
        quiet[post] = false;
        next[post] = UNLISTED;
      }
      return new TrustCells(user, posts.toIntArray(), adopted, ends.toIntArray(), ties);
    }

    private int[] count(int user) {
      SparseMatrix sent = feed.facts().sent();
      IntArrayList reached = new IntArrayList();
      for (int sender : feed.facts().ties().row(user).indices()) {
        for (int entry = sent.start(sender); entry < sent.end(sender); entry++) {
          int post = sent.column(entry);
          quiet[post] |= !audiences.covers(sender);
          if (counts[post]++ == 0) {
            reached.add(post);
          }
        }
      }
      return reached.toIntArray();
    }

    private void list(int post, IntArrayList posts, IntArrayList ends) {
      next[post] = ends.isEmpty() ? 0 : ends.topInt();
      posts.add(post);
      ends.add(next[post] + counts[post]);
    }

    private int[] ties(int user, int size) {
      SparseMatrix all = feed.facts().ties();
      SparseMatrix sent = feed.facts().sent();
      int[] ties = new int[size];
      for (int tie = all.start(user); tie < all.end(user); tie++) {
        int sender = all.column(tie);
        for (int entry = sent.start(sender); entry < sent.end(sender); entry++) {
          if (next[sent.column(entry)] != UNLISTED) {
            ties[next[sent.column(entry)]++] = audiences.covers(sender) ? ~tie : tie;
          }
        }
      }
      return ties;
    }
  }
}

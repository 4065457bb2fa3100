package org.ripplescope.analysis.drivers;

import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.graph.Graph;
import org.ripplescope.task.Progress;

/**
 * Who has reposted whom how often, and how much each user has posted.
 *
 * @param counts edges from each user to those whom they reposted, weighted by the number of posts
 * @param posts each user's posts and reposts
 * @param squares for each user, the sum over those of the squared number of direct reposts
 * @param unsourced how many reposts are left out because nothing says where they came from
 * @param totalsKnown false where the data has only a count for each pair, and no posts
 * @param comments whether comments stand in, since the data has no reposts
 */
public record Reposts(
    Graph counts,
    double[] posts,
    double[] squares,
    Origins origins,
    long unsourced,
    boolean totalsKnown,
    boolean comments) {
  /**
   * How each post's cascade began, and what came of it.
   *
   * @param user the author, or else the one user who had the post first; missing if that is open
   * @param time missing where neither the post nor a repost has one
   * @param cascades the posts that have reposts, in ascending order; most posts have none
   * @param sizes for each of those, the reposts that have a source
   * @param written for each user, the posts that began with them
   * @param direct for each user, the reposts of those posts whose source they are
   */
  public record Origins(
      Ints user, Doubles time, int[] cascades, int[] sizes, int[] written, double[] direct) {
    /** When a post began; NaN unless it is also known with whom. */
    double start(int post) {
      return user.has(post) ? time.get(post) : Double.NaN;
    }
  }

  static Reposts of(Dataset data, Graph followees, Progress progress) {
    return before(Double.POSITIVE_INFINITY, data, followees, progress);
  }

  /** What was known just before a time. */
  static Reposts before(double cut, Dataset data, Graph followees, Progress progress) {
    return new RepostCounter(data, followees, cut).count(progress);
  }

  /** How many posts of its target an edge could have reposted. */
  public double chances(int edge) {
    return Math.max(counts.weight(edge), posts[counts.target(edge)]);
  }

  /** How often each user was reposted. */
  public double[] received() {
    double[] received = new double[posts.length];
    for (int edge = 0; edge < counts.edges(); edge++) {
      received[counts.target(edge)] += counts.weight(edge);
    }
    return received;
  }
}

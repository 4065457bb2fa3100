package org.ripplescope.data;

import java.util.stream.IntStream;

/** How many reposts, comments and likes each post has. */
public final class Reactions {
  private final Posts posts;
  private final double[][] counts;

  private Reactions(Posts posts, double[][] counts) {
    this.posts = posts;
    this.counts = counts;
  }

  public static Reactions of(Dataset data) {
    Interactions acts = data.interactions();
    double[][] counts = new double[Kind.values().length][data.posts().size()];
    for (int row = 0; row < acts.size(); row++) {
      if (acts.post().has(row)) {
        counts[Kind.of(acts.kind().get(row)).ordinal()][acts.post().get(row)] += acts.acts(row);
      }
    }
    return new Reactions(data.posts(), counts);
  }

  public double count(int post, Kind kind) {
    return counts[kind.ordinal()][post];
  }

  /** Reposts and comments. */
  public double spread(int post) {
    return count(post, Kind.REPOST) + count(post, Kind.COMMENT);
  }

  /** Whether any post was reposted or commented on. */
  public boolean any() {
    return IntStream.range(0, posts.size()).anyMatch(post -> spread(post) > 0);
  }

  /** The posts that spread most, if at all. Ties go by id. */
  public int[] largest(int most) {
    return largest(IntStream.range(0, posts.size()).filter(post -> spread(post) > 0), most);
  }

  /** The same among some posts. */
  public int[] largest(IntStream among, int most) {
    return posts.id().top(among.toArray(), this::spread, most);
  }
}

package org.ripplescope.data;

import java.util.Random;

/** Small datasets, written as rows of numbers. Users and posts are named u0, p0 and so on. */
public final class Toy {
  private Toy() {}

  /**
   * A dataset on a relative clock.
   *
   * @param posts author and time of each post
   * @param acts user, post, parent and time of each repost
   * @param follows follower and followee
   */
  public static Dataset of(int users, int[][] posts, int[][] acts, int[][] follows) {
    return new Dataset(
        Users.of(Texts.generate(users, u -> "u" + u)),
        Posts.of(
            Texts.generate(posts.length, p -> "p" + p),
            column(posts, 0),
            Doubles.generate(posts.length, p -> posts[p][1]),
            Ints.missing(posts.length)),
        Interactions.reposts(
            column(acts, 0),
            column(acts, 1),
            column(acts, 2),
            Doubles.generate(acts.length, a -> acts[a][3])),
        Follows.of(column(follows, 0), column(follows, 1)),
        Tokens.NONE,
        Clock.RELATIVE);
  }

  /** {@code posts} cascades of eight among forty users. */
  public static Dataset random(int posts, long seed) {
    Random random = new Random(seed);
    int[][] roots = new int[posts][];
    int[][] acts = new int[7 * posts][];
    for (int p = 0; p < posts; p++) {
      int user = random.nextInt(40);
      roots[p] = new int[] {user, 100 * p};
      for (int e = 0; e < 7; e++) {
        int parent = user;
        user = (user + 1 + random.nextInt(3)) % 40;
        acts[7 * p + e] = new int[] {user, p, parent, 100 * p + 1 + 5 * e + random.nextInt(5)};
      }
    }
    return of(40, roots, acts, new int[0][]);
  }

  private static Ints column(int[][] rows, int index) {
    return Ints.generate(rows.length, row -> rows[row][index]);
  }
}

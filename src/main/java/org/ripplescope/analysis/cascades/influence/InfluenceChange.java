package org.ripplescope.analysis.cascades.influence;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Sorted;

/**
 * Whether a user draws other numbers of reposts in one set of cascades than in another.
 *
 * @param first the user's row in the first counts
 * @param p two-sided, given the user's total over both sets
 * @param q the least false discovery rate at which this is a change (Benjamini and Hochberg)
 */
public record InfluenceChange(int first, int second, boolean rose, double p, double q) {
  private static final double DISCOVERY_RATE = 0.05;

  /** A user with fewer reposts in all cannot show a change, and would only dilute the others. */
  public static final int LEAST_REPOSTS = 5;

  public boolean clear() {
    return q <= DISCOVERY_RATE;
  }

  /**
   * The users who are in both sets and drew enough reposts, the clearest change first.
   *
   * @param inSecond for each user of the first counts their row in the second, or missing
   */
  public static List<InfluenceChange> between(
      RepostCounts before, RepostCounts after, int[] inSecond) {
    int[] users =
        before
            .members()
            .filter(u -> inSecond[u] != Ints.MISSING && after.appearances(inSecond[u]) > 0)
            .filter(u -> before.received(u) + after.received(inSecond[u]) >= LEAST_REPOSTS)
            .toArray();
    // Those who both post and repost vary far more from one appearance to the next.
    double[] sizes =
        IntStream.rangeClosed(1, 3)
            .mapToDouble(
                roles ->
                    new Dispersion()
                        .with(before, u -> roles(before, u) == roles)
                        .with(after, u -> roles(after, u) == roles)
                        .size())
            .toArray();
    IntUnaryOperator rolesInBoth = u -> roles(before, u) | roles(after, inSecond[u]);
    double[] p =
        Arrays.stream(users)
            .mapToDouble(
                u -> p(before, u, after, inSecond[u], sizes[rolesInBoth.applyAsInt(u) - 1]))
            .toArray();
    int[] order = Sorted.descending(IntStream.range(0, p.length), i -> -p[i]);
    InfluenceChange[] changes = new InfluenceChange[p.length];
    double q = 1;
    for (int place = p.length - 1; place >= 0; place--) {
      int user = users[order[place]];
      q = Math.min(q, p[order[place]] * p.length / (place + 1));
      boolean rose = after.perAppearance(inSecond[user]) > before.perAppearance(user);
      changes[place] = new InfluenceChange(user, inSecond[user], rose, p[order[place]], q);
    }
    return List.of(changes);
  }

  /** 1 for having posted, plus 2 for having reposted. */
  private static int roles(RepostCounts counts, int user) {
    return Math.min(1, counts.appearances(user, true))
        + 2 * Math.min(1, counts.appearances(user, false));
  }

  /** Shared reposts count for what they are worth in known ones. */
  private static double p(
      RepostCounts before, int first, RepostCounts after, int second, double size) {
    double worth =
        (before.certain(first) + after.certain(second))
            / (before.received(first) + after.received(second));
    return p(
        (int) Math.round(worth * before.received(first)),
        size * before.appearances(first),
        (int) Math.round(worth * after.received(second)),
        size * after.appearances(second));
  }

  /** Of two negative binomials with one mean, the first is beta-binomial given their sum. */
  static double p(int first, double firstSize, int second, double secondSize) {
    int total = first + second;
    double log =
        Gamma.logGamma(total + secondSize)
            - Gamma.logGamma(secondSize)
            + Gamma.logGamma(firstSize + secondSize)
            - Gamma.logGamma(total + firstSize + secondSize);
    double atMost = 0;
    double atLeast = 0;
    for (int count = 0; count <= total; count++) {
      atMost += count <= first ? Math.exp(log) : 0;
      atLeast += count >= first ? Math.exp(log) : 0;
      log +=
          Math.log(
              (total - count)
                  * (count + firstSize)
                  / ((count + 1) * (total - count - 1 + secondSize)));
    }
    return Math.min(1, 2 * Math.min(atMost, atLeast));
  }
}

package org.ripplescope.analysis.drivers;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BisectionSolver;
import org.ripplescope.graph.Graph;

/**
 * Probabilities for pairs that are known only because one reposted the other. A source's next
 * reposters will mostly be other users than the last, so the known ones stand in for them: their
 * probabilities add up to the reposts that the source can expect. Smoothing each pair towards 0
 * would lose most of those at every step.
 */
final class RepostRates {
  private static final double MOST_CHANCE = 0.99;

  /** The weight of the common rate, in posts, where nobody has posted twice, and at most. */
  private static final double PLAIN_PRIOR = 1;

  private static final double MOST_PRIOR = 10;

  /** Reposts count as posts unless they draw less than this share of what posts do. */
  private static final double LIKE_A_POST = 0.5;

  /** So many reposts drawn alike in both roles are assumed, lest a handful decide that. */
  private static final double ROLE_PRIOR = 5;

  /** A reposter with this many times the usual audience, or the source's, stands in for nobody. */
  private static final double OUTSIZED = 10;

  private final Reposts reposts;
  private final Graph counts;
  private final double[] received;
  private final int[] written;
  private final int[] authors;

  /** What an author's repost draws, as a share of what their own post does. */
  private final double repostWeight;

  /** Each user's posts and reposts, those of an author with that weight. */
  private final double[] posts;

  /** The reposts that each user can expect of one post. */
  private final double[] rates;

  /** Of each user's reposts, those that authors made. */
  private final double[] byAuthors;

  /** How many of each user's reposters are not authors. */
  private final int[] standIns;

  private final double usualAudience;
  private final double discount;

  RepostRates(Reposts reposts) {
    this.reposts = reposts;
    counts = reposts.counts();
    received = reposts.received();
    written = reposts.origins().written();
    authors = IntStream.range(0, written.length).filter(user -> written[user] > 0).toArray();
    repostWeight = repostWeight();
    posts = reposts.posts().clone();
    for (int author : authors) {
      posts[author] = written[author] + repostWeight * (posts[author] - written[author]);
    }
    byAuthors = new double[posts.length];
    standIns = new int[posts.length];
    int[] reposters = new int[posts.length];
    for (int user = 0; user < posts.length; user++) {
      for (int edge = counts.start(user); edge < counts.end(user); edge++) {
        int source = counts.target(edge);
        posts[source] = Math.max(posts[source], counts.weight(edge));
        byAuthors[source] += written[user] > 0 ? counts.weight(edge) : 0;
        standIns[source] += written[user] > 0 ? 0 : 1;
        reposters[source]++;
      }
    }
    rates = rates(reposters);
    double audiences =
        IntStream.range(0, posts.length)
            .filter(user -> counts.degree(user) > 0)
            .mapToDouble(user -> counts.degree(user) * receivedElsewhere(user))
            .sum();
    usualAudience = 1 + audiences / counts.edges();
    discount = discount();
  }

  /** The chance that a user reposts a source, given that they have done so {@code times}. */
  double chance(int user, int source, double times) {
    double each = rates[source] / received[source];
    double chance = each * times;
    // A simulated repost by an author draws as much as their own post, so it must be rarer. The
    // source's other reposters make up the number, as far as they can.
    double others = each * (received[source] - byAuthors[source]);
    double excess = each * byAuthors[source] * (1 - repostWeight);
    double moved = Math.clamp(MOST_CHANCE * standIns[source] - others, 0, excess);
    if (receivedElsewhere(user) > OUTSIZED * Math.min(usualAudience, received[source])) {
      // Or whoever was once reposted by a celebrity would own the celebrity's audience.
      chance = Math.min(chance, (times - discount * Math.min(1, times)) / posts[source]);
    } else if (written[user] == 0 && moved > 0) {
      chance *= 1 + moved / others;
    }
    chance = Math.min(MOST_CHANCE, chance);
    if (written[user] > 0 && excess > 0) {
      // What stays with an author counts as one repost, together with all that it draws.
      chance *= repostWeight + (1 - repostWeight) * (1 - moved / excess) / (1 + rates[user]);
    }
    return chance;
  }

  /** The Mantel-Haenszel ratio of the two rates, among users who both post and repost. */
  private double repostWeight() {
    double[] own = reposts.origins().direct();
    double byReposts =
        ROLE_PRIOR + total(a -> (received[a] - own[a]) * written[a] / reposts.posts()[a]);
    double byPosts = ROLE_PRIOR + total(a -> own[a] * (1 - written[a] / reposts.posts()[a]));
    return byReposts < LIKE_A_POST * byPosts ? byReposts / byPosts : 1;
  }

  /**
   * Reposts per post, which for authors are drawn towards a common rate: without that the luckiest
   * single post would lead. Nobody can draw more than all their known reposters, so the common rate
   * is the one at which the authors together still draw what they did.
   */
  private double[] rates(int[] reposters) {
    double[] drawn = new double[posts.length];
    Arrays.setAll(drawn, user -> received[user] == 0 ? 0 : received[user] / posts[user]);
    double highest = Arrays.stream(authors).mapToDouble(a -> drawn[a]).max().orElse(0);
    if (highest > 0) {
      double prior = credibility();
      UnivariateFunction surplus =
          common ->
              total(a -> posts[a] * Math.min(reposters[a], shrunk(a, prior, common)) - received[a]);
      double common = new BisectionSolver(1e-6 * highest).solve(100, surplus, 0, highest);
      Arrays.stream(authors).forEach(a -> drawn[a] = shrunk(a, prior, common));
    }
    return drawn;
  }

  private double shrunk(int author, double prior, double common) {
    return (received[author] + prior * common) / (posts[author] + prior);
  }

  /**
   * Bühlmann's weight: the variance of reposts among one author's posts over that among authors.
   */
  private double credibility() {
    double all = total(a -> posts[a]);
    if (authors.length < 2 || all < authors.length + 1) {
      return PLAIN_PRIOR;
    }
    double mean = total(a -> received[a]) / all;
    double within =
        total(a -> Math.max(0, reposts.squares()[a] - received[a] * received[a] / posts[a]))
            / (all - authors.length);
    double between =
        (total(a -> posts[a] * Math.pow(received[a] / posts[a] - mean, 2))
                - (authors.length - 1) * within)
            / (all - total(a -> posts[a] * posts[a]) / all);
    return between > 0 ? Math.min(MOST_PRIOR, within / between) : MOST_PRIOR;
  }

  /** The reposts that a user has drawn with all of their posts and reposts but an average one. */
  private double receivedElsewhere(int user) {
    return received[user] * (1 - 1 / Math.max(1, reposts.posts()[user]));
  }

  /**
   * How much of one repost is chance that will not recur: the absolute discount of Ney, Essen and
   * Kneser, from the pairs seen once and twice among those that could have been seen twice.
   */
  private double discount() {
    double once = 1;
    double twice = 0.5;
    for (int edge = 0; edge < counts.edges(); edge++) {
      if (posts[counts.target(edge)] >= 2) {
        once += counts.weight(edge) == 1 ? 1 : 0;
        twice += counts.weight(edge) == 2 ? 1 : 0;
      }
    }
    return once / (once + 2 * twice);
  }

  private double total(IntToDoubleFunction ofAuthor) {
    return Arrays.stream(authors).mapToDouble(ofAuthor).sum();
  }
}

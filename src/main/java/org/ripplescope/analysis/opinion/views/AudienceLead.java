package org.ripplescope.analysis.opinion.views;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Beta;
import org.ripplescope.analysis.opinion.Commenters;
import org.ripplescope.analysis.opinion.Reception;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.evaluation.Means;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Progress;

/**
 * The first user's audience on the topic beside the largest of any other ranked user. The people
 * who answer are the cases, so one who answers often proves no more than one who answers once.
 *
 * @param share of the audiences of all ranked users
 * @param gain that share less the rival's
 * @param people those who answer any ranked user
 * @param exceptional whether the user has more posts, or more comments for their posts, than the
 *     luckiest author would if posts and comments fell at random
 */
record AudienceLead(
    int user,
    int rival,
    Interval share,
    double rivalShare,
    Interval gain,
    long people,
    boolean exceptional) {
  /** With fewer, people who all agree would give an interval without width. */
  static final int LEAST_PEOPLE = 10;

  private static final double LEVEL = 0.05;

  /**
   * @param order at least two users
   */
  static AudienceLead of(TopicResult result, int[] order, Progress progress) {
    Commenters audience = result.topic().reception().audience(progress);
    double[] sizes = audience.sizes(result.recency());
    double[] weights = result.topic().weights();
    int user = order[0];
    int rival =
        Sorted.top(Arrays.copyOfRange(order, 1, order.length), u -> sizes[u] * weights[u], 1)[0];
    double[] all = audience.members(result.recency(), u -> result.standings().scores().get(u) > 0);
    double[] own = audience.members(result.recency(), u -> u == user);
    double[] other = audience.members(result.recency(), u -> u == rival);
    int[] people = IntStream.range(0, all.length).filter(person -> all[person] > 0).toArray();
    double[] counts = at(all, people);
    return new AudienceLead(
        user,
        rival,
        Means.share(at(own, people), counts),
        sizes[rival] / Arrays.stream(counts).sum(),
        Means.difference(at(own, people), at(other, people), counts),
        people.length,
        exceptional(result.topic(), user));
  }

  boolean apart() {
    return people >= LEAST_PEOPLE && gain.low() > 0 && exceptional;
  }

  private static boolean exceptional(Topic topic, int user) {
    double[] posts = topic.posts();
    if (posts[user] == 0) {
      return true;
    }
    Reception reception = topic.reception();
    int[] authors = IntStream.range(0, posts.length).filter(u -> posts[u] > 0).toArray();
    double allPosts = Arrays.stream(posts).sum();
    double comments = Arrays.stream(authors).mapToDouble(reception::count).sum();
    double chance =
        Math.min(
            atLeast(posts[user], allPosts, 1.0 / authors.length),
            atLeast(reception.count(user), comments, posts[user] / allPosts));
    return authors.length == 1 || 2 * authors.length * chance < LEVEL;
  }

  /** The binomial's upper tail. */
  private static double atLeast(double successes, double trials, double chance) {
    return successes == 0 ? 1 : Beta.regularizedBeta(chance, successes, trials - successes + 1);
  }

  private static double[] at(double[] values, int[] places) {
    return Arrays.stream(places).mapToDouble(place -> values[place]).toArray();
  }
}

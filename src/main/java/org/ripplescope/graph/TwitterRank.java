package org.ripplescope.graph;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ripplescope.task.Progress;

/**
 * TwitterRank for one topic (Weng, Lim, Jiang and He, WSDM 2010). A walker steps to a followee in
 * proportion to the followee's posts, times 1 − |the difference of their shares of the topic|, and
 * jumps to users in proportion to their posts on the topic. As printed, the steps are not
 * renormalised, so the scores add up to less than 1.
 */
public final class TwitterRank {
  private TwitterRank() {}

  /**
   * A score for each user; all are 0 when nobody posts on the topic.
   *
   * @param follows edges from follower to followee; weights are ignored
   * @param posts how many posts each user has
   * @param share the part of each user's posts that is on the topic, from 0 to 1
   */
  public static double[] of(Graph follows, double[] posts, double[] share, Progress progress) {
    double[] feed =
        IntStream.range(0, follows.nodes())
            .mapToDouble(user -> follows.successors(user).mapToDouble(v -> posts[v]).sum())
            .toArray();
    Graph steps =
        follows.reweighted(
            (user, edge) -> {
              int followee = follows.target(edge);
              double similarity = 1 - Math.abs(share[user] - share[followee]);
              return feed[user] > 0
                  ? PageRank.DAMPING * posts[followee] / feed[user] * similarity
                  : 0;
            });
    double[] jump = new double[follows.nodes()];
    Arrays.setAll(jump, user -> posts[user] * share[user]);
    double onTopic = Arrays.stream(jump).sum();
    Arrays.setAll(jump, user -> onTopic > 0 ? (1 - PageRank.DAMPING) * jump[user] / onTopic : 0);
    return RandomWalk.settle(steps, jump, progress);
  }
}

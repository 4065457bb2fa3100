package org.ripplescope.analysis.opinion;

import java.util.Arrays;
import java.util.Optional;
import org.ripplescope.analysis.opinion.tensor.CpFactors;
import org.ripplescope.analysis.opinion.tensor.HfCpAls;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Sentiment;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.PageRank;
import org.ripplescope.graph.TwitterRank;
import org.ripplescope.option.Options;
import org.ripplescope.task.Progress;

/** The formulas of the methods. */
final class LeaderScores {
  private LeaderScores() {}

  /** What a user has written on the topic, times the root of one plus their audience on it. */
  static UserScores evidence(
      Discussion discussion, Topic topic, Recency recency, Progress progress) {
    Doubles times = discussion.data().posts().time();
    double[] audience = topic.reception().audience(progress).sizes(recency);
    double[] scores =
        topic.searched()
            ? topic.sum(
                post ->
                    topic.ofPost(post) > 0
                        ? topic.ofPost(post) * recency.weight(times.get(post))
                        : 0)
            : topic.ofUsers(progress);
    for (int user = 0; user < scores.length; user++) {
      // Without a topic, nothing speaks for a user whom nobody answers.
      scores[user] *= topic.everything() && audience[user] == 0 ? 0 : Math.sqrt(1 + audience[user]);
    }
    return new UserScores(scores, discussion.received().tally().smoothed());
  }

  static UserScores cp(Discussion discussion, Options options, Progress progress) {
    return factorised(
        discussion, new double[discussion.data().users().size()], 0, options, progress);
  }

  /** The comments that a user receives according to the factors. */
  static UserScores factorised(
      Discussion discussion, double[] relevance, double alpha, Options options, Progress progress) {
    CpFactors factors =
        new HfCpAls(
                discussion.tensor().get(progress),
                relevance,
                alpha,
                options.get(OpinionMethod.RANK))
            .fit(
                options.get(OpinionMethod.ITERATIONS),
                options.get(OpinionMethod.TOLERANCE),
                progress);
    PolarityCounts estimate = new PolarityCounts(factors.received(relevance.length));
    return new UserScores(
        Doubles.of(estimate.totals()),
        labelled(estimate, discussion.received()),
        Optional.of(factors));
  }

  /** Takes from each user's neutral estimate the part that stands for comments without polarity. */
  private static PolarityCounts labelled(PolarityCounts estimate, Reception received) {
    int neutral = Sentiment.NEUTRAL.ordinal();
    double[] amounts = estimate.toArray();
    for (int user = 0; user < estimate.users(); user++) {
      double real = received.tally().get(user, neutral);
      double without = received.count(user) - received.tally().total(user);
      amounts[user * PolarityCounts.POLARITIES + neutral] *=
          without > 0 ? real / (real + without) : 1;
    }
    return new PolarityCounts(amounts);
  }

  /**
   * A reconstruction of OOLAM (Cai et al., WSDM 2011) from its description by Wei et al.: the mean
   * of a positive and a negative PageRank, which share the neutral comments.
   */
  static UserScores oolam(Discussion discussion, Progress progress) {
    double[] praise = PageRank.of(discussion.comments().graph(1, 0.5, 0), progress.slice(0, 0.5));
    double[] blame = PageRank.of(discussion.comments().graph(0, 0.5, 1), progress.slice(0.5, 1));
    Arrays.setAll(praise, user -> (praise[user] + blame[user]) / 2);
    return new UserScores(praise, discussion.received().tally());
  }

  /** Commenting stands in for following where there are no follows, and 1 for unknown posts. */
  static UserScores twitterRank(Discussion discussion, Topic topic, Progress progress) {
    Follows follows = discussion.data().follows();
    int users = discussion.data().users().size();
    Graph graph = follows.size() > 0 ? follows.graph(users) : discussion.comments().graph(1, 1, 1);
    double[] posts = topic.sum(_ -> 1);
    if (!discussion.data().posts().user().anyPresent()) {
      Arrays.fill(posts, 1);
    }
    double[] share = topic.searched() ? topic.matches() : topic.ofUsers(progress);
    if (topic.searched()) {
      Arrays.setAll(share, user -> share[user] / Math.max(1, posts[user]));
    }
    return new UserScores(
        TwitterRank.of(graph, posts, share, progress), discussion.received().tally());
  }
}

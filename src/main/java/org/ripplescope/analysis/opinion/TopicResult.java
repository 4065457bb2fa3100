package org.ripplescope.analysis.opinion;

import org.ripplescope.data.Dataset;
import org.ripplescope.task.Progress;

/** A ranking with all that is behind it. */
public record TopicResult(
    OpinionMethod method,
    Discussion discussion,
    Topic topic,
    Recency recency,
    UserScores standings) {
  public Dataset data() {
    return discussion.data();
  }

  /** The size of each user's audience on the topic. */
  public double[] audience(Progress progress) {
    return topic.reception().audience(progress).sizes(recency);
  }

  /**
   * How each user is received on the topic. A method's own estimate is over all comments, so with a
   * query the shares are counted.
   */
  public PolarityCounts shares() {
    if (!topic.searched()) {
      return standings.polarity();
    }
    PolarityCounts counted = topic.reception().tally();
    return method.estimatesShares() ? counted.smoothed() : counted;
  }
}

package org.ripplescope.analysis.opinion;

import org.ripplescope.data.Dataset;
import org.ripplescope.task.Progress;

/** A ranking with all that is behind it. */
public record Answer(Discussion discussion, Topic topic, Recency recency, Standings standings) {
  public Dataset data() {
    return discussion.data();
  }

  /** The size of each user's audience, as topic evidence counts it. */
  public double[] audience(Progress progress) {
    return discussion.audience(progress).sizes(recency);
  }
}

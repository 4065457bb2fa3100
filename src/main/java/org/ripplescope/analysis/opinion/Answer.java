package org.ripplescope.analysis.opinion;

import org.ripplescope.data.Dataset;

/** A ranking with all that is behind it. */
public record Answer(Discussion discussion, Topic topic, Recency recency, Standings standings) {
  public Dataset data() {
    return discussion.data();
  }
}

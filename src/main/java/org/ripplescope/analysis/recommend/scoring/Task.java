package org.ripplescope.analysis.recommend.scoring;

import java.util.List;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** Which users rank which candidates. */
enum Task {
  /** Everybody, old and new posts in one list. */
  POSTS,
  /** The same list, for users with a short history or none. */
  COLD,
  OLD,
  NEW,
  BLOGGERS;

  /** The longest history of a cold user. */
  static final int COLD_HISTORY = 3;

  /** Whether the task is shown in full, with curves against the length of the list. */
  boolean detailed() {
    return this == POSTS || this == COLD;
  }

  List<RecommendMetric> measures() {
    return detailed()
        ? List.of(RecommendMetric.values())
        : List.of(RecommendMetric.NDCG, RecommendMetric.RECALL);
  }

  /** Such as {@code ndcg-10} and {@code cold-recall-10}. */
  Metric metric(RecommendMetric measure) {
    String prefix = this == POSTS ? "" : Names.of(this) + "-";
    return new Metric(
            "recommend", Names.of(this), prefix + Names.of(measure) + "-" + Hits.USUAL, true)
        .within(0, 1);
  }
}

package org.ripplescope.analysis.recommend.scoring;

import java.util.List;
import org.ripplescope.analysis.recommend.RecommendAnalysis;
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

  List<Measure> measures() {
    return detailed() ? List.of(Measure.values()) : List.of(Measure.NDCG, Measure.RECALL);
  }

  /** Such as {@code ndcg-10} and {@code cold-recall-10}. */
  Metric metric(Measure measure) {
    String prefix = this == POSTS ? "" : Names.of(this) + "-";
    return new Metric(
            RecommendAnalysis.ID,
            Names.of(this),
            prefix + Names.of(measure) + "-" + Hits.USUAL,
            true)
        .within(0, 1);
  }
}

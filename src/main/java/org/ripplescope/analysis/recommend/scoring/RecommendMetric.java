package org.ripplescope.analysis.recommend.scoring;

import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/** What is measured of the first N of everybody's lists. */
enum RecommendMetric {
  NDCG,
  PRECISION,
  RECALL,
  F1,
  COVERAGE;

  Message label() {
    return Message.of("recommend.measure." + Names.of(this));
  }
}

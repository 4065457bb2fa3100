package org.ripplescope.analysis.alignment.scoring;

import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum AlignmentMetric implements Measured {
  P_AT_1("precision", 1),
  P_AT_5("precision", 5),
  P_AT_10("precision", 10),
  P_AT_30("precision", 30),
  MAP_AT_5("map", 5),
  MAP_AT_10("map", 10),
  MAP_AT_30("map", 30),
  MRR("map", 0),
  RECALL("matches", 0),
  PRECISION("matches", 0),
  CALIBRATION_ERROR("matches", 0),
  FALSE_ACCEPTS("matches", 0);

  final String task;

  /** Of the list that it looks at; 0 where it has none. */
  final int length;

  AlignmentMetric(String task, int length) {
    this.task = task;
    this.length = length;
  }

  @Override
  public Metric metric() {
    return new Metric(
            "alignment", task, Names.of(this), this != CALIBRATION_ERROR && this != FALSE_ACCEPTS)
        .within(0, 1);
  }
}

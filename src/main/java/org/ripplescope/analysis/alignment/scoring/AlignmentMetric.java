package org.ripplescope.analysis.alignment.scoring;

import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum AlignmentMetric implements Measured {
  P_AT_1("precision"),
  P_AT_5("precision"),
  P_AT_10("precision"),
  P_AT_30("precision"),
  MAP_AT_5("map"),
  MAP_AT_10("map"),
  MAP_AT_30("map"),
  MRR("map"),
  RECALL("matches"),
  PRECISION("matches"),
  CALIBRATION_ERROR("matches"),
  FALSE_ACCEPTS("matches");

  private final String task;

  AlignmentMetric(String task) {
    this.task = task;
  }

  @Override
  public Metric metric() {
    return new Metric(
            "alignment", task, Names.of(this), this != CALIBRATION_ERROR && this != FALSE_ACCEPTS)
        .within(0, 1);
  }
}

package org.ripplescope.analysis.drivers.scoring;

import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum DriverMetric implements Measured {
  REACH,
  EXPOSED,
  REPOSTERS,
  ESTIMATE,
  CERTIFICATE;

  @Override
  public Metric metric() {
    return new Metric("drivers", "simulation", Names.of(this), true);
  }
}

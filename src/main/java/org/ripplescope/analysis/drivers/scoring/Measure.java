package org.ripplescope.analysis.drivers.scoring;

import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum Measure implements Measured {
  REACH,
  EXPOSED,
  REPOSTERS,
  ESTIMATE,
  CERTIFICATE;

  @Override
  public Metric metric() {
    return new Metric(DriverAnalysis.ID, "simulation", Names.of(this), true);
  }
}

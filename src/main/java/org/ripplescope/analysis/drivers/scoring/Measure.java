package org.ripplescope.analysis.drivers.scoring;

import org.ripplescope.analysis.drivers.DriverAnalysis;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum Measure {
  REACH,
  EXPOSED,
  REPOSTERS,
  ESTIMATE,
  CERTIFICATE;

  String id() {
    return Names.of(this);
  }

  Metric metric() {
    return new Metric(DriverAnalysis.ID, "simulation", id(), true);
  }
}

package org.ripplescope.spark;

import org.ripplescope.experiment.Cluster;
import org.ripplescope.experiment.Runner;

/** The service through which the command line finds Spark. */
public final class SparkCluster implements Cluster {
  @Override
  public Runner at(String master) {
    return new SparkRunner(Master.parse(master));
  }
}

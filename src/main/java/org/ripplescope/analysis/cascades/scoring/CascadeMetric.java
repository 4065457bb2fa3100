package org.ripplescope.analysis.cascades.scoring;

import org.ripplescope.evaluation.Measured;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Names;

/** The metrics, in display order. */
enum CascadeMetric implements Measured {
  MRR("next", true),
  HITS_10("next", true),
  HITS_50("next", true),
  HITS_100("next", true),
  MAP_100("next", true),
  AUC("next", true),
  TIMED_MRR("timed", true),
  PAPER_AUC("timed", true),
  PARENT_ACCURACY("parent", true),
  PARENT_MRR("parent", true),
  PARENT_BEYOND_ROOT("parent", true),
  PARENT_ALWAYS_ROOT("parent", true),
  SIZE_MAPE("size", false),
  SIZE_SIMULATED("size", false),
  SIZE_CONSTANT("size", false),
  LATER_REPOSTS("reposted", true),
  LATER_ERROR("reposted", false);

  private final String task;
  private final boolean higherIsBetter;

  CascadeMetric(String task, boolean higherIsBetter) {
    this.task = task;
    this.higherIsBetter = higherIsBetter;
  }

  @Override
  public Metric metric() {
    return new Metric("cascades", task, Names.of(this), higherIsBetter)
        .within(0, higherIsBetter && this != LATER_REPOSTS ? 1 : Double.POSITIVE_INFINITY);
  }
}

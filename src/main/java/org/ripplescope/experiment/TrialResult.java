package org.ripplescope.experiment;

import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.task.Message;

/**
 * A finished trial.
 *
 * @param seconds how long the fit took
 * @param refusal why the method could not run, if it could not
 */
public record TrialResult(
    Trial trial,
    double seconds,
    double testToTrainingRatio,
    Assessment assessment,
    @Nullable Message refusal) {

  static TrialResult refused(Trial trial, Message refusal) {
    return new TrialResult(trial, Double.NaN, Double.NaN, Assessment.NONE, refusal);
  }

  /** NaN where the metric was not measured. */
  public double score(Metric metric) {
    return assessment.scores().getOrDefault(metric.id(), Double.NaN);
  }
}

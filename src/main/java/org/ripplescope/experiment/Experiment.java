package org.ripplescope.experiment;

import java.util.List;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Options;
import org.ripplescope.task.Progress;

/**
 * What all trials of a comparison share.
 *
 * @param dividing the options under which the folds are drawn; one set for every arm, so that the
 *     rows are compared on the same test data
 */
public record Experiment<M extends Model>(
    Analysis<M> analysis, Inputs inputs, Holdout holdout, Options dividing, long seed) {

  /** Made anew each time, so that no fold keeps its training rows in memory after its trial. */
  public List<Fold<M>> folds(int repeat) {
    return analysis.protocol().folds(inputs, holdout, dividing, Trial.seed(seed, repeat));
  }

  public TrialResult run(Trial trial, Progress progress) {
    return trial.run(analysis, folds(trial.repeat()).get(trial.fold()), seed, progress);
  }
}

package org.ripplescope.experiment;

import java.util.List;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.option.Options;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.InputException;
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

  /** Fits on the training rows of the trial's fold and scores on the rest. */
  public TrialResult run(Trial trial, Progress progress) {
    Fold<M> shared = folds(trial.repeat()).get(trial.fold());
    Options options = trial.options();
    long repeatSeed = Trial.seed(seed, trial.repeat());
    try {
      Fold<M> rows = shared.under(options);
      Inputs training = rows.training();
      long start = System.nanoTime();
      M model = analysis.method(trial.method()).fit(training, options, repeatSeed, progress);
      double seconds = (System.nanoTime() - start) / 1e9;
      Assessment assessment =
          rows.assess(model, training, options, repeatSeed, progress)
              .plus(analysis.recovery().assess(model, training, progress).scores());
      return new TrialResult(trial, seconds, rows.testToTrainingRatio(), assessment, null);
    } catch (InputException e) {
      // One method that cannot use this data should not cost the user the others.
      return TrialResult.refused(trial, e.message());
    }
  }
}

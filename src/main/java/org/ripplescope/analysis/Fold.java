package org.ripplescope.analysis;

import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** One division of the data: what a method may see, and a way to score it on the rest. */
public interface Fold<M extends Model> {
  /** The inputs without the test rows. */
  Inputs training();

  /**
   * This fold as one trial sees it, where options such as a training rate change the data. The rows
   * of a comparison share their folds, so this is how a sweep reaches them.
   */
  default Fold<M> under(Options options) {
    return this;
  }

  /** Test rows over training rows, which the significance test corrects for. */
  double testToTrainingRatio();

  /**
   * The whole report of a run that was scored on this fold, with what only the fold can add to it.
   *
   * @param method the title of the method that was run
   */
  default Report completed(Report report, Message method) {
    return report;
  }

  Assessment assess(M model, Options options, long seed, Progress progress);

  /** The same for a caller who still has the {@link #training} inputs, which take long to make. */
  default Assessment assess(
      M model, Inputs training, Options options, long seed, Progress progress) {
    return assess(model, options, seed, progress);
  }
}

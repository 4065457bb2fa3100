package org.ripplescope.analysis;

import org.ripplescope.task.Progress;

/** One division of the data: what a method may see, and a way to score it on the rest. */
public interface Fold<M extends Model> {
  /** The inputs without the test rows. */
  Inputs training();

  /** Test rows over training rows, which the significance test corrects for. */
  double testToTrainingRatio();

  Assessment assess(M model, Options options, long seed, Progress progress);
}

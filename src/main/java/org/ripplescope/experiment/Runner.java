package org.ripplescope.experiment;

import java.util.List;
import java.util.function.Consumer;
import org.ripplescope.task.Progress;

/** A place where trials run. Every runner gives the same numbers. */
public interface Runner {
  /**
   * Returns when every trial has finished.
   *
   * @param finished is told of each result once, and of one at a time
   */
  void run(
      Experiment<?> experiment,
      List<Trial> trials,
      Consumer<TrialResult> finished,
      Progress progress);
}

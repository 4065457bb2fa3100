package org.ripplescope.experiment;

import java.util.List;
import java.util.function.Consumer;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Runs trials side by side on the threads of this machine. */
public final class LocalRunner implements Runner {
  @Override
  public void run(
      Experiment<?> experiment,
      List<Trial> trials,
      Consumer<TrialResult> finished,
      Progress progress) {
    Object turn = new Object();
    Parallel.forEach(
        trials.size(),
        t -> {
          progress.checkCancelled();
          TrialResult result = experiment.run(trials.get(t), progress.quiet());
          synchronized (turn) {
            finished.accept(result);
          }
        });
  }
}

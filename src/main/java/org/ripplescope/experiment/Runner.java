package org.ripplescope.experiment;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Model;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** Runs trials on the threads of this machine. */
public final class Runner {
  private Runner() {}

  /**
   * Runs {@code trials} side by side.
   *
   * @param folds gives the folds for the seed of a repeat
   * @param finished is told of each result, one at a time
   */
  public static <M extends Model> void run(
      Analysis<M> analysis,
      LongFunction<List<Fold<M>>> folds,
      List<Trial> trials,
      long seed,
      Consumer<TrialResult> finished,
      Progress progress) {
    Object turn = new Object();
    Parallel.forEach(
        trials.size(),
        t -> {
          progress.checkCancelled();
          Trial trial = trials.get(t);
          // Folds are made anew so that none keeps its training rows in memory after its trial.
          Fold<M> fold = folds.apply(Trial.seed(seed, trial.repeat())).get(trial.fold());
          TrialResult result = trial.run(analysis, fold, seed, progress.quiet());
          synchronized (turn) {
            finished.accept(result);
          }
        });
  }
}

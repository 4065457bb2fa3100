package org.ripplescope.experiment;

import java.util.Map;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/**
 * One fit and its scoring: a pure function of the inputs and these values.
 *
 * @param repeat counts from 0; each repeat draws new folds and new starting values
 */
public record Trial(String method, Options options, int repeat, int fold) {

  /**
   * The seed of a repeat. The first has the user's own, so it can be reproduced by a single run.
   */
  public static long seed(long planSeed, int repeat) {
    return planSeed + repeat;
  }

  /** Fits on the fold's training rows and scores on the rest. */
  public <M extends Model> TrialResult run(
      Analysis<M> analysis, Fold<M> shared, long planSeed, Progress progress) {
    long seed = seed(planSeed, repeat);
    try {
      Fold<M> rows = shared.under(options);
      Inputs training = rows.training();
      long start = System.nanoTime();
      M model = analysis.method(method).fit(training, options, seed, progress);
      double seconds = (System.nanoTime() - start) / 1e9;
      Assessment assessment = rows.assess(model, options, seed, progress);
      return new TrialResult(this, seconds, rows.testToTrainingRatio(), assessment, null);
    } catch (InputException e) {
      // One method that cannot use this data should not cost the user the others.
      Assessment none = new Assessment(Map.of(), Report.EMPTY);
      return new TrialResult(this, Double.NaN, Double.NaN, none, e.message());
    }
  }
}

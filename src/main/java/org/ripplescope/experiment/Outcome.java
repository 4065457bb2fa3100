package org.ripplescope.experiment;

import java.util.Map;
import java.util.Optional;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.analysis.Options;
import org.ripplescope.report.Report;
import org.ripplescope.simulation.Recovery;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/**
 * What a single run gives.
 *
 * @param scores on held-out rows and against the truth of simulated data, by metric id
 */
public record Outcome(Model model, Report report, Map<String, Double> scores) {
  /** The share of the progress bar that a fit takes; scoring or reporting has the rest. */
  private static final double FIT = 0.85;

  /** Fits on the training rows of {@code fold} and scores that model on its test rows. */
  public static <M extends Model> Outcome onFold(
      Method<M> method, Fold<M> fold, Options options, long seed, Progress progress) {
    Inputs training = fold.training();
    M model = method.fit(training, options, seed, progress.slice(0, FIT));
    Assessment assessment = assess(fold, model, options, seed, progress.slice(FIT, 0.95));
    return report(model, training, assessment, progress.slice(0.95, 1));
  }

  /** Fits on everything, after a first fit that is scored on the fold {@code check}, if any. */
  public static <M extends Model> Outcome onAll(
      Method<M> method,
      Inputs inputs,
      Optional<Fold<M>> check,
      Options options,
      long seed,
      Progress progress) {
    Assessment assessment = new Assessment(Map.of(), Report.EMPTY);
    Progress rest = progress;
    if (check.isPresent()) {
      Progress first = progress.slice(0, 0.5);
      M model = method.fit(check.get().training(), options, seed, first.slice(0, FIT));
      Assessment held = assess(check.get(), model, options, seed, first.slice(FIT, 1));
      assessment =
          new Assessment(held.scores(), held.report().withNote(Message.of("experiment.refitted")));
      rest = progress.slice(0.5, 1);
    }
    M model = method.fit(inputs, options, seed, rest.slice(0, FIT));
    return report(model, inputs, assessment, rest.slice(FIT, 1));
  }

  private static <M extends Model> Assessment assess(
      Fold<M> fold, M model, Options options, long seed, Progress progress) {
    progress.stage(Message.of("experiment.stage.scoring"));
    return fold.assess(model, options, seed, progress);
  }

  private static Outcome report(
      Model model, Inputs fittedOn, Assessment assessment, Progress progress) {
    progress.stage(Message.of("experiment.stage.reporting"));
    Report report = model.report(fittedOn, progress).and(assessment.report());
    Assessment recovered = Recovery.of(model, fittedOn, progress.quiet());
    return new Outcome(
        model, recovered.report().and(report), assessment.plus(recovered.scores()).scores());
  }
}

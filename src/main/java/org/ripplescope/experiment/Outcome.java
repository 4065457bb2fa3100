package org.ripplescope.experiment;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Model;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * What a single run gives.
 *
 * @param scores on held-out rows and against the truth of simulated data, by metric id
 */
public record Outcome(Model model, Report report, Map<String, Double> scores) {
  /** The share of the progress bar that a fit takes; scoring or reporting has the rest. */
  private static final double FIT = 0.85;

  /** When the two fits of a run take place. */
  public enum Order {
    /** Ends soonest, since few fits keep every thread busy by themselves. */
    TOGETHER,
    /** Has the answer soonest, and holds its model during the check. */
    ANSWER_FIRST,
    /** Takes the least memory. */
    CHECK_FIRST
  }

  /** Fits on the training rows of {@code fold} and scores that model on its test rows. */
  public static <M extends Model> Outcome onFold(
      Analysis<M> analysis,
      Method<M> method,
      Fold<M> fold,
      Options options,
      long seed,
      Progress progress) {
    Inputs training = fold.training();
    M model = method.fit(training, options, seed, progress.slice(0, FIT));
    Assessment assessment = assess(fold, model, training, options, seed, progress.slice(FIT, 0.95));
    Outcome outcome = report(analysis, model, training, assessment, progress.slice(0.95, 1));
    return new Outcome(
        model, fold.completed(outcome.report, analysis.titleOf(method)), outcome.scores);
  }

  /**
   * Fits on everything, and makes a second fit that is scored on the fold {@code check}, if any.
   */
  public static <M extends Model> Outcome onAll(
      Analysis<M> analysis,
      Method<M> method,
      Inputs inputs,
      Optional<Fold<M>> check,
      Options options,
      long seed,
      Order order,
      Progress progress) {
    Function<Progress, Outcome> whole =
        own -> {
          M model = method.fit(inputs, options, seed, own.slice(0, FIT));
          return report(analysis, model, inputs, Assessment.NONE, own.slice(FIT, 1));
        };
    if (check.isEmpty()) {
      return whole.apply(progress);
    }
    Assessment[] held = new Assessment[1];
    Outcome[] fitted = new Outcome[1];
    SplitProgress halves = new SplitProgress(progress);
    Parallel.forEach(
        2,
        order == Order.TOGETHER ? 2 : 1,
        turn -> {
          int half = order == Order.ANSWER_FIRST ? 1 - turn : turn;
          Progress own = halves.get(half);
          if (half == 0) {
            Inputs training = check.get().training();
            M model = method.fit(training, options, seed, own.slice(0, FIT));
            held[0] = assess(check.get(), model, training, options, seed, own.slice(FIT, 1));
          } else {
            fitted[0] = whole.apply(own);
            own.preview(fitted[0]::report);
          }
        });
    Report checked = held[0].report().withNote(Message.of("experiment.refitted"));
    Report report =
        check.get().completed(fitted[0].report().and(checked), analysis.titleOf(method));
    return new Outcome(fitted[0].model(), report, held[0].scores());
  }

  private static <M extends Model> Assessment assess(
      Fold<M> fold, M model, Inputs training, Options options, long seed, Progress progress) {
    progress.stage(Message.of("experiment.stage.scoring"));
    return fold.assess(model, training, options, seed, progress);
  }

  private static <M extends Model> Outcome report(
      Analysis<M> analysis, M model, Inputs fittedOn, Assessment assessment, Progress progress) {
    progress.stage(Message.of("experiment.stage.reporting"));
    Report report = analysis.report(model, fittedOn, progress).and(assessment.report());
    Assessment recovered = analysis.recovery().assess(model, fittedOn, progress.quiet());
    return new Outcome(
        model, recovered.report().and(report), assessment.plus(recovered.scores()).scores());
  }
}

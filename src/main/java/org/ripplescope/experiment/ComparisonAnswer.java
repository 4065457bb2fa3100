package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.evaluation.FoldScores;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.evaluation.Significance;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Headline.Verdict;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Message;

/**
 * Which method leads a comparison, and whether that is beyond chance.
 *
 * @param standings each once
 * @param testable whether the folds score a metric on cases of their own
 */
record ComparisonAnswer(
    String area,
    Plan plan,
    List<ArmResults> standings,
    String baselineId,
    Predicate<Metric> testable) {

  /** The first metric decides, and each has a headline. */
  Answer of(List<Metric> leading) {
    if (leading.isEmpty()) {
      return Answer.doubt(Message.of("experiment.doubt.no-scores"));
    }
    Metric main = leading.getFirst();
    List<ArmResults> methods = ranked(main, false);
    if (methods.isEmpty()) {
      return Answer.doubt(Message.of("experiment.doubt.only-baseline", baselineName(), name(main)));
    }
    List<Headline> headlines = testable.test(main) ? List.of() : ownHeadlines(methods.getFirst());
    if (headlines.isEmpty()) {
      headlines = leading.stream().flatMap(metric -> headline(metric).stream()).toList();
    }
    return judged(main, methods).and(Answer.of(Message.NONE, headlines));
  }

  private Answer judged(Metric metric, List<ArmResults> methods) {
    ArmResults best = methods.getFirst();
    Optional<ArmResults> baseline = baseline(metric, best);
    List<ArmResults> rivals = rivals(metric, methods, baseline);
    List<Message> doubts = new ArrayList<>();
    if (baseline.isEmpty()) {
      doubts.add(Message.of("experiment.doubt.no-baseline", baselineName(), name(metric)));
    }
    if (rivals.isEmpty()) {
      return new Answer(doubts, Message.NONE, List.of());
    }
    Optional<Message> noWinner = baseline.flatMap(row -> noWinner(metric, methods, row));
    noWinner.ifPresent(doubts::add);
    ArmResults next = rivals.getFirst();
    ArmResults yardstick = baseline.orElse(next);
    Message finding;
    if (tested(metric, best, yardstick)) {
      finding =
          unbeaten(metric, best, rivals)
              .map(rival -> finding("experiment.finding.close", metric, best, rival))
              .orElse(finding("experiment.finding.clear", metric, best, next));
    } else {
      doubts.add(Message.of(whyUntested(metric, best, yardstick)));
      finding = finding("experiment.finding.untested", metric, best, next);
    }
    return new Answer(doubts, noWinner.isPresent() ? Message.NONE : finding, List.of());
  }

  /** What to say if no method beats the baseline. */
  private Optional<Message> noWinner(Metric metric, List<ArmResults> methods, ArmResults baseline) {
    if (methods.getFirst().gainOver(baseline, metric).mean() <= 0) {
      return Optional.of(Message.of("experiment.doubt.no-better", baselineName(), name(metric)));
    }
    if (verdict(metric, methods, baseline) != Verdict.LEVEL) {
      return Optional.empty();
    }
    return Optional.of(
        methods.size() == 1
            ? Message.of("experiment.doubt.level", baselineName(), name(metric))
            : Message.of(
                "experiment.doubt.level-many", baselineName(), name(metric), methods.size()));
  }

  private String whyUntested(Metric metric, ArmResults best, ArmResults other) {
    if (plan.folds() > 1 && best.gainOver(other, metric).folds() < 2) {
      return "experiment.doubt.few-folds";
    }
    return plan.folds() == 1 && best.testToTrainingRatio() > 0
        ? "experiment.doubt.one-fold"
        : "experiment.doubt.one-case";
  }

  /**
   * The best of many rows is ahead of the baseline by luck more often than one is. So its p is
   * multiplied by their number, unless it is clearly ahead of them all too.
   */
  private Verdict verdict(Metric metric, List<ArmResults> methods, ArmResults baseline) {
    ArmResults best = methods.getFirst();
    if (!tested(metric, best, baseline)) {
      return Verdict.UNRANKED;
    }
    if (ahead(metric, baseline, best, 1)) {
      return Verdict.WORSE;
    }
    return ahead(metric, best, baseline, methods.size())
            || unbeaten(metric, best, rivals(metric, methods, Optional.of(baseline))).isEmpty()
        ? Verdict.BETTER
        : Verdict.LEVEL;
  }

  /** The best method beside the baseline, on the folds that both have finished. */
  private Optional<Headline> headline(Metric metric) {
    List<ArmResults> methods = ranked(metric, false);
    if (methods.isEmpty()) {
      return Optional.empty();
    }
    ArmResults best = methods.getFirst();
    return baseline(metric, best)
        .map(
            baseline -> {
              FoldScores scores = best.sharedWith(baseline, metric).scores(metric);
              Interval estimate =
                  testable.test(metric)
                      ? Significance.interval(scores, best.testToTrainingRatio())
                      : Interval.unbounded(scores.mean());
              return new Headline(
                  Message.of("experiment.headline", name(metric), label(best)),
                  metric.help(),
                  Headline.Unit.NUMBER,
                  estimate.within(metric.least(), metric.most()),
                  label(baseline),
                  baseline.sharedWith(best, metric).scores(metric).mean(),
                  verdict(metric, methods, baseline),
                  Message.of("experiment.headline.folds", scores.folds()));
            });
  }

  /** Where the folds give no interval, a trial's own test cases may. */
  private List<Headline> ownHeadlines(ArmResults best) {
    return best.results().getFirst().assessment().report().answer().headlines().stream()
        .map(
            own ->
                new Headline(
                    Message.of("experiment.headline", own.label(), label(best)),
                    own.help(),
                    own.unit(),
                    own.estimate(),
                    own.baselineName(),
                    own.baseline(),
                    own.verdict(),
                    best.results().size() == 1
                        ? own.cases()
                        : Message.of("experiment.headline.first-trial", own.cases())))
        .toList();
  }

  /** The rows of the baseline, or else the others. */
  private List<ArmResults> ranked(Metric metric, boolean baselines) {
    return bestFirst(
        metric,
        standings.stream()
            .filter(row -> row.arm().candidate().method().equals(baselineId) == baselines));
  }

  /** Without the rows that have no score. */
  private static List<ArmResults> bestFirst(Metric metric, Stream<ArmResults> rows) {
    record Row(ArmResults standing, double merit) {}
    return rows.map(row -> new Row(row, metric.merit(row.scores(metric).mean())))
        .filter(row -> !Double.isNaN(row.merit()))
        .sorted(Comparator.comparingDouble(Row::merit).reversed())
        .map(Row::standing)
        .toList();
  }

  /** The baseline at its best, if it has finished a fold that {@code best} has. */
  private Optional<ArmResults> baseline(Metric metric, ArmResults best) {
    return ranked(metric, true).stream()
        .filter(row -> best.gainOver(row, metric).folds() > 0)
        .findFirst();
  }

  private static List<ArmResults> rivals(
      Metric metric, List<ArmResults> methods, Optional<ArmResults> baseline) {
    return bestFirst(metric, Stream.concat(methods.stream().skip(1), baseline.stream()));
  }

  /** The first rival that {@code best} is not clearly ahead of. */
  private static Optional<ArmResults> unbeaten(
      Metric metric, ArmResults best, List<ArmResults> rivals) {
    return rivals.stream().filter(rival -> !ahead(metric, best, rival, 1)).findFirst();
  }

  private boolean tested(Metric metric, ArmResults first, ArmResults second) {
    return testable.test(metric) && !Double.isNaN(first.pAgainst(second, metric));
  }

  private static boolean ahead(Metric metric, ArmResults first, ArmResults second, int tries) {
    return first.gainOver(second, metric).mean() > 0
        && tries * first.pAgainst(second, metric) < Significance.LEVEL;
  }

  private Message finding(String key, Metric metric, ArmResults best, ArmResults rival) {
    boolean tied = best.scores(metric).mean() == rival.scores(metric).mean();
    return Message.of(
        tied ? "experiment.finding.tied" : key, label(best), name(metric), label(rival));
  }

  private Message baselineName() {
    return new Candidate(baselineId, Map.of()).label(area);
  }

  private Message label(ArmResults row) {
    return plan.title(area, row.arm(), -1);
  }

  private static Message name(Metric metric) {
    return Message.of("experiment.metric-of-task", metric.taskLabel(), metric.label());
  }
}

package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The tables of a comparison: one row for each arm, with mean and deviation over its trials. */
final class ComparisonTables {
  private final Plan plan;
  private final List<ArmResults> standings;
  private final Predicate<Metric> testable;

  ComparisonTables(Plan plan, List<ArmResults> standings, Predicate<Metric> testable) {
    this.plan = plan;
    this.standings = standings;
    this.testable = testable;
  }

  /** The leading metric of every task, with the time that each method takes. */
  Table summary(List<Metric> leading) {
    List<Column> columns = labels(standings);
    leading.forEach(metric -> columns.add(scores(metric)));
    leading.stream().limit(1).forEach(metric -> columns.addAll(significance(metric)));
    columns.add(
        Column.reals(
            "seconds", help("seconds"), ArmResults.means(standings, TrialResult::seconds)));
    columns.add(
        Column.wholes(
            "trials",
            help("trials"),
            Ints.generate(standings.size(), i -> standings.get(i).results().size())));
    return new Table(
        "summary",
        Message.of("experiment.summary"),
        Message.of(plan.folds() > 1 ? "experiment.summary.folds" : "experiment.summary.one-fold"),
        columns);
  }

  /** Every metric of one task. */
  Table task(List<Metric> metrics) {
    Metric leading = metrics.getFirst();
    List<Column> columns = labels(standings);
    metrics.forEach(metric -> columns.add(scores(metric)));
    columns.addAll(significance(leading));
    return new Table(leading.task(), leading.taskLabel(), leading.taskHelp(), columns);
  }

  /** One row for each trial, for those who want to do their own statistics. */
  Table trials(List<Metric> metrics) {
    List<ArmResults> rows =
        standings.stream()
            .flatMap(
                s -> s.results().stream().map(result -> new ArmResults(s.arm(), List.of(result))))
            .toList();
    List<Column> columns = labels(rows);
    columns.add(Column.reals("repeat", help("repeat"), each(rows, r -> r.trial().repeat())));
    columns.add(Column.reals("fold", help("fold"), each(rows, r -> r.trial().fold())));
    for (Metric metric : metrics) {
      columns.add(Column.reals(metric.id(), metric.help(), each(rows, r -> r.score(metric))));
    }
    columns.add(Column.reals("seconds", help("seconds"), each(rows, TrialResult::seconds)));
    return new Table(
        "trials",
        Message.of("experiment.trials"),
        Message.of("experiment.trials.caption"),
        columns);
  }

  private static Doubles each(List<ArmResults> rows, ToDoubleFunction<TrialResult> measure) {
    return Doubles.generate(
        rows.size(), i -> measure.applyAsDouble(rows.get(i).results().getFirst()));
  }

  private List<Column> labels(List<ArmResults> rows) {
    List<Column> columns = new ArrayList<>();
    columns.add(
        Column.words(
            "method",
            help("method"),
            Texts.generate(rows.size(), i -> rows.get(i).arm().candidate().toString())));
    for (int s = 0; s < plan.sweeps().size(); s++) {
      int sweep = s;
      columns.add(
          Column.words(
              plan.sweeps().get(s).option(),
              help("sweep"),
              Texts.generate(rows.size(), i -> rows.get(i).arm().point().get(sweep))));
    }
    return columns;
  }

  private Column.Numbers scores(Metric metric) {
    Doubles means = ArmResults.means(standings, result -> result.score(metric));
    DoubleSummaryStatistics range = means.stream().filter(Double::isFinite).summaryStatistics();
    double best = metric.higherIsBetter() ? range.getMax() : range.getMin();
    return new Column.Numbers(
        metric.id(),
        metric.help(),
        means,
        ArmResults.deviations(standings, result -> result.score(metric)),
        Ints.of(IntStream.range(0, means.size()).filter(i -> means.get(i) == best).toArray()));
  }

  /**
   * No column on a single fold: repeats there vary the seed, which says nothing about other data.
   */
  private List<Column> significance(Metric metric) {
    if (plan.folds() < 2) {
      return List.of();
    }
    Column.Numbers scores = scores(metric);
    boolean tested = testable.test(metric);
    Doubles p =
        Doubles.generate(
            standings.size(),
            i ->
                !tested || scores.isBold(i) || !scores.values().has(i)
                    ? Double.NaN
                    : standings.get(i).pAgainst(standings.get(scores.bold().get(0)), metric));
    return List.of(Column.reals("p", Message.of("experiment.column.p", metric.label()), p));
  }

  private static Message help(String column) {
    return Message.of("experiment.column." + column);
  }
}

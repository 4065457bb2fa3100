package org.ripplescope.experiment;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** The tables of a comparison: one row for each arm, with mean and deviation over its trials. */
record ComparisonTables(
    String area, Plan plan, List<ArmResults> standings, Predicate<Metric> testable) {

  /** The leading metric of every task, with the time that each method takes. */
  Table summary(List<Metric> leading) {
    TableBuilder<ArmResults> table = labels(standings);
    leading.forEach(metric -> addScores(table, metric));
    leading.stream().limit(1).forEach(metric -> addSignificance(table, metric));
    return table
        .numbers("seconds", Role.MEASURE, ArmResults.means(standings, TrialResult::seconds))
        .count("trials", row -> row.results().size())
        .build(
            "summary",
            Message.of("experiment.summary"),
            Message.of(
                plan.folds() > 1 ? "experiment.summary.folds" : "experiment.summary.one-fold"));
  }

  /** Every metric of one task. */
  Table task(List<Metric> metrics) {
    Metric leading = metrics.getFirst();
    TableBuilder<ArmResults> table = labels(standings);
    metrics.forEach(metric -> addScores(table, metric));
    addSignificance(table, leading);
    return table.build(leading.task(), leading.taskLabel(), leading.taskHelp());
  }

  /** One row for each trial, for those who want to do their own statistics. */
  Table trials(List<Metric> metrics) {
    List<ArmResults> rows =
        standings.stream()
            .flatMap(
                s -> s.results().stream().map(result -> new ArmResults(s.arm(), List.of(result))))
            .toList();
    TableBuilder<ArmResults> table =
        labels(rows)
            .count("repeat", row -> row.results().getFirst().trial().repeat())
            .count("fold", row -> row.results().getFirst().trial().fold());
    for (Metric metric : metrics) {
      table.measure(metric.id(), row -> row.results().getFirst().score(metric)).help(metric.help());
    }
    return table
        .measure("seconds", row -> row.results().getFirst().seconds())
        .build("trials", "experiment.trials");
  }

  private TableBuilder<ArmResults> labels(List<ArmResults> rows) {
    TableBuilder<ArmResults> table =
        Table.over("experiment.column", rows)
            .phrase("method", Role.TEXT, row -> row.arm().candidate().label(area));
    for (int s = 0; s < plan.sweeps().size(); s++) {
      int sweep = s;
      table
          .text(plan.sweeps().get(s).option(), Role.SETTING, row -> row.arm().point().get(sweep))
          .help("experiment.column.sweep");
    }
    return table;
  }

  private void addScores(TableBuilder<ArmResults> table, Metric metric) {
    table
        .numbers(
            metric.id(), Role.MEASURE, ArmResults.means(standings, result -> result.score(metric)))
        .help(metric.help())
        .deviations(ArmResults.deviations(standings, result -> result.score(metric)))
        .bold(best(metric)::contains);
  }

  /** The rows that share the best mean. */
  private List<ArmResults> best(Metric metric) {
    Doubles means = ArmResults.means(standings, result -> result.score(metric));
    DoubleSummaryStatistics range = means.stream().filter(Double::isFinite).summaryStatistics();
    double best = metric.higherIsBetter() ? range.getMax() : range.getMin();
    return IntStream.range(0, means.size())
        .filter(i -> means.get(i) == best)
        .mapToObj(standings::get)
        .toList();
  }

  /**
   * No column on a single fold: repeats there vary the seed, which says nothing about other data.
   */
  private void addSignificance(TableBuilder<ArmResults> table, Metric metric) {
    if (plan.folds() < 2) {
      return;
    }
    List<ArmResults> best = best(metric);
    Doubles means = ArmResults.means(standings, result -> result.score(metric));
    boolean tested = testable.test(metric);
    table
        .share(
            "p",
            row ->
                tested && !best.contains(row) && means.has(standings.indexOf(row))
                    ? row.pAgainst(best.getFirst(), metric)
                    : Double.NaN)
        .help("experiment.column.p", metric.label());
  }
}

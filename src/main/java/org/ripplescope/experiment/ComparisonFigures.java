package org.ripplescope.experiment;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Metric;
import org.ripplescope.option.Domain;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;

/** The figures that every comparison has: scores as bars, or as lines along a swept option. */
record ComparisonFigures(Plan plan, List<ArmResults> standings) {
  private static final Domain.Real NUMBER = new Domain.Real(-Double.MAX_VALUE, Double.MAX_VALUE);

  /** A sweep whose largest value is this many times its smallest gets a log axis. */
  private static final double LOG_SPAN = 16;

  /** A line chart for each numeric sweep, or else one bar chart. */
  List<Figure> of(Metric metric) {
    List<Figure> lines =
        IntStream.range(0, plan.sweeps().size())
            .filter(
                s ->
                    plan.sweeps().get(s).values().stream()
                        .allMatch(v -> NUMBER.parse(v).isPresent()))
            .mapToObj(s -> lines(metric, s))
            .toList();
    return lines.isEmpty() ? List.of(bars(metric)) : lines;
  }

  private Figure bars(Metric metric) {
    List<ArmResults> shown = ArmResults.distinct(standings);
    Bars.Series series =
        new Bars.Series(
            metric.label(),
            ArmResults.means(shown, result -> result.score(metric)),
            ArmResults.deviations(shown, result -> result.score(metric)));
    Texts names =
        Texts.worded(shown.stream().map(row -> plan.title(metric.area(), row.arm(), -1)).toList());
    return new Figure(
        metric.task() + "-by-method",
        Message.of("experiment.bars", metric.taskLabel(), metric.label()),
        Message.of("experiment.bars.spread", spread(), direction(metric)),
        Bars.of(names, Axis.linear(metric.label()), List.of(series)));
  }

  private Figure lines(Metric metric, int sweep) {
    ToDoubleFunction<ArmResults> x = s -> Double.parseDouble(s.arm().point().get(sweep));
    Map<Message, List<ArmResults>> lines = new LinkedHashMap<>();
    standings.stream()
        .sorted(Comparator.comparingDouble(x))
        .forEach(
            s -> {
              List<ArmResults> line =
                  lines.computeIfAbsent(
                      plan.title(metric.area(), s.arm(), sweep), _ -> new ArrayList<>());
              // A method without another swept option has the same point once for each of its
              // values.
              if (line.isEmpty() || x.applyAsDouble(line.getLast()) < x.applyAsDouble(s)) {
                line.add(s);
              }
            });
    List<Chart.Series> series = new ArrayList<>();
    lines.forEach(
        (label, line) ->
            series.add(
                new Chart.Series(
                    label,
                    Chart.Mark.ERROR_BAND,
                    Doubles.of(line, x),
                    ArmResults.means(line, result -> result.score(metric)),
                    ArmResults.deviations(line, result -> result.score(metric)))));
    String option = plan.sweeps().get(sweep).option();
    DoubleSummaryStatistics span = standings.stream().mapToDouble(x).summaryStatistics();
    boolean log = span.getMin() > 0 && span.getMax() >= LOG_SPAN * span.getMin();
    return new Figure(
        metric.task() + "-by-" + option,
        Message.of("experiment.lines", metric.taskLabel(), metric.label(), option),
        Message.of("experiment.lines.spread", spread(), direction(metric)),
        new Chart(
            log ? Axis.log(Message.text(option)) : Axis.linear(Message.text(option)),
            Axis.linear(metric.label()),
            series));
  }

  private Message spread() {
    return Message.of(plan.folds() > 1 ? "experiment.spread.folds" : "experiment.spread.repeats");
  }

  private static Message direction(Metric metric) {
    return Message.of(metric.higherIsBetter() ? "experiment.higher" : "experiment.lower");
  }
}

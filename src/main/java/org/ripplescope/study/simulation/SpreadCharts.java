package org.ripplescope.study.simulation;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Bounds;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Interval;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.task.Message;

/** The charts that the study and the sandbox share. */
public final class SpreadCharts {
  private SpreadCharts() {}

  /** The mean of a curve within its band, carried on to {@code lastStep}. */
  public static Chart.Series band(Message label, Outcomes.Curve curve, int lastStep) {
    Function<double[], Doubles> padded =
        values -> Doubles.generate(lastStep + 1, step -> values[Math.min(step, values.length - 1)]);
    return Chart.Series.of(
            label,
            Chart.Mark.ERROR_BAND,
            Doubles.generate(lastStep + 1, step -> step),
            padded.apply(curve.mean()))
        .within(padded.apply(curve.low()), padded.apply(curve.high()));
  }

  public static Chart overSteps(String valueKey, List<Chart.Series> series) {
    return new Chart(
        Axis.linear("simulation.axis.step"), Axis.linear(valueKey).between(0, Double.NaN), series);
  }

  public static Figure containment(List<Advisor.Removal> removals, int k) {
    List<Interval> means = removals.stream().map(Advisor.Removal::mean).toList();
    Function<ToDoubleFunction<Interval>, Doubles> each =
        part -> Doubles.of(means.stream().mapToDouble(part).toArray());
    Message reached = Message.of("simulation.reached");
    Bars bars =
        new Bars(
            Texts.worded(removals.stream().map(removal -> removal.rule().label()).toList()),
            Texts.missing(means.size()),
            Axis.linear(reached),
            List.of(
                new Bars.Series(
                    reached,
                    each.apply(Interval::value),
                    Doubles.missing(means.size()),
                    new Bounds(each.apply(Interval::low), each.apply(Interval::high)))),
            false);
    return Figure.of("containment-chart", "simulation.figure.containment", bars, k);
  }
}

package org.ripplescope.study.simulation.sandbox;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.spread.ScenarioRunner;
import org.ripplescope.study.simulation.SpreadCharts;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** The curve that grows beside the network, and the sweep of a slider. */
public final class SandboxCharts {
  private static final int FEWEST_RUNS = 64;
  private static final int MOST_RUNS = 1024;

  /** What many runs may cost, in the units of {@link ScenarioRunner#cost}. */
  private static final double BUDGET = 3e8;

  /** So that the ticks are whole numbers. */
  private static final int LEAST_SPAN = 5;

  private static final int MOST_POINTS = 50;

  /** A rise that is this many times the average one counts as a tipping point. */
  private static final double STEEP = 3;

  private SandboxCharts() {}

  /** A first band if it is cheap enough to follow a slider, and else the run itself. */
  public static Outcomes glance(Playback playback, Progress progress) {
    ScenarioRunner runner = playback.runner();
    return runner.cost(FEWEST_RUNS) < BUDGET / 300
        ? runner.runs(FEWEST_RUNS, progress)
        : playback.outcome();
  }

  /** As many runs as take about a second. */
  public static Outcomes many(Playback playback, Progress progress) {
    return playback.runner().runs(affordable(playback.runner(), 1), progress);
  }

  private static int affordable(ScenarioRunner runner, int times) {
    long batches = (long) (BUDGET / times / runner.cost(FEWEST_RUNS));
    return FEWEST_RUNS * Math.clamp(batches, 1, MOST_RUNS / FEWEST_RUNS);
  }

  /** The name of a side. */
  public static Message side(int index) {
    return Message.of("sandbox.side", index + 1);
  }

  /** Each side's run up to a step, over the band of its many runs. */
  public static Figure curve(List<Playback> sides, List<Outcomes> bands, int step) {
    boolean epidemic = sides.stream().allMatch(side -> side.setup().rules().model().epidemic());
    Function<Outcomes, Outcomes.Curve> shown = epidemic ? Outcomes::active : Outcomes::reached;
    int last =
        IntStream.concat(
                sides.stream().mapToInt(Playback::lastStep),
                bands.stream().mapToInt(SandboxCharts::settled))
            .reduce(LEAST_SPAN, Math::max);
    List<Chart.Series> series = new ArrayList<>();
    for (int s = 0; s < sides.size(); s++) {
      Outcomes.Curve own = shown.apply(sides.get(s).outcome());
      Message label = sides.size() > 1 ? side(s) : Message.NONE;
      int upTo = Math.min(step, sides.get(s).lastStep());
      Chart.Series band = SpreadCharts.band(label, shown.apply(bands.get(s)), last);
      // The band and the run are one series, so that they share a colour.
      series.add(
          Chart.Series.of(
                  label,
                  Chart.Mark.ERROR_BARS,
                  Doubles.generate(upTo + 1, at -> at),
                  Doubles.generate(upTo + 1, own::at))
              .fitted(band));
    }
    Chart chart =
        SpreadCharts.overSteps(epidemic ? "simulation.infected" : "simulation.reached", series);
    // The axes hold the whole run from its start, so that they stand still while it grows.
    double top =
        Stream.concat(bands.stream(), sides.stream().map(Playback::outcome))
            .flatMapToDouble(runs -> Arrays.stream(shown.apply(runs).high()))
            .reduce(LEAST_SPAN, Math::max);
    Chart still = chart.withAxes(chart.x().between(0, last), chart.y().between(0, 1.05 * top));
    return Figure.of("curve", "sandbox.figure.curve", still, bands.getFirst().runs());
  }

  /** The step from which the band no longer moves; a few runs go on for much longer. */
  private static int settled(Outcomes runs) {
    int step = runs.lastStep();
    while (step > 0
        && runs.active().high()[step - 1] == runs.active().high()[runs.lastStep()]
        && runs.active().low()[step - 1] == runs.active().low()[runs.lastStep()]) {
      step--;
    }
    return step;
  }

  /**
   * The share that is reached at each value of a slider; under SIS, the share that stays infected.
   */
  public static Figure sweep(List<SandboxSetup> sides, ToySlider slider, Progress progress) {
    double[] values =
        IntStream.rangeClosed(0, MOST_POINTS)
            .mapToDouble(
                i -> slider.snap(slider.min() + (slider.max() - slider.min()) * i / MOST_POINTS))
            .distinct()
            .toArray();
    boolean lasting = sides.stream().allMatch(side -> side.rules().model() == Contagion.SIS);
    List<Chart.Series> series = new ArrayList<>();
    List<Annotation> marks = new ArrayList<>();
    for (int s = 0; s < sides.size(); s++) {
      if (sides.get(s).sliders().contains(slider)) {
        Progress part = progress.slice((double) s / sides.size(), (s + 1.0) / sides.size());
        Outcomes.Curve ends = ends(sides.get(s), slider, values, lasting, part);
        series.add(
            Chart.Series.of(
                    sides.size() > 1 ? side(s) : Message.NONE,
                    Chart.Mark.ERROR_BAND,
                    Doubles.of(values),
                    Doubles.of(ends.mean()))
                .within(Doubles.of(ends.low()), Doubles.of(ends.high())));
        tipping(ends.mean())
            .ifPresent(
                at ->
                    marks.add(
                        Annotation.vertical(
                            Message.of("sandbox.tipping", values[at], values[at + 1]),
                            (values[at] + values[at + 1]) / 2)));
      }
    }
    Axis up =
        Axis.linear(lasting ? "sandbox.axis.infected" : "sandbox.axis.reached").between(0, 100);
    return Figure.of(
        "sweep", "sandbox.figure.sweep", new Chart(Axis.linear(slider.label()), up, series, marks));
  }

  /** In per cent of the users, for each value. */
  private static Outcomes.Curve ends(
      SandboxSetup setup, ToySlider slider, double[] values, boolean lasting, Progress progress) {
    Outcomes.Curve ends = new Outcomes.Curve(values.clone(), values.clone(), values.clone());
    for (int i = 0; i < values.length; i++) {
      progress.update((double) i / values.length);
      ScenarioRunner runner = setup.with(slider, values[i]).runner();
      Outcomes runs = runner.runs(affordable(runner, values.length), progress.quiet());
      Outcomes.Curve curve = lasting ? runs.active() : runs.reached();
      double scale = 100.0 / runner.scenario().users();
      ends.mean()[i] = scale * curve.at(runs.lastStep());
      ends.low()[i] = scale * curve.low()[runs.lastStep()];
      ends.high()[i] = scale * curve.high()[runs.lastStep()];
    }
    return ends;
  }

  /** The point after which the curve is steepest, if it is far steeper there than on the whole. */
  private static OptionalInt tipping(double[] percent) {
    double[] rises =
        IntStream.range(1, percent.length)
            .mapToDouble(i -> Math.abs(percent[i] - percent[i - 1]))
            .toArray();
    int steepest = Sorted.best(rises);
    double mean = Arrays.stream(rises).average().orElseThrow();
    return rises[steepest] > Math.max(1, STEEP * mean)
        ? OptionalInt.of(steepest)
        : OptionalInt.empty();
  }
}

package org.ripplescope.analysis.cascades;

import static org.ripplescope.analysis.cascades.TimeResolution.delays;
import static org.ripplescope.analysis.cascades.TimeResolution.percentile;

import java.util.List;
import java.util.Optional;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Clock;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.option.Options;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;

/**
 * How the survival models read time. Lengths are on the dataset's clock.
 *
 * @param unit delays are counted in these
 * @param window each cascade is watched for at least this long from its first event
 * @param silence and for at least this long after its last
 */
public record TimeScale(double unit, double window, double silence) {
  public static final Option<Optional<Double>> UNIT =
      Option.auto("lis.option.time-unit", new Domain.Real(1e-9, 1e15));
  public static final Option<Optional<Double>> WINDOW =
      Option.auto("lis.option.window", new Domain.Real(0, 1e15)).asAdvanced();

  /** The automatic unit is the time within which this percentage of the reposts come. */
  private static final double EARLY_REPOSTS = 25;

  /** A cascade is over after a silence longer than this percentage of the pauses in cascades. */
  private static final double NEARLY_ALL_PAUSES = 99.9;

  public static TimeScale of(Cascades cascades, Options options) {
    double unit =
        options.get(UNIT).orElseGet(() -> percentile(delays(cascades, true), EARLY_REPOSTS));
    double silence = Math.max(unit, percentile(delays(cascades, false), NEARLY_ALL_PAUSES));
    Optional<Double> window = options.get(WINDOW);
    return new TimeScale(unit, window.orElse(0.0), window.isPresent() ? 0 : silence);
  }

  public static TimeScale restore(ModelState state) {
    return new TimeScale(state.number("unit"), state.number("window"), state.number("silence"));
  }

  public ModelState state() {
    return ModelState.empty(1).with("unit", unit).with("window", window).with("silence", silence);
  }

  /** Until when the users outside a cascade are known to have stayed out. */
  public double end(CascadeData data, int cascade) {
    Cascades cascades = data.cascades();
    double first = cascades.time(cascades.start(cascade));
    double last = cascades.time(cascades.end(cascade) - 1);
    return Math.min(data.lastTime(), Math.max(first + window, last + silence));
  }

  /** States the scale in a report. */
  public Report report(Clock clock) {
    Message watched =
        silence > 0
            ? Message.of("lis.window.silence", TimeSpan.describe(clock, silence))
            : Message.of("lis.window.fixed", TimeSpan.describe(clock, window));
    Report.Fact fact =
        new Report.Fact(
            UNIT.label(), TimeSpan.describe(clock, unit), Message.of("lis.fact.unit", watched));
    return Report.ofFacts(List.of(fact));
  }
}

package org.ripplescope.render.chart;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.ripplescope.render.chart.Scale.Tick;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.render.style.TickFormat;
import org.ripplescope.render.style.TickSetting;
import org.ripplescope.report.Figure;

/** The ticks of a scale, placed and written as a style says. */
record StyledTicks(Scale scale, Optional<double[]> chosen, Optional<String> format) {
  static StyledTicks of(Scale scale, Figure figure, AxisSettings which) {
    return new StyledTicks(
        scale,
        StyleSettings.get(figure, which.ticks())
            .flatMap(
                ticks ->
                    TickSetting.values(
                        ticks, scale.axis(), scale.value(scale.from()), scale.value(scale.to()))),
        StyleSettings.get(figure, which.format()));
  }

  /** About {@code labels} at most, unless the user has placed them. */
  List<Tick> ticks(double labels) {
    List<Tick> ticks = chosen.map(this::at).orElseGet(() -> scale.ticks(labels));
    if (format.isEmpty()) {
      return ticks;
    }
    boolean scientific = format.get().equalsIgnoreCase(TickFormat.SCIENTIFIC);
    DoubleFunction<String> text = TickFormat.of(format.get(), scale.clock());
    return ticks.stream()
        .map(
            tick -> {
              double value = scale.value(tick.position());
              return tick.minor()
                  ? tick
                  : scientific
                      ? Scale.label(tick.position(), TickFormat.exact(value), true)
                      : new Tick(tick.position(), text.apply(value), "");
            })
        .toList();
  }

  private List<Tick> at(double[] values) {
    double[] inside =
        Arrays.stream(values).filter(value -> scale.has(scale.position(value))).sorted().toArray();
    if (scale.clock() != null && scale.dated()) {
      return DateTicks.at(inside, scale.clock());
    }
    int decimals =
        scale.logarithmic()
            ? 0
            : Arrays.stream(inside)
                .mapToInt(value -> TickFormat.exact(value).scale())
                .max()
                .orElse(0);
    return Arrays.stream(inside)
        .mapToObj(
            value ->
                Scale.label(
                    scale.position(value),
                    TickFormat.exact(value)
                        .setScale(Math.max(decimals, TickFormat.exact(value).scale())),
                    false))
        .toList();
  }
}

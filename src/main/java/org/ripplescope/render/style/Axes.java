package org.ripplescope.render.style;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.ingest.Times;
import org.ripplescope.option.Option;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * Puts a style's labels, ranges and scales on the axes of a plot, and checks that they suit its
 * data.
 */
public final class Axes {
  private Axes() {}

  /** The plot's own axis that these settings change. Named rows or columns have only a label. */
  static Axis own(Plot plot, AxisSettings which) {
    boolean across = which.equals(StyleSettings.X);
    return switch (Panels.typical(plot)) {
      case Chart chart -> across ? chart.x() : chart.y();
      case Contours contours -> across ? contours.xAxis() : contours.yAxis();
      case Bars bars when across -> bars.value();
      case Heatmap map when which.equals(StyleSettings.COLOUR) -> map.colour();
      case Heatmap map ->
          switch (across ? map.columns() : map.rows()) {
            case Heatmap.Categories side -> Axis.linear(side.label());
            case Heatmap.Bins side -> side.axis();
          };
      case Bars _, Network _, Panels _ -> Axis.linear(Message.NONE);
    };
  }

  /** That axis as the figure's style has it. */
  public static Axis styled(Figure figure, AxisSettings which) {
    Axis own = own(figure.plot(), which);
    StyleSettings.Spacing spacing = StyleSettings.get(figure, which.scale());
    Optional<Double> min = StyleSettings.get(figure, which.min());
    Optional<Double> max = StyleSettings.get(figure, which.max());
    // The plot's own bound gives way where the user's lies beyond it.
    return new Axis(
        StyleSettings.get(figure, which.label()).map(Message::text).orElse(own.label()),
        spacing == StyleSettings.Spacing.AUTO
            ? own.logarithmic()
            : spacing == StyleSettings.Spacing.LOG,
        min.orElse(max.filter(to -> to <= own.min()).isPresent() ? Double.NaN : own.min()),
        max.orElse(min.filter(from -> from >= own.max()).isPresent() ? Double.NaN : own.max()),
        own.clock());
  }

  /** The figure's plot with its axes styled. */
  public static Plot plot(Figure figure) {
    Axis x = styled(figure, StyleSettings.X);
    Axis y = styled(figure, StyleSettings.Y);
    return switch (figure.plot()) {
      case Chart chart ->
          new Chart(
              x,
              y,
              chart.series(),
              Stream.concat(chart.annotations().stream(), Annotations.of(figure).stream())
                  .toList());
      case Bars bars -> new Bars(bars.categories(), bars.users(), x, bars.series(), bars.stacked());
      case Contours cloud ->
          new Contours(x, y, cloud.x(), cloud.y(), cloud.marked(), cloud.paired());
      case Heatmap map ->
          new Heatmap(
              side(map.columns(), x),
              side(map.rows(), y),
              styled(figure, StyleSettings.COLOUR),
              map.values(),
              map.usual());
      case Network _, Panels _ -> figure.plot();
    };
  }

  /** Refuses a range that is empty or holds no data, and a log scale that would lose values. */
  public static void check(Figure figure, AxisSettings which) {
    Optional<Double> min = StyleSettings.get(figure, which.min());
    Optional<Double> max = StyleSettings.get(figure, which.max());
    Axis axis = styled(figure, which);
    StyleSettings.get(figure, which.format())
        .ifPresent(format -> TickFormat.of(format, axis.clock()));
    StyleSettings.get(figure, which.ticks())
        .ifPresent(ticks -> checkTicks(ticks, axis, values(figure, which)));
    if (axis.logarithmic() && axis.clock() != null) {
      throw InputException.of("style.error.log-dates");
    }
    boolean madeLog = axis.logarithmic() && !own(figure.plot(), which).logarithmic();
    if (min.isEmpty() && max.isEmpty() && !madeLog) {
      return;
    }
    if (min.isPresent() && max.isPresent() && min.get() >= max.get()) {
      throw InputException.of(
          "style.error.range",
          which.min().name(),
          spell(axis, min.get()),
          which.max().name(),
          spell(axis, max.get()));
    }
    for (Option<Optional<Double>> bound : List.of(which.min(), which.max())) {
      if (axis.logarithmic() && StyleSettings.get(figure, bound).orElse(1.0) <= 0) {
        throw InputException.of("style.error.log-bound", bound.name());
      }
    }
    double[] values = values(figure, which).filter(Double::isFinite).toArray();
    long lost = Arrays.stream(values).filter(value -> value <= 0).count();
    if (madeLog && lost > 0 && min.isEmpty()) {
      throw InputException.of("style.error.log", lost, which.min().name());
    }
    DoubleSummaryStatistics range = Arrays.stream(values).summaryStatistics();
    // A bar reaches from zero to its value.
    if (Panels.typical(figure.plot()) instanceof Bars) {
      range.accept(0);
    }
    if (values.length > 0
        && (min.orElse(range.getMin()) > range.getMax()
            || max.orElse(range.getMax()) < range.getMin())) {
      throw InputException.of(
          "style.error.outside",
          which.min().name(),
          which.max().name(),
          axis.clock() == null
              ? Column.Numbers.readable(range.getMin())
              : spell(axis, range.getMin()),
          axis.clock() == null
              ? Column.Numbers.readable(range.getMax())
              : spell(axis, range.getMax()));
    }
  }

  private static void checkTicks(String ticks, Axis axis, DoubleStream values) {
    DoubleSummaryStatistics range = values.filter(Double::isFinite).summaryStatistics();
    double from =
        !Double.isNaN(axis.min()) ? axis.min() : range.getCount() == 0 ? 0 : range.getMin();
    double to = !Double.isNaN(axis.max()) ? axis.max() : range.getCount() == 0 ? 0 : range.getMax();
    if (TickSetting.values(ticks, axis, from, to).isEmpty()) {
      throw InputException.of("style.error.many-ticks", ticks, TickSetting.MOST);
    }
  }

  /** A value as the user types it for this axis: a number, or on an axis of dates a date. */
  public static double read(Axis axis, String text) {
    if (axis.clock() != null) {
      // A month stands for its first day.
      return Times.parse(text.strip().replaceFirst("^\\d{4}-\\d\\d?$", "$0-01"), axis.clock());
    }
    return StyleSettings.ANY_NUMBER
        .parse(text.replace('−', '-'))
        .orElseThrow(() -> InputException.of("style.error.number", text));
  }

  /** The same the other way, without spaces. */
  public static String spell(Axis axis, double value) {
    if (axis.clock() == null) {
      return exact(value);
    }
    return axis.clock()
        .local(Math.rint(value))
        .toLocalDateTime()
        .toString()
        .replaceFirst("T00:00$", "");
  }

  private static String exact(double value) {
    return Column.Numbers.exact(value);
  }

  /** The values that are shown along an axis. */
  private static DoubleStream values(Figure figure, AxisSettings which) {
    boolean across = which.equals(StyleSettings.X);
    IntStream shown = Series.shown(figure);
    Stream<Doubles> columns =
        switch (figure.plot()) {
          case Chart chart -> shown.mapToObj(chart.series()::get).map(s -> across ? s.x() : s.y());
          case Bars bars -> {
            List<Doubles> parts = shown.mapToObj(s -> bars.series().get(s).values()).toList();
            yield bars.stacked()
                ? Stream.concat(parts.stream(), Stream.of(totals(parts, bars.categories().size())))
                : parts.stream();
          }
          case Contours cloud ->
              Stream.concat(
                  Stream.of(across ? cloud.x() : cloud.y()),
                  shown.mapToObj(cloud.marked()::get).map(m -> across ? m.x() : m.y()));
          case Heatmap map -> Stream.of(map.values());
          case Panels _ ->
              PanelStyles.of(figure).stream()
                  .map(panel -> Doubles.of(values(panel, which).toArray()));
          case Network _ -> Stream.empty();
        };
    return columns.flatMapToDouble(Doubles::stream);
  }

  /** How far each stack of bars reaches above zero; missing where it does not. */
  private static Doubles totals(List<Doubles> parts, int rows) {
    return Doubles.generate(
        rows,
        row ->
            parts.stream()
                .mapToDouble(part -> part.get(row))
                .filter(value -> value > 0)
                .reduce(Double::sum)
                .orElse(Double.NaN));
  }

  private static Heatmap.Side side(Heatmap.Side side, Axis axis) {
    return switch (side) {
      case Heatmap.Categories named ->
          new Heatmap.Categories(axis.label(), named.names(), named.users());
      case Heatmap.Bins bins -> new Heatmap.Bins(axis, bins.size());
    };
  }
}

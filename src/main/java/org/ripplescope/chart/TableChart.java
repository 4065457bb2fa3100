package org.ripplescope.chart;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.chart.ChartOptions.Kind;
import org.ripplescope.option.Options;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.selection.Selectable;
import org.ripplescope.selection.Selection;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.task.Progress;

/**
 * A chart of a table.
 *
 * @param options those that were given, with the kind and the columns that were proposed
 */
public record TableChart(Figure figure, Options options) {
  /** The name of the figure. */
  public static final String NAME = "figure";

  private static final int MOST_PANELS = 12;

  public static TableChart of(Selectable source, Map<String, String> settings, Progress progress) {
    Options given = Options.resolve(ChartOptions.ALL, settings);
    Selection selection = Selection.of(given.get(ChartOptions.WHERE), given.get(ChartOptions.TEXT));
    int[] rows = selection.rows(source, progress);
    if (rows.length == 0) {
      throw InputException.of("chart.error.no-rows", source.table().title());
    }
    Options options = new Proposal(source, rows).complete(given);
    ChartRows chart = new ChartRows(source, rows, options, progress);
    Optional<Variable> x = chart.placed(ChartOptions.X);
    Optional<Variable> y = chart.placed(ChartOptions.Y);
    Optional<Classes> panels =
        chart.variable(ChartOptions.PANELS).map(by -> chart.groups(by, MOST_PANELS));
    Sketch sketch = sketch(chart, x.orElseThrow(), y, panels.orElse(Classes.whole(Message.NONE)));
    Plot plot =
        panels.isEmpty()
            ? sketch.plot().apply(chart.rows())
            : multiples(sketch, panels.get(), chart.rows());
    List<Message> sentences = new ArrayList<>(chart.notes());
    sentences.addFirst(
        selection.isAll()
            ? Message.of("chart.note.rows", chart.rows().length, source.table().title())
            : Message.of(
                "chart.note.chosen",
                chart.rows().length,
                source.table().title(),
                selection.describe()));
    Message caption =
        sentences.stream().reduce((a, b) -> Message.of("chart.sentences", a, b)).orElseThrow();
    return new TableChart(
        new Figure(NAME, sketch.title(), caption, plot, Map.of(), false, chart.cells()), options);
  }

  /** The options that differ from their defaults. */
  public Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>(options.values());
    ChartOptions.ALL.forEach(option -> settings.remove(option.name(), option.defaultText()));
    return settings;
  }

  private static Sketch sketch(ChartRows chart, Variable x, Optional<Variable> y, Classes panels) {
    Kind kind = chart.options.get(ChartOptions.KIND);
    Summary summary = chart.options.get(ChartOptions.SUMMARY);
    if (!kind.refinements().contains(ChartOptions.SUMMARY)
        && summary != Summary.AUTO
        && summary != Summary.NONE) {
      throw InputException.of("chart.error.unused", Names.of(kind), ChartOptions.SUMMARY.name());
    } else if (kind == Kind.CCDF && y.isPresent()) {
      throw InputException.of("chart.error.unused", Names.of(kind), ChartOptions.Y.name());
    }
    // Bars and boxes lie on their side, so their numbers may well be given as x.
    boolean turned =
        x.continuous() && x.clock().isEmpty() && y.filter(other -> !other.continuous()).isPresent();
    return switch (kind) {
      case AUTO, BARS ->
          turned
              ? CategoryCharts.bars(chart, y.orElseThrow(), Optional.of(x), panels)
              : CategoryCharts.bars(chart, x, y, panels);
      case BOX ->
          turned || (y.isEmpty() && x.continuous())
              ? CategoryCharts.boxes(chart, y, x, panels)
              : CategoryCharts.boxes(
                  chart, Optional.of(x), chart.continuous(y, ChartOptions.Y), panels);
      case LINE, AREA, HISTOGRAM ->
          CurveCharts.curves(chart, chart.continuous(Optional.of(x), ChartOptions.X), y, panels);
      case CCDF ->
          CurveCharts.ccdf(chart, chart.continuous(Optional.of(x), ChartOptions.X), panels);
      case SCATTER ->
          ScatterChart.of(
              chart,
              chart.continuous(Optional.of(x), ChartOptions.X),
              chart.continuous(y, ChartOptions.Y),
              panels);
      case HEATMAP -> HeatmapChart.of(chart, x, y, panels);
    };
  }

  private static Plot multiples(Sketch sketch, Classes panels, int[] rows) {
    int[][] parts = panels.split(rows);
    return Panels.multiples(
        IntStream.range(0, parts.length)
            .filter(p -> parts[p].length > 0)
            .mapToObj(
                p ->
                    new Figure(
                        "panel-" + (p + 1),
                        panels.label().apply(p),
                        Message.NONE,
                        sketch.plot().apply(parts[p])))
            .toList());
  }
}

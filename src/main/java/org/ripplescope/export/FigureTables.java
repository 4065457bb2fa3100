package org.ripplescope.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.render.chart.Scale;
import org.ripplescope.render.style.PanelStyles;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.SeriesLook;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/** The data behind a figure, as one table. Series that its style hides are left out. */
public final class FigureTables {
  private FigureTables() {}

  public static Table of(Figure figure) {
    IntStream shown = Series.shown(figure);
    SeriesLook look = SeriesLook.of(figure);
    Stream<TableBuilder<Integer>> blocks =
        switch (figure.plot()) {
          case Chart chart ->
              shown
                  .mapToObj(chart.series()::get)
                  .flatMap(series -> withFit(chart, series.labelled(look.name(series.label()))));
          case Bars bars ->
              shown
                  .mapToObj(bars.series()::get)
                  .map(series -> bars(bars, series.labelled(look.name(series.label()))));
          case Heatmap map -> Stream.of(cells(map));
          case Contours cloud ->
              Stream.concat(
                  shown.mapToObj(cloud.marked()::get).map(FigureTables::marked),
                  Stream.of(points(Table.over("", cloud.x().size()), cloud.x(), cloud.y())));
          case Network _ -> network(figure);
          case Panels panels -> {
            List<Figure> parts = PanelStyles.of(figure);
            boolean titled = panels.kind() == Panels.Kind.MULTIPLES;
            yield IntStream.range(0, parts.size())
                .mapToObj(
                    p ->
                        part(
                            "panel",
                            titled ? parts.get(p).title().spelled() : Panels.letter(p),
                            of(parts.get(p))));
          }
        };
    return new Table(
        figure.name(),
        figure.title(),
        figure.caption(),
        stack(blocks.map(TableBuilder::build).toList()));
  }

  private static Stream<TableBuilder<Integer>> withFit(Chart chart, Chart.Series series) {
    Chart.Series fit = series.fit();
    return fit == null
        ? Stream.of(line(chart, series))
        : Stream.of(
            line(chart, series),
            line(
                chart,
                series.label().equals(Message.NONE)
                    ? fit
                    : fit.labelled(Message.of("render.class", series.label(), fit.label()))));
  }

  private static TableBuilder<Integer> line(Chart chart, Chart.Series line) {
    int last = line.x().size() - 1;
    // The x that only closes the last bin is no row.
    boolean closed = line.mark() == Chart.Mark.COLUMNS && last > 0 && !line.y().has(last);
    int[] rows = IntStream.range(0, closed ? last : last + 1).toArray();
    TableBuilder<Integer> table = block("series", line.label(), rows.length);
    along(table, "x", chart.x(), line.x().select(rows));
    along(table, "y", chart.y(), line.y().select(rows));
    if (chart.y().clock() == null) {
      table.deviations(line.spread().select(rows));
    }
    if (closed) {
      along(table, "x_end", chart.x(), Doubles.generate(last, row -> line.x().get(row + 1)));
    }
    return line.bounds() == null
        ? table
        : table
            .numbers("y_low", Role.MEASURE, line.bounds().low().select(rows))
            .numbers("y_high", Role.MEASURE, line.bounds().high().select(rows));
  }

  private static void along(TableBuilder<Integer> table, String name, Axis axis, Doubles values) {
    if (axis.clock() == null) {
      table.numbers(name, Role.MEASURE, values);
    } else {
      table.time(name, axis.clock(), values);
    }
  }

  private static TableBuilder<Integer> bars(Bars bars, Bars.Series series) {
    TableBuilder<Integer> table =
        block("series", series.label(), series.values().size())
            .text("category", Role.LABEL, bars.categories())
            .text("user", Role.USER, bars.users())
            .numbers("value", Role.MEASURE, series.values())
            .deviations(series.spread());
    Bars.Boxes boxes = series.boxes();
    if (boxes != null) {
      table
          .numbers("lower_quartile", Role.MEASURE, boxes.lower())
          .numbers("upper_quartile", Role.MEASURE, boxes.upper())
          .numbers("rows", Role.COUNT, boxes.rows());
    }
    return series.bounds() == null
        ? table
        : table
            .numbers("value_low", Role.MEASURE, series.bounds().low())
            .numbers("value_high", Role.MEASURE, series.bounds().high());
  }

  private static TableBuilder<Integer> marked(Contours.Marked group) {
    TableBuilder<Integer> users =
        block("series", group.label(), group.x().size())
            .text("user", Role.USER, group.users())
            .names("name", "user", group.names());
    return points(users, group.x(), group.y());
  }

  private static TableBuilder<Integer> points(TableBuilder<Integer> table, Doubles x, Doubles y) {
    return table.numbers("x", Role.MEASURE, x).numbers("y", Role.MEASURE, y);
  }

  private static TableBuilder<Integer> cells(Heatmap map) {
    TableBuilder<Integer> table = Table.over("", map.values().size());
    side(table, "row", map.rows(), cell -> cell / map.columns().size());
    side(table, "column", map.columns(), cell -> cell % map.columns().size());
    return table.numbers("value", Role.MEASURE, map.values());
  }

  private static void side(
      TableBuilder<Integer> table, String name, Heatmap.Side side, ToIntFunction<Integer> place) {
    switch (side) {
      case Heatmap.Categories named ->
          table
              .coded(name, Role.LABEL, named.names(), place)
              .coded(name + "_user", Role.USER, named.users(), place);
      case Heatmap.Bins bins -> {
        Scale scale = Scale.covering(bins.axis(), DoubleStream.empty(), 0);
        IntToDoubleFunction edge = bin -> scale.value(scale.positionAt((double) bin / bins.size()));
        table
            .measure(name + "_from", cell -> edge.applyAsDouble(place.applyAsInt(cell)))
            .measure(name + "_to", cell -> edge.applyAsDouble(place.applyAsInt(cell) + 1));
      }
    }
  }

  /** The nodes that are drawn, then the edges between them. */
  private static Stream<TableBuilder<Integer>> network(Figure figure) {
    Network network = (Network) figure.plot();
    Network.Nodes nodes = network.nodes();
    Network.Edges edges = network.edges();
    int[] drawn = IntStream.range(0, nodes.count()).filter(nodes.x()::has).toArray();
    int[] linked =
        IntStream.range(0, edges.count())
            .filter(
                e -> nodes.x().has(edges.source().get(e)) && nodes.x().has(edges.target().get(e)))
            .toArray();
    GraphTables graph = GraphTables.of(figure);
    return Stream.of(
        part("part", "node", graph.nodes().select(drawn)),
        part("part", "edge", graph.edges().select(linked)));
  }

  private static TableBuilder<Integer> part(String name, String label, Table table) {
    TableBuilder<Integer> block = block(name, Message.text(label), table.rows());
    table.columns().forEach(block::add);
    return block;
  }

  /** Rows that all start with one label. */
  private static TableBuilder<Integer> block(String name, Message label, int rows) {
    return Table.over("", rows).coded(name, Role.LABEL, Texts.worded(List.of(label)), _ -> 0);
  }

  /** The blocks one under another, with columns matched by name. An empty column is left out. */
  private static List<Column> stack(List<Table> blocks) {
    Map<String, Column> kinds = new LinkedHashMap<>();
    blocks.forEach(
        block -> block.columns().forEach(column -> kinds.putIfAbsent(column.name(), column)));
    List<Column> stacked =
        kinds.values().stream()
            .map(kind -> stack(blocks, kind))
            .filter(Column::anyPresent)
            .toList();
    return stacked.isEmpty()
        ? List.of(Column.of("value", Message.NONE, Role.MEASURE, Doubles.of()))
        : stacked;
  }

  private static Column stack(List<Table> blocks, Column kind) {
    Texts.Builder texts = new Texts.Builder();
    Doubles.Builder values = new Doubles.Builder();
    Doubles.Builder spreads = new Doubles.Builder();
    for (Table block : blocks) {
      Column part = block.find(kind.name()).orElse(null);
      for (int row = 0; row < block.rows(); row++) {
        texts.add(part == null || kind.isNumeric() ? "" : part.text(row));
        values.add(
            part instanceof Column.Numbers n
                ? n.values().get(row)
                : part instanceof Column.Times t ? t.values().get(row) : Double.NaN);
        spreads.add(part instanceof Column.Numbers n ? n.spread().get(row) : Double.NaN);
      }
    }
    return kind.isNumeric()
        ? new Column.Numbers(kind.header(), values.build(), spreads.build(), Ints.of(), null)
        : new Column.Text(kind.header(), texts.build());
  }
}

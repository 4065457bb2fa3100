package org.ripplescope.export;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.render.chart.Scale;
import org.ripplescope.render.style.Series;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/** The data behind a figure, as one table. Series that its style hides are left out. */
public final class FigureTables {
  private FigureTables() {}

  public static Table of(Figure figure) {
    IntStream shown = Series.shown(figure);
    Stream<List<Column>> blocks =
        switch (figure.plot()) {
          case Chart chart ->
              shown
                  .mapToObj(chart.series()::get)
                  .map(
                      s ->
                          List.of(
                              repeated("series", s.label(), s.x().size()),
                              reals("x", s.x()),
                              spread("y", s.y(), s.spread())));
          case Bars bars ->
              shown
                  .mapToObj(bars.series()::get)
                  .map(
                      s ->
                          List.of(
                              repeated("series", s.label(), s.values().size()),
                              words("category", bars.categories()),
                              users("user", bars.users()),
                              spread("value", s.values(), s.spread()),
                              bound(s, -1),
                              bound(s, 1)));
          case Heatmap map -> Stream.of(cells(map));
          case Contours cloud ->
              Stream.concat(
                  shown
                      .mapToObj(cloud.marked()::get)
                      .map(
                          m ->
                              List.of(
                                  repeated("series", m.label(), m.x().size()),
                                  users("user", m.users()),
                                  words("name", m.names()),
                                  reals("x", m.x()),
                                  reals("y", m.y()))),
                  Stream.of(List.of(reals("x", cloud.x()), reals("y", cloud.y()))));
          case Network _ -> network(figure);
          case Panels panels ->
              IntStream.range(0, panels.figures().size())
                  .mapToObj(
                      p -> {
                        Table part = of(panels.figures().get(p));
                        return Stream.concat(
                                Stream.of(
                                    repeated("panel", Message.text(Panels.letter(p)), part.rows())),
                                part.columns().stream())
                            .toList();
                      });
        };
    return new Table(figure.name(), figure.title(), figure.caption(), stack(blocks.toList()));
  }

  private static List<Column> cells(Heatmap map) {
    int columns = map.columns().size();
    int count = map.values().size();
    List<Column> cells = new ArrayList<>();
    int[] rowOf = IntStream.range(0, count).map(i -> i / columns).toArray();
    int[] columnOf = IntStream.range(0, count).map(i -> i % columns).toArray();
    side("row", map.rows()).forEach(column -> cells.add(column.select(rowOf)));
    side("column", map.columns()).forEach(column -> cells.add(column.select(columnOf)));
    cells.add(reals("value", map.values()));
    return cells;
  }

  private static List<Column> side(String name, Heatmap.Side side) {
    return switch (side) {
      case Heatmap.Categories named ->
          List.of(words(name, named.names()), users(name + "_user", named.users()));
      case Heatmap.Bins bins -> {
        Scale scale = Scale.covering(bins.axis(), DoubleStream.empty(), 0);
        IntToDoubleFunction edge = bin -> scale.value(scale.positionAt((double) bin / bins.size()));
        yield List.of(
            reals(name + "_from", Doubles.generate(bins.size(), edge)),
            reals(name + "_to", Doubles.generate(bins.size(), bin -> edge.applyAsDouble(bin + 1))));
      }
    };
  }

  /** The nodes that are drawn, then the edges between them. */
  private static Stream<List<Column>> network(Figure figure) {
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
        part("node", graph.nodes().select(drawn)), part("edge", graph.edges().select(linked)));
  }

  private static List<Column> part(String kind, Table table) {
    return Stream.concat(
            Stream.of(repeated("part", Message.text(kind), table.rows())), table.columns().stream())
        .toList();
  }

  /** The blocks one under another, with columns matched by name. An empty column is left out. */
  private static List<Column> stack(List<List<Column>> blocks) {
    Map<String, Column> kinds = new LinkedHashMap<>();
    blocks.forEach(block -> block.forEach(column -> kinds.putIfAbsent(column.name(), column)));
    List<Column> stacked = new ArrayList<>();
    kinds.forEach(
        (name, kind) -> {
          Texts.Builder texts = new Texts.Builder();
          Doubles.Builder values = new Doubles.Builder();
          Doubles.Builder spreads = new Doubles.Builder();
          for (List<Column> block : blocks) {
            Column part =
                block.stream()
                    .filter(column -> column.name().equals(name))
                    .findFirst()
                    .orElse(null);
            for (int row = 0; row < block.getFirst().size(); row++) {
              if (kind instanceof Column.Text) {
                texts.add(part == null ? "" : part.text(row));
              } else {
                values.add(
                    part instanceof Column.Numbers numbers
                        ? numbers.values().get(row)
                        : Double.NaN);
                spreads.add(
                    part instanceof Column.Numbers numbers
                        ? numbers.spread().get(row)
                        : Double.NaN);
              }
            }
          }
          Texts words = texts.build();
          Doubles numbers = values.build();
          if (words.anyPresent() || numbers.anyPresent()) {
            stacked.add(
                kind instanceof Column.Text text
                    ? Column.ids(name, Message.NONE, text.role(), words)
                    : spread(name, numbers, spreads.build()));
          }
        });
    return stacked.isEmpty() ? List.of(reals("value", Doubles.of())) : stacked;
  }

  private static Column repeated(String name, Message label, int rows) {
    return new Column.Text(
        name,
        Message.NONE,
        Column.Role.PLAIN,
        Texts.worded(List.of(label)),
        Ints.generate(rows, _ -> 0));
  }

  private static Column words(String name, Texts values) {
    return Column.words(name, Message.NONE, values);
  }

  private static Column users(String name, Texts ids) {
    return Column.ids(name, Message.NONE, Column.Role.USER, ids);
  }

  private static Column reals(String name, Doubles values) {
    return Column.reals(name, Message.NONE, values);
  }

  private static Column bound(Bars.Series series, int side) {
    return reals(
        side < 0 ? "value_low" : "value_high",
        Doubles.generate(
            series.values().size(),
            row -> series.bounds() == null ? Double.NaN : series.whisker(row, side)));
  }

  private static Column spread(String name, Doubles values, Doubles spread) {
    return new Column.Numbers(name, Message.NONE, values, spread, Ints.of());
  }
}

package org.ripplescope.render.style;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.BlockRealMatrix;
import org.apache.commons.math3.linear.RealMatrix;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Graph;
import org.ripplescope.graph.Leiden;
import org.ripplescope.math.Linkage;
import org.ripplescope.math.Sorted;
import org.ripplescope.report.Axis;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Heatmap.Categories;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;

/** The users that a style chooses of a heatmap of pairs, and their order. */
public final class UserMatrix {

  /** What puts rows and columns next to each other. */
  public enum Order {
    RANK,
    CLUSTER,
    COMMUNITY
  }

  private UserMatrix() {}

  public static Heatmap shown(Figure figure, Heatmap map) {
    if (!map.pairsUsers()) {
      return map;
    }
    Heatmap chosen = chosen(figure, map);
    return switch (StyleSettings.get(figure, StyleSettings.USER_ORDER)) {
      case RANK -> chosen;
      case CLUSTER ->
          select(
              chosen,
              Linkage.order(cells(chosen).getData()),
              Linkage.order(cells(chosen).transpose().getData()));
      case COMMUNITY -> byCommunity(chosen);
    };
  }

  /** With only the chosen users, so that the style need not name anybody. */
  public static Figure settled(Figure figure, Heatmap map) {
    if (!map.pairsUsers() || listed(figure).isEmpty()) {
      return figure;
    }
    return StyleSettings.without(figure, List.of(StyleSettings.USERS, StyleSettings.TOP))
        .withPlot(chosen(figure, map));
  }

  /** Refuses a listed user who is on neither side. */
  public static void check(Figure figure, Heatmap map) {
    for (String user : listed(figure)) {
      if (Stream.of(map.rows(), map.columns())
          .allMatch(side -> places((Categories) side, List.of(user)).length == 0)) {
        throw InputException.of(
            "style.error.not-in-matrix", user, map.rows().size(), map.columns().size());
      }
    }
  }

  /** The cells are the ties of a network, in which a user who is on both sides is one node. */
  private static Heatmap byCommunity(Heatmap map) {
    Texts down = ((Categories) map.rows()).users();
    Texts across = ((Categories) map.columns()).users();
    Texts users = Texts.of(Stream.concat(down.stream(), across.stream()).distinct().toList());
    int[] rows = new IdIndex(users).findAll(down);
    int[] columns = new IdIndex(users).findAll(across);
    int[] ties =
        IntStream.range(0, map.values().size()).filter(c -> map.values().get(c) > 0).toArray();
    Graph graph =
        Graph.weighted(
            users.size(),
            Arrays.stream(ties).map(cell -> rows[cell / columns.length]).toArray(),
            Arrays.stream(ties).map(cell -> columns[cell % columns.length]).toArray(),
            map.values().select(ties).toArray());
    if (graph.edges() == 0) {
      return map;
    }
    int[] community = Leiden.of(graph.plus(graph.transpose()), 1, 1, 0, Progress.NONE).best().of();
    UnaryOperator<int[]> order =
        side -> Sorted.descending(IntStream.range(0, side.length), i -> -community[side[i]]);
    return select(map, order.apply(rows), order.apply(columns));
  }

  private static Heatmap chosen(Figure figure, Heatmap map) {
    int top =
        StyleSettings.get(figure, StyleSettings.TOP)
            .orElse(map.usual() > 0 ? map.usual() : Integer.MAX_VALUE);
    return select(
        map,
        chosen(figure, (Categories) map.rows(), top),
        chosen(figure, (Categories) map.columns(), top));
  }

  private static int[] chosen(Figure figure, Categories side, int top) {
    int[] listed = places(side, listed(figure));
    return listed.length > 0 ? listed : IntStream.range(0, Math.min(top, side.size())).toArray();
  }

  private static List<String> listed(Figure figure) {
    return Stream.of(StyleSettings.get(figure, StyleSettings.USERS).split("[,;，；、\\n]"))
        .map(String::strip)
        .filter(user -> !user.isEmpty())
        .toList();
  }

  /** In the order of the list; an id comes before a name. */
  private static int[] places(Categories side, List<String> users) {
    return users.stream()
        .mapToInt(
            user ->
                side.users().indexOf(user) >= 0
                    ? side.users().indexOf(user)
                    : side.names().indexOf(user))
        .filter(place -> place >= 0)
        .distinct()
        .toArray();
  }

  private static Heatmap select(Heatmap map, int[] rows, int[] columns) {
    int width = map.columns().size();
    int[] cells =
        Arrays.stream(rows)
            .flatMap(row -> Arrays.stream(columns).map(c -> row * width + c))
            .toArray();
    return new Heatmap(
        ((Categories) map.columns()).select(columns),
        ((Categories) map.rows()).select(rows),
        map.colour(),
        map.values().select(cells));
  }

  /** Each value as its colour shows it, from 0 up; a blank cell is 0. */
  private static RealMatrix cells(Heatmap map) {
    Axis axis = map.colour();
    DoubleUnaryOperator scale = axis.logarithmic() ? Math::log : value -> value;
    double least =
        Double.isNaN(axis.min())
            ? map.values().stream().map(scale).filter(Double::isFinite).min().orElse(0)
            : scale.applyAsDouble(axis.min());
    double[][] cells = new double[map.rows().size()][map.columns().size()];
    for (int cell = 0; cell < map.values().size(); cell++) {
      double above = scale.applyAsDouble(map.values().get(cell)) - least;
      cells[cell / cells[0].length][cell % cells[0].length] = above > 0 ? above : 0;
    }
    return new BlockRealMatrix(cells);
  }
}

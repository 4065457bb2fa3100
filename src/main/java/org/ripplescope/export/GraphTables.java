package org.ripplescope.export;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Column;
import org.ripplescope.report.Column.Role;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.report.TableBuilder;
import org.ripplescope.task.Message;

/**
 * A network figure, or a table of pairs of users, as the two tables that {@link GraphFiles} writes.
 */
public record GraphTables(Table nodes, Table edges, boolean directed, List<Look> looks) {
  /** The radii of nodes, as shares of the distance between them. */
  private static final double SMALLEST = 0.1;

  private static final double LARGEST = 0.6;

  /** How a node is drawn; its place is NaN if it is not. */
  public record Look(double x, double y, double radius, Color colour) {}

  /** A directed graph that has no picture. */
  public GraphTables(Table nodes, Table edges) {
    this(nodes, edges, true, List.of());
  }

  /** Whether {@link #of} can make a graph of the item. */
  public static boolean fits(Item item) {
    return switch (item) {
      case Figure figure -> figure.plot() instanceof Network;
      case Table table ->
          table.columns().size() > 1
              && table.columns().stream().limit(2).allMatch(c -> c.role() == Role.USER);
    };
  }

  public static GraphTables of(Item item) {
    return item instanceof Figure figure
        ? of(figure, (Network) figure.plot())
        : pairs((Table) item);
  }

  private static GraphTables of(Figure figure, Network network) {
    Network.Nodes nodes = network.nodes();
    Network.Edges edges = network.edges();
    // A node that is no user, such as a post, goes by its label.
    Texts ids =
        Texts.generate(
            nodes.count(), n -> (nodes.user().has(n) ? nodes.user() : nodes.label()).get(n));
    Texts styles =
        Texts.worded(network.edgeStyles().stream().map(Network.EdgeStyle::label).toList());
    Network.Details details = network.details();
    // What a filter has left out is not in the file either.
    IntPredicate kept = node -> details.users() == 0 || nodes.x().has(node);
    int[] rows = IntStream.range(0, nodes.count()).filter(kept).toArray();
    List<Look> looks = looks(figure, network);
    TableBuilder<Integer> users =
        Table.over("", nodes.count())
            .text("id", Role.LABEL, ids)
            .text("label", Role.LABEL, nodes.label())
            .numbers("x", Role.MEASURE, nodes.x())
            .numbers("y", Role.MEASURE, nodes.y())
            .measure(
                "size",
                n -> details.measures().isEmpty() ? nodes.size().get(n) : looks.get(n).radius())
            .numbers("appears", Role.MEASURE, nodes.time())
            .coded("group", Role.LABEL, Texts.worded(network.nodeGroups()), nodes.group());
    details.measures().forEach(users::add);
    TableBuilder<Integer> ties =
        Table.over("", edges.count())
            .coded("source", Role.LABEL, ids, edges.source())
            .coded("target", Role.LABEL, ids, edges.target())
            .numbers("weight", Role.MEASURE, edges.weight());
    if (!network.edgeStyles().isEmpty()) {
      ties.coded("style", Role.LABEL, styles, edges.style());
    }
    if (details.edgeTime().anyPresent()) {
      ties.numbers("appears", Role.MEASURE, details.edgeTime());
    }
    return new GraphTables(
        users.build().select(rows),
        ties.build()
            .select(
                IntStream.range(0, edges.count())
                    .filter(
                        e -> kept.test(edges.source().get(e)) && kept.test(edges.target().get(e)))
                    .toArray()),
        !details.mutual(),
        Arrays.stream(rows).mapToObj(looks::get).toList());
  }

  private static List<Look> looks(Figure figure, Network network) {
    NetworkScene scene = new NetworkScene(network);
    List<Color> colours = Palette.colours(network.nodeGroups(), Style.print(figure, 1));
    Network.Nodes nodes = network.nodes();
    return IntStream.range(0, nodes.count())
        .mapToObj(
            node -> {
              int group = nodes.group().get(node);
              return new Look(
                  nodes.x().get(node),
                  nodes.y().get(node),
                  scene.radius(node, SMALLEST, LARGEST),
                  group >= 0 && group < colours.size() ? colours.get(group) : Color.GRAY);
            })
        .toList();
  }

  /** The first column of numbers is the weight, and the others become attributes. */
  private static GraphTables pairs(Table table) {
    List<Column> columns = new ArrayList<>(table.columns());
    Optional<Column> weight = columns.stream().filter(Column.Numbers.class::isInstance).findFirst();
    weight.ifPresent(columns::remove);
    Doubles weights =
        weight
            .map(column -> ((Column.Numbers) column).values())
            .orElse(Doubles.missing(table.rows()));
    columns.add(2, Column.of("weight", Message.NONE, Role.MEASURE, weights));
    Column source = columns.get(0);
    Column target = columns.get(1);
    int[] whole =
        IntStream.range(0, table.rows())
            .filter(row -> !source.text(row).isEmpty() && !target.text(row).isEmpty())
            .toArray();
    Texts users =
        Texts.of(
            Arrays.stream(whole)
                .boxed()
                .flatMap(row -> Stream.of(source.text(row), target.text(row)))
                .distinct()
                .toList());
    return new GraphTables(
        Table.over("", users.size())
            .text("id", Role.USER, users)
            .text("label", Role.NAME, users)
            .build(),
        table.with(columns).select(whole));
  }
}

package org.ripplescope.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;

/**
 * A network figure, or a table of pairs of users, as the two tables that {@link GraphFiles} writes.
 */
public record GraphTables(Table nodes, Table edges) {

  /** Whether {@link #of} can make a graph of the item. */
  public static boolean fits(Item item) {
    return switch (item) {
      case Figure figure -> figure.plot() instanceof Network;
      case Table table ->
          table.columns().size() > 1
              && table.columns().stream()
                  .limit(2)
                  .allMatch(c -> c instanceof Column.Text text && text.role() == Column.Role.USER);
    };
  }

  public static GraphTables of(Item item) {
    return item instanceof Figure figure ? of((Network) figure.plot()) : pairs((Table) item);
  }

  private static GraphTables of(Network network) {
    Network.Nodes nodes = network.nodes();
    Network.Edges edges = network.edges();
    // A node that is no user, such as a post, goes by its label.
    Texts ids =
        Texts.generate(
            nodes.count(), n -> (nodes.user().has(n) ? nodes.user() : nodes.label()).get(n));
    return new GraphTables(
        table(
            words("id", ids),
            words("label", nodes.label()),
            Column.reals("x", Message.NONE, nodes.x()),
            Column.reals("y", Message.NONE, nodes.y()),
            Column.reals("size", Message.NONE, nodes.size()),
            Column.reals("appears", Message.NONE, nodes.time()),
            coded("group", labels(network.nodeGroups().stream()), nodes.group())),
        table(
            coded("source", ids, edges.source()),
            coded("target", ids, edges.target()),
            Column.reals("weight", Message.NONE, edges.weight()),
            coded(
                "style",
                labels(network.edgeStyles().stream().map(Network.EdgeStyle::label)),
                edges.style())));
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
    columns.add(2, Column.reals("weight", Message.NONE, weights));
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
        table(words("id", users), words("label", users)),
        table(columns.toArray(Column[]::new)).select(whole));
  }

  private static Texts labels(Stream<Message> messages) {
    return Texts.worded(messages.toList());
  }

  private static Column words(String name, Texts values) {
    return Column.words(name, Message.NONE, values);
  }

  private static Column coded(String name, Texts values, Ints codes) {
    return new Column.Text(name, Message.NONE, Column.Role.PLAIN, values, codes);
  }

  private static Table table(Column... columns) {
    return new Table("graph", Message.NONE, Message.NONE, List.of(columns));
  }
}

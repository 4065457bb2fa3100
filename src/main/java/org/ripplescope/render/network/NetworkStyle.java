package org.ripplescope.render.network;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.analysis.drivers.UserList;
import org.ripplescope.data.Extras;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.option.Option;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.report.Table;
import org.ripplescope.report.Units;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * Turns a network's settings into what is seen, and back. Places are stored as fractions of the
 * whole network and nodes by their ids, so that they keep a meaning after a rerun.
 */
public final class NetworkStyle {
  private static final Pattern MOVE =
      Pattern.compile("([^@]+)@(-?\\d{1,9}(?:\\.\\d+)?),(-?\\d{1,9}(?:\\.\\d+)?)");

  private NetworkStyle() {}

  /** The figure with its nodes sized, coloured, named and filtered as its style says. */
  public static Figure dressed(Figure figure, List<Table> tables) {
    if (!(figure.plot() instanceof Network network)) {
      return figure;
    }
    Network sized =
        column(figure, StyleSettings.SIZE_BY, tables)
            .map(by -> NodeColumns.sized(network, by))
            .orElse(network);
    Network coloured =
        column(figure, StyleSettings.COLOUR_BY, tables)
            .map(by -> NodeColumns.coloured(sized, by))
            .orElse(sized);
    return figure.withPlot(named(figure, NetworkFilters.apply(figure, coloured)));
  }

  private static Network named(Figure figure, Network network) {
    String list = StyleSettings.get(figure, StyleSettings.NAMED);
    if (list.isEmpty()) {
      return network;
    }
    Users drawn = new Users(network.nodes().user(), network.nodes().label(), Extras.NONE);
    try {
      return network.detailed(network.details().naming(Ints.of(UserList.parse(list, drawn))));
    } catch (InputException unknown) {
      throw new InputException(Message.of("style.error.named", unknown.message()), unknown);
    }
  }

  /** The viewpoint that the figure's style describes. */
  public static Viewpoint view(Figure figure, NetworkScene scene) {
    Rectangle2D whole = scene.start().window();
    Network.Nodes nodes = scene.network().nodes();
    double[] x = scene.start().x().clone();
    double[] y = scene.start().y().clone();
    moves(figure, nodes)
        .forEach(
            (node, to) -> {
              x[node] = whole.getX() + to.getX() * whole.getWidth();
              y[node] = whole.getY() + to.getY() * whole.getHeight();
            });
    return new Viewpoint(
            x,
            y,
            whole,
            StyleSettings.get(figure, StyleSettings.MOMENT).orElse(Double.POSITIVE_INFINITY),
            -1,
            around(figure, nodes),
            Series.hidden(figure))
        .zoomed(StyleSettings.get(figure, StyleSettings.ZOOM), new Point2D.Double())
        .centredOn(
            whole.getX() + StyleSettings.get(figure, StyleSettings.CENTRE_X) * whole.getWidth(),
            whole.getY() + StyleSettings.get(figure, StyleSettings.CENTRE_Y) * whole.getHeight());
  }

  /** The figure with the settings that describe this viewpoint. */
  public static Figure seen(Figure figure, NetworkScene scene, Viewpoint view) {
    Viewpoint start = scene.start();
    Rectangle2D whole = start.window();
    Network.Nodes nodes = scene.network().nodes();
    DoubleFunction<String> across =
        x -> plain(Math.clamp((x - whole.getX()) / whole.getWidth(), -100, 100));
    DoubleFunction<String> up =
        y -> plain(Math.clamp((y - whole.getY()) / whole.getHeight(), -100, 100));
    Map<String, String> style = new HashMap<>(at(figure, view.moment()).style());
    Map.<Option<?>, String>of(
            StyleSettings.ZOOM,
                plain(Math.clamp(whole.getWidth() / view.window().getWidth(), 0.1, 10_000)),
            StyleSettings.CENTRE_X, across.apply(view.window().getCenterX()),
            StyleSettings.CENTRE_Y, up.apply(view.window().getCenterY()),
            StyleSettings.AROUND, view.around() < 0 ? "" : nodes.user().get(view.around()),
            StyleSettings.MOVED,
                IntStream.range(0, nodes.count())
                    .filter(
                        n ->
                            Double.compare(view.x()[n], start.x()[n]) != 0
                                || Double.compare(view.y()[n], start.y()[n]) != 0)
                    .mapToObj(
                        n ->
                            (nodes.user().has(n)
                                    ? URLEncoder.encode(nodes.user().get(n), StandardCharsets.UTF_8)
                                    : "#" + n)
                                + "@"
                                + across.apply(view.x()[n])
                                + ","
                                + up.apply(view.y()[n]))
                    .collect(Collectors.joining(" ")))
        .forEach(
            (option, value) ->
                style.compute(
                    option.name(), (_, _) -> value.equals(option.defaultText()) ? null : value));
    return figure.withStyle(style);
  }

  /** A dressed figure whose plot is what its style shows of {@code scene}, and needs no ids. */
  public static Figure settled(Figure figure, NetworkScene scene) {
    Figure rest = StyleSettings.without(figure, StyleSettings.VIEW);
    return new Figure(
        figure.name(),
        StyleSettings.title(StyleSettings.without(figure, List.of(StyleSettings.TITLE))),
        figure.caption(),
        scene.seenFrom(view(figure, scene)),
        rest.style(),
        false);
  }

  /** The figure at a moment; an infinite one is its end. */
  public static Figure at(Figure figure, double moment) {
    Option<?> setting = StyleSettings.MOMENT;
    Map<String, String> value =
        Double.isFinite(moment)
            ? Map.of(setting.name(), setting.domain().canonical(Double.toString(moment)))
            : Map.of();
    return figure.withStyle(StyleSettings.taking(figure.style(), List.of(setting), value));
  }

  /** Refuses a user who is not in the network, and a moment before anybody is. */
  public static void check(Figure figure, Network network) {
    Network.Nodes nodes = network.nodes();
    around(figure, nodes);
    moves(figure, nodes);
    double first = nodes.time().stream().filter(Double::isFinite).min().orElse(0);
    if (StyleSettings.get(figure, StyleSettings.MOMENT).orElse(first) < first) {
      throw InputException.of(
          "style.error.moment", Units.count(Column.Numbers.exact(first), network.timeUnit()));
    }
  }

  private static Optional<NodeColumns.Choice> column(
      Figure figure, Option<String> setting, List<Table> tables) {
    String id = StyleSettings.get(figure, setting);
    if (id.isEmpty()) {
      return Optional.empty();
    }
    List<NodeColumns.Choice> choices =
        NodeColumns.choices((Network) figure.plot(), tables).stream()
            .filter(choice -> choice.numeric() || setting.equals(StyleSettings.COLOUR_BY))
            .toList();
    return Optional.of(
        choices.stream()
            .filter(choice -> choice.id().equals(id) || choice.column().name().equals(id))
            .findFirst()
            .orElseThrow(
                () ->
                    choices.isEmpty()
                        ? InputException.of("style.error.no-column", setting.name())
                        : InputException.of(
                            "style.error.column",
                            setting.name(),
                            id,
                            choices.stream()
                                .map(NodeColumns.Choice::id)
                                .collect(Collectors.joining(", ")))));
  }

  private static int around(Figure figure, Network.Nodes nodes) {
    String user = StyleSettings.get(figure, StyleSettings.AROUND);
    return user.isEmpty() ? -1 : row(new IdIndex(nodes.user()), user);
  }

  private static Map<Integer, Point2D> moves(Figure figure, Network.Nodes nodes) {
    String list = StyleSettings.get(figure, StyleSettings.MOVED);
    if (list.isEmpty()) {
      return Map.of();
    }
    IdIndex users = new IdIndex(nodes.user());
    Map<Integer, Point2D> moves = new HashMap<>();
    for (String move : list.split("\\s+", -1)) {
      Matcher parts = MOVE.matcher(move);
      try {
        if (!parts.matches()) {
          throw new IllegalArgumentException(move);
        }
        // A node that is no user, such as a post, goes by its row.
        int node =
            move.startsWith("#")
                ? Objects.checkIndex(Integer.parseInt(parts.group(1).substring(1)), nodes.count())
                : row(users, URLDecoder.decode(parts.group(1), StandardCharsets.UTF_8));
        moves.put(
            node,
            new Point2D.Double(
                Double.parseDouble(parts.group(2)), Double.parseDouble(parts.group(3))));
      } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
        throw new InputException(Message.of("style.error.move", move), malformed);
      }
    }
    return moves;
  }

  private static int row(IdIndex users, String user) {
    int node = users.find(user);
    if (node < 0) {
      throw InputException.of("style.error.user", user);
    }
    return node;
  }

  private static String plain(double value) {
    return BigDecimal.valueOf(value)
        .setScale(7, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }
}

package org.ripplescope.render.style;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;

/**
 * The settings of a figure's style, each declared once. The style panel, {@code --set}, validation,
 * help and storage all come from here.
 */
public final class StyleSettings {
  /** Of the numbers that a setting takes. */
  public static final double LARGEST = 1e15;

  static final Domain<Double> ANY_NUMBER = new Domain.Real(-LARGEST, LARGEST);

  public static final Option<Preset> SIZE = Option.choice("style.size", Preset.PAGE);
  public static final Option<LengthUnit> UNIT = Option.choice("style.unit", LengthUnit.MM);
  public static final Option<Optional<String>> WIDTH = words("style.width");
  public static final Option<Optional<String>> HEIGHT = words("style.height");
  public static final Option<Integer> DPI = Option.whole("style.dpi", 300, 36, 2400);
  public static final Option<Optional<Integer>> COLUMNS =
      Option.auto("style.columns", new Domain.Whole(1, 6));

  public static final Option<Optional<String>> TITLE = words("style.title");
  public static final Option<Boolean> SHOW_TITLE = Option.flag("style.show-title", true);
  public static final Option<Optional<String>> FONT = words("style.font");
  public static final Option<Optional<Double>> FONT_SIZE =
      Option.auto("style.font-size", new Domain.Real(4, 72));

  public static final Option<Wording> LANGUAGE = Option.choice("style.language", Wording.AUTO);

  public static final Option<Scheme> PALETTE = Option.choice("style.palette", Scheme.COLOUR_BLIND);
  public static final Option<Place> LEGEND = Option.choice("style.legend", Place.TOP);
  public static final Option<String> HIDE = Option.text("style.hide", "");

  public static final Option<String> RENAME = Option.text("style.rename", "");
  public static final Option<String> COLOURS = Option.text("style.colours", "");
  public static final Option<String> ORDER = Option.text("style.order", "");
  public static final Option<Sharing> SHARE_LEGEND =
      Option.choice("style.share-legend", Sharing.AUTO);
  public static final Option<Grid> GRID = Option.choice("style.grid", Grid.AUTO);
  public static final Option<String> ANNOTATIONS = Option.text("style.annotations", "");

  public static final AxisSettings X = axis("x");
  public static final AxisSettings Y = axis("y");
  public static final AxisSettings COLOUR = axis("colour");
  public static final List<AxisSettings> AXES = List.of(X, Y, COLOUR);

  public static final Option<Optional<Integer>> LABELS =
      Option.auto("style.labels", new Domain.Whole(0, 1000));
  public static final Option<Boolean> POINTS = Option.flag("style.points", false);
  public static final Option<Boolean> DIAGONAL = Option.flag("style.diagonal", true);

  public static final Option<Optional<Integer>> TOP =
      Option.auto("style.top", new Domain.Whole(2, 1000));
  public static final Option<String> USERS = Option.text("style.users", "");
  public static final Option<UserMatrix.Order> USER_ORDER =
      Option.choice("style.user-order", UserMatrix.Order.RANK);

  public static final Option<Optional<Double>> MOMENT =
      Option.of("style.moment", new Domain.WordOr<>("end", ANY_NUMBER), "end");
  public static final Option<String> SIZE_BY = Option.text("style.size-by", "");
  public static final Option<String> COLOUR_BY = Option.text("style.colour-by", "");
  public static final Option<String> AROUND = Option.text("style.around", "");
  public static final Option<Double> ZOOM = Option.real("style.zoom", 1, 0.1, 10_000);
  public static final Option<Double> CENTRE_X = Option.real("style.centre-x", 0.5, -100, 100);
  public static final Option<Double> CENTRE_Y = Option.real("style.centre-y", 0.5, -100, 100);
  public static final Option<String> MOVED = Option.text("style.moved", "");

  public static final Option<String> NAMED = Option.users("style.named");
  public static final Option<Boolean> LARGEST_COMPONENT =
      Option.flag("style.largest-component", false);
  public static final Option<Integer> MIN_CORE =
      Option.whole("style.min-core", 0, 0, 1_000_000_000);
  public static final Option<Integer> MIN_DEGREE =
      Option.whole("style.min-degree", 0, 0, 1_000_000_000);
  public static final Option<Double> MIN_WEIGHT = Option.real("style.min-weight", 0, 0, 1e15);

  /** The settings that leave out some of a network's nodes and edges. */
  public static final List<Option<?>> FILTERS =
      List.of(LARGEST_COMPONENT, MIN_CORE, MIN_DEGREE, MIN_WEIGHT);

  /** The settings that suit any figure, and so can be given to several at once. */
  public static final List<Option<?>> LOOK =
      List.of(SIZE, UNIT, WIDTH, DPI, SHOW_TITLE, FONT, FONT_SIZE, LANGUAGE, PALETTE, LEGEND, GRID);

  /** The settings that name series. */
  public static final List<Option<String>> SERIES = List.of(HIDE, RENAME, COLOURS, ORDER);

  /** What a saved style holds. */
  public static final List<Option<?>> PORTABLE =
      Stream.concat(LOOK.stream(), Stream.<Option<?>>of(HEIGHT, RENAME, COLOURS, ORDER)).toList();

  /** The settings that say from where and when one particular network is seen. */
  public static final List<Option<?>> VIEWPOINT =
      List.of(MOMENT, ZOOM, CENTRE_X, CENTRE_Y, AROUND, MOVED);

  /** Those, and what sizes, colours, names and filters its nodes. */
  public static final List<Option<?>> VIEW =
      Stream.of(VIEWPOINT, List.<Option<?>>of(SIZE_BY, COLOUR_BY, NAMED), FILTERS)
          .flatMap(List::stream)
          .toList();

  private StyleSettings() {}

  /** How values are spaced along an axis. */
  public enum Spacing {
    AUTO,
    LINEAR,
    LOG
  }

  /** Where the legend goes: beside the plot, or in one of its corners. */
  public enum Place {
    TOP,
    BOTTOM,
    RIGHT,
    TOP_LEFT,
    TOP_RIGHT,
    BOTTOM_LEFT,
    BOTTOM_RIGHT,
    NONE
  }

  /** The language of a figure's own words, by the codes that {@code --language} takes. */
  public enum Wording {
    AUTO,
    EN,
    ZH
  }

  /** Whether panels have one scale or legend for all, or each its own. */
  public enum Sharing {
    AUTO,
    SHARED,
    OWN
  }

  /** Which way the lines behind the data run. */
  public enum Grid {
    AUTO,
    BOTH,
    HORIZONTAL,
    VERTICAL,
    NONE
  }

  /**
   * The settings of one axis or colour scale.
   *
   * @param share that of a figure with panels
   */
  public record AxisSettings(
      Option<Optional<String>> label,
      Option<Optional<Double>> min,
      Option<Optional<Double>> max,
      Option<Spacing> scale,
      Option<Optional<String>> ticks,
      Option<Optional<String>> format,
      Option<Sharing> share) {
    public List<Option<?>> all() {
      return List.of(label, min, max, scale, ticks, format);
    }
  }

  /** Settings under one heading. */
  public record Group(Message title, List<Option<?>> options) {}

  /** The settings that apply to a plot, in the order in which they are offered. */
  public static List<Group> groups(Plot plot) {
    List<Option<?>> size = new ArrayList<>(List.of(SIZE, UNIT, WIDTH, HEIGHT, DPI));
    if (plot instanceof Panels) {
      size.add(1, COLUMNS);
    }
    List<Option<?>> colours = new ArrayList<>(List.of(PALETTE));
    int series = Series.labels(plot).size();
    Plot typical = Panels.typical(plot);
    if (plot instanceof Network
        || plot instanceof Panels
        || series > (plot instanceof Bars ? 1 : 0)) {
      colours.add(LEGEND);
    }
    if (series > (plot instanceof Contours ? 0 : 1)) {
      colours.add(HIDE);
    }
    if (series > 0) {
      Collections.addAll(colours, RENAME, COLOURS);
    }
    if (series > 1) {
      colours.add(ORDER);
    }
    if (typical instanceof Chart || typical instanceof Bars || typical instanceof Contours) {
      colours.add(GRID);
    }
    if (plot instanceof Network || (plot instanceof Contours && series > 0)) {
      colours.add(LABELS);
    }
    if (plot instanceof Contours cloud) {
      colours.addAll(cloud.paired() ? List.of(POINTS, DIAGONAL) : List.of(POINTS));
    }
    List<Group> groups = new ArrayList<>();
    if (plot instanceof Heatmap map && map.pairsUsers()) {
      groups.add(new Group(Message.of("style.group.users"), List.of(TOP, USERS, USER_ORDER)));
    }
    groups.add(new Group(Message.of("style.group.size"), size));
    groups.add(
        new Group(
            Message.of("style.group.text"), List.of(TITLE, SHOW_TITLE, FONT, FONT_SIZE, LANGUAGE)));
    groups.add(new Group(Message.of("style.group.colours"), colours));
    Message across = Message.of("style.group.x");
    Message up = Message.of("style.group.y");
    if (plot instanceof Panels) {
      groups.add(
          new Group(
              Message.of("style.group.panels"),
              List.of(X.share(), Y.share(), COLOUR.share(), SHARE_LEGEND)));
    }
    switch (typical) {
      case Chart _, Contours _ ->
          Collections.addAll(groups, new Group(across, X.all()), new Group(up, Y.all()));
      case Bars _ ->
          Collections.addAll(groups, new Group(across, X.all()), new Group(up, List.of(Y.label())));
      case Heatmap map ->
          Collections.addAll(
              groups,
              new Group(across, side(map.columns(), X)),
              new Group(up, side(map.rows(), Y)),
              new Group(Message.of("style.group.colour"), COLOUR.all()));
      case Network network ->
          groups.add(
              new Group(
                  Message.of("style.group.view"),
                  VIEW.subList(network.nodes().time().anyPresent() ? 0 : 1, VIEW.size())));
      case Panels _ -> {}
    }
    groups.add(new Group(Message.of("style.group.annotations"), List.of(ANNOTATIONS)));
    return groups;
  }

  private static List<Option<?>> side(Heatmap.Side side, AxisSettings axis) {
    return side instanceof Heatmap.Bins
        ? List.of(axis.label(), axis.ticks(), axis.format())
        : List.of(axis.label());
  }

  /**
   * Whether the panels of a figure share a scale. Small multiples do unless they are told not to.
   */
  public static boolean shares(Figure whole, Option<Sharing> setting) {
    return get(whole, setting) == Sharing.AUTO
        ? whole.plot() instanceof Panels panels && panels.kind() == Panels.Kind.MULTIPLES
        : get(whole, setting) == Sharing.SHARED;
  }

  /** Does some work in the figure's language. */
  public static <T> T speaking(Figure figure, Supplier<T> work) {
    return Language.find(Names.of(get(figure, LANGUAGE))).orElse(Language.current()).during(work);
  }

  /** The same as one list. */
  public static List<Option<?>> of(Plot plot) {
    return groups(plot).stream().flatMap(group -> group.options().stream()).toList();
  }

  /** The value of a setting in a figure's style. */
  public static <T> T get(Figure figure, Option<T> option) {
    return option.parse(figure.style().getOrDefault(option.name(), option.defaultText()));
  }

  /**
   * What a title or an axis says while this setting is at its default; empty for other settings.
   */
  public static Optional<String> ownText(Figure figure, Option<?> option) {
    Optional<Message> label =
        Stream.of(X, Y, COLOUR)
            .filter(axis -> axis.label().equals(option))
            .findFirst()
            .map(axis -> Axes.own(figure.plot(), axis).label());
    return (option.equals(TITLE) ? Optional.of(title(without(figure, List.of(TITLE)))) : label)
        .map(own -> speaking(figure, own::format));
  }

  /** Those of a style's settings that are among {@code options}. */
  public static Map<String, String> only(Map<String, String> style, List<Option<?>> options) {
    Map<String, String> kept = new HashMap<>(style);
    kept.keySet().retainAll(options.stream().map(Option::name).toList());
    return kept;
  }

  /**
   * A style whose {@code options} are as in {@code other}; at their defaults if that lacks them.
   */
  public static Map<String, String> taking(
      Map<String, String> style, List<Option<?>> options, Map<String, String> other) {
    Map<String, String> mixed = new HashMap<>(style);
    options.forEach(option -> mixed.remove(option.name()));
    mixed.putAll(only(other, options));
    return mixed;
  }

  /** The figure with these settings at their defaults. */
  public static Figure without(Figure figure, List<Option<?>> options) {
    return figure.withStyle(taking(figure.style(), options, Map.of()));
  }

  private static Option<Optional<String>> words(String key) {
    return Option.auto(key, new Domain.Text(false));
  }

  private static AxisSettings axis(String name) {
    String key = "style." + name + "-";
    return new AxisSettings(
        words(key + "label"),
        Option.auto(key + "min", ANY_NUMBER),
        Option.auto(key + "max", ANY_NUMBER),
        Option.choice(key + "scale", Spacing.AUTO),
        words(key + "ticks"),
        words(key + "format"),
        Option.choice("style.share-" + name, Sharing.AUTO));
  }

  /**
   * The title that the user gave, or else the figure's own with the moment that it shows. Panels
   * bring their own.
   */
  public static Message title(Figure figure) {
    Optional<Double> moment = get(figure, MOMENT);
    Message own =
        moment.isPresent() && figure.plot() instanceof Network network
            ? Message.of("view.title-at", figure.title(), network.moment(moment.get()))
            : Panels.typical(figure.plot()) instanceof Panels ? Message.NONE : figure.title();
    return get(figure, TITLE).map(Message::text).orElse(own);
  }
}

package org.ripplescope.render.style;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.option.Option;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Plot;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;

/**
 * The series of a plot, which a style can hide, rename, recolour and reorder: lines, bars, or
 * groups of users.
 */
public final class Series {

  private static final Pattern PAIR = Pattern.compile("(?s)((?:[^=\\\\]|\\\\.)*+)=(.*)");

  private Series() {}

  public static List<Message> labels(Plot plot) {
    return switch (plot) {
      case Chart chart -> chart.series().stream().map(Chart.Series::label).toList();
      case Bars bars -> bars.series().stream().map(Bars.Series::label).toList();
      case Contours contours -> contours.marked().stream().map(Contours.Marked::label).toList();
      case Network network -> network.nodeGroups();
      case Panels panels ->
          panels.figures().stream()
              .flatMap(panel -> labels(panel.plot()).stream())
              .distinct()
              .toList();
      case Heatmap _ -> List.of();
    };
  }

  /** What a style calls each series: distinct, free of commas, and the same in every language. */
  public static List<String> ids(Plot plot) {
    List<String> ids = new ArrayList<>();
    for (Message label : labels(plot)) {
      String id = label.id().replace(',', ' ').strip().replaceAll("\\s+", " ");
      ids.add(id.isEmpty() || ids.contains(id) ? id + "#" + (ids.size() + 1) : id);
    }
    return ids;
  }

  /** The places of the series that the figure's style hides. */
  public static Set<Integer> hidden(Figure figure) {
    List<String> ids = ids(figure.plot());
    return split(StyleSettings.get(figure, StyleSettings.HIDE))
        .map(ids::indexOf)
        .filter(s -> s >= 0)
        .collect(Collectors.toSet());
  }

  /** The places of the others, in the style's order. */
  public static IntStream shown(Figure figure) {
    Set<Integer> hidden = hidden(figure);
    return ordered(figure).filter(s -> !hidden.contains(s));
  }

  /** The places of all: those that the style's order names, then the rest. */
  public static IntStream ordered(Figure figure) {
    List<String> ids = ids(figure.plot());
    return IntStream.concat(
            split(StyleSettings.get(figure, StyleSettings.ORDER))
                .mapToInt(ids::indexOf)
                .filter(s -> s >= 0),
            IntStream.range(0, ids.size()))
        .distinct();
  }

  /** What a setting of pairs, such as {@code rename}, gives to the series at each place. */
  public static Map<Integer, String> values(Figure figure, Option<String> setting) {
    List<String> ids = ids(figure.plot());
    Map<Integer, String> values = new TreeMap<>();
    pairs(StyleSettings.get(figure, setting))
        .forEach((id, value) -> values.put(ids.indexOf(id), value));
    values.remove(-1);
    return values;
  }

  /** The colour of each series on paper; among panels, that which it has in the first. */
  public static List<Color> colours(Figure figure) {
    Style style = Style.print(figure, 1);
    Map<Message, Color> colours = new HashMap<>();
    for (Figure part : figure.plot() instanceof Panels ? PanelStyles.of(figure) : List.of(figure)) {
      List<Message> labels = coloured(part.plot());
      List<Color> own = Palette.colours(labels, style.with(SeriesLook.of(part)));
      IntStream.range(0, labels.size())
          .forEach(s -> colours.putIfAbsent(labels.get(s), own.get(s)));
    }
    Map<Message, Color> chosen = SeriesLook.of(figure).colours();
    return labels(figure.plot()).stream()
        .map(
            label -> colours.getOrDefault(label, chosen.getOrDefault(label, style.theme().muted())))
        .toList();
  }

  /** The series that take a turn in the palette. A guide is grey, and takes none. */
  public static List<Message> coloured(Plot plot) {
    return plot instanceof Chart chart
        ? chart.series().stream()
            .filter(series -> series.mark() != Chart.Mark.GUIDE)
            .map(Chart.Series::label)
            .toList()
        : labels(plot);
  }

  /** The setting that gives these values. */
  public static String spell(Plot plot, Map<Integer, String> values) {
    List<String> ids = ids(plot);
    return SettingList.join(
        new TreeMap<>(values)
            .entrySet().stream()
                .map(
                    pair ->
                        SettingList.escape(ids.get(pair.getKey()))
                            + "="
                            + SettingList.escape(pair.getValue()))
                .toList());
  }

  /** The setting that lists these series. */
  public static String spell(Plot plot, IntStream series) {
    return series.distinct().mapToObj(ids(plot)::get).collect(Collectors.joining(","));
  }

  /**
   * One of {@link StyleSettings#SERIES} with ids, whether the user named series by id or by label.
   */
  public static String canonical(Plot plot, Option<String> setting, String text) {
    if (isList(setting)) {
      IntStream series = split(text).mapToInt(name -> find(plot, name));
      return spell(plot, setting.equals(StyleSettings.HIDE) ? series.sorted() : series);
    }
    Map<Integer, String> values = new HashMap<>();
    pairs(text)
        .forEach(
            (name, value) ->
                values.put(
                    find(plot, name),
                    setting.equals(StyleSettings.COLOURS) ? Palette.code(value) : value));
    return spell(plot, values);
  }

  /** What a style says about series, as far as the plot has them. */
  public static Map<String, String> fitting(Map<String, String> style, Plot plot) {
    return carried(
        new Figure("", Message.NONE, Message.NONE, plot).withStyle(style),
        plot,
        s -> s,
        name -> name);
  }

  /**
   * What a figure's style says about series, for a plot in which they have other labels.
   *
   * @param place gives the place of each series in that plot
   * @param wording replaces each name that the user gave
   */
  public static Map<String, String> carried(
      Figure figure, Plot to, IntUnaryOperator place, UnaryOperator<String> wording) {
    List<String> ids = ids(figure.plot());
    Map<String, String> settings = new HashMap<>();
    for (Option<String> setting : StyleSettings.SERIES) {
      if (isList(setting)) {
        IntStream series =
            split(StyleSettings.get(figure, setting)).mapToInt(ids::indexOf).filter(s -> s >= 0);
        settings.put(setting.name(), spell(to, series.map(place)));
      } else {
        Map<Integer, String> values = new HashMap<>();
        values(figure, setting)
            .forEach(
                (s, value) ->
                    values.put(
                        place.applyAsInt(s),
                        setting.equals(StyleSettings.RENAME) ? wording.apply(value) : value));
        settings.put(setting.name(), spell(to, values));
      }
    }
    settings.values().removeIf(String::isEmpty);
    return settings;
  }

  private static boolean isList(Option<String> setting) {
    return setting.equals(StyleSettings.HIDE) || setting.equals(StyleSettings.ORDER);
  }

  private static int find(Plot plot, String name) {
    List<String> ids = ids(plot);
    List<Message> labels = labels(plot);
    return IntStream.range(0, ids.size())
        .filter(
            s ->
                ids.contains(name)
                    ? ids.get(s).equals(name)
                    : ids.get(s).equalsIgnoreCase(name)
                        || labels.get(s).format().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> InputException.of("style.error.series", name, String.join(", ", ids)));
  }

  private static Map<String, String> pairs(String list) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String entry : SettingList.split(list)) {
      Matcher pair = PAIR.matcher(entry);
      if (!pair.matches()) {
        throw InputException.of("style.error.pair", entry);
      }
      pairs.put(SettingList.unescape(pair.group(1)), SettingList.unescape(pair.group(2)));
    }
    return pairs;
  }

  private static Stream<String> split(String list) {
    return Arrays.stream(list.split(",")).map(String::strip).filter(name -> !name.isEmpty());
  }
}

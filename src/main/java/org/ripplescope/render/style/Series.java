package org.ripplescope.render.style;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

/** The series of a plot, which a style can hide: lines, bars, or groups of users. */
public final class Series {

  private Series() {}

  public static List<Message> labels(Plot plot) {
    return switch (plot) {
      case Chart chart -> chart.series().stream().map(Chart.Series::label).toList();
      case Bars bars -> bars.series().stream().map(Bars.Series::label).toList();
      case Contours contours -> contours.marked().stream().map(Contours.Marked::label).toList();
      case Network network -> network.nodeGroups();
      case Heatmap _, Panels _ -> List.of();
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

  /** The places of the others. */
  public static IntStream shown(Figure figure) {
    Set<Integer> hidden = hidden(figure);
    return IntStream.range(0, labels(figure.plot()).size()).filter(s -> !hidden.contains(s));
  }

  /** The ids of the series that {@code list} names by id or by label. */
  public static String canonical(Plot plot, String list) {
    List<String> ids = ids(plot);
    List<Message> labels = labels(plot);
    return split(list)
        .mapToInt(
            name ->
                IntStream.range(0, ids.size())
                    .filter(
                        s ->
                            ids.contains(name)
                                ? ids.get(s).equals(name)
                                : ids.get(s).equalsIgnoreCase(name)
                                    || labels.get(s).format().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(
                        () ->
                            InputException.of("style.error.series", name, String.join(", ", ids))))
        .sorted()
        .distinct()
        .mapToObj(ids::get)
        .collect(Collectors.joining(","));
  }

  private static Stream<String> split(String list) {
    return Arrays.stream(list.split(",")).map(String::strip).filter(name -> !name.isEmpty());
  }
}

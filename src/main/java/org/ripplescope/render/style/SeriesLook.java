package org.ripplescope.render.style;

import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;
import org.ripplescope.task.Message;

/**
 * The names, colours and order that a style gives to series, by their own labels.
 *
 * @param roster the series of all the panels that share a legend, so that each looks alike in all
 */
public record SeriesLook(
    Map<Message, Message> names,
    Map<Message, Color> colours,
    List<Message> order,
    List<Message> roster) {
  public static final SeriesLook NONE = new SeriesLook(Map.of(), Map.of(), List.of(), List.of());

  /** Panels hand their settings on to each panel. */
  public static SeriesLook of(Figure figure) {
    if (figure.style().isEmpty() || figure.plot() instanceof Panels) {
      return NONE;
    }
    List<Message> labels = Series.labels(figure.plot());
    Map<Message, Message> names = new HashMap<>();
    Map<Message, Color> colours = new HashMap<>();
    Series.values(figure, StyleSettings.RENAME)
        .forEach((s, name) -> names.put(labels.get(s), Message.text(name)));
    Series.values(figure, StyleSettings.COLOURS)
        .forEach((s, code) -> colours.put(labels.get(s), Color.decode(code)));
    boolean ordered = figure.style().containsKey(StyleSettings.ORDER.name());
    return new SeriesLook(
        names,
        colours,
        ordered ? Series.ordered(figure).mapToObj(labels::get).toList() : List.of(),
        List.of());
  }

  /** One look for several panels. Where they differ, the first prevails. */
  public static SeriesLook shared(List<Figure> panels, List<Message> roster) {
    SeriesLook all = new SeriesLook(new HashMap<>(), new HashMap<>(), new ArrayList<>(), roster);
    for (SeriesLook look : panels.stream().map(SeriesLook::of).toList()) {
      look.names.forEach(all.names::putIfAbsent);
      look.colours.forEach(all.colours::putIfAbsent);
      all.order.addAll(look.order);
    }
    return all;
  }

  public Message name(Message label) {
    return names.getOrDefault(label, label);
  }

  /** Where a series stands in a legend, among those that the order names; the rest follow. */
  public int place(Message label) {
    return order.contains(label) ? order.indexOf(label) : order.size();
  }

  /** Which marker and pattern the series at {@code index} has. */
  public int turn(Message label, int index) {
    return roster.contains(label) ? roster.indexOf(label) : index;
  }
}

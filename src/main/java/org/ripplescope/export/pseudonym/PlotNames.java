package org.ripplescope.export.pseudonym;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Axis;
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

/** Puts pseudonyms into every text of a figure. */
record PlotNames(Pseudonyms pseudonyms, NameIndex roster, CellLabels cells) {
  Figure of(Figure figure) {
    if (!cells.withheldNumbers().isEmpty()) {
      Message note = Message.of("chart.withheld", String.join(", ", cells.withheldNumbers()));
      Axis none = Axis.linear(Message.NONE);
      return new Figure(figure.name(), note, Message.NONE, new Chart(none, none, List.of()));
    }
    Plot plot = plot(figure.plot());
    Map<String, String> style = new HashMap<>(figure.style());
    style.replaceAll(
        (name, value) -> name.matches("title|.*-label") ? pseudonyms.prose(value) : value);
    // A style calls a series by its name, which may have changed.
    StyleSettings.SERIES.forEach(setting -> style.remove(setting.name()));
    List<Message> before = Series.labels(figure.plot());
    List<Message> after = Series.labels(plot);
    style.putAll(
        Series.carried(
            figure,
            plot,
            s -> before.size() == after.size() ? s : Math.max(0, after.indexOf(say(before.get(s)))),
            pseudonyms::prose));
    style.computeIfPresent(
        StyleSettings.ANNOTATIONS.name(),
        (_, _) -> Annotations.reworded(figure, pseudonyms::prose));
    return new Figure(
        figure.name(),
        say(figure.title()),
        say(figure.caption()),
        plot,
        style,
        figure.listsWords());
  }

  private Plot plot(Plot plot) {
    return switch (plot) {
      case Chart chart ->
          new Chart(
              axis(chart.x()),
              axis(chart.y()),
              chart.series().stream().map(s -> s.labelled(say(s.label()))).toList(),
              chart.annotations().stream().map(a -> a.labelled(say(a.label()))).toList());
      case Bars bars ->
          new Bars(
              labels(bars.users(), bars.categories()),
              ids(bars.users()),
              axis(bars.value()),
              bars.series().stream().map(s -> s.labelled(say(s.label()))).toList(),
              bars.stacked());
      case Heatmap map ->
          new Heatmap(
              side(map.columns()), side(map.rows()), axis(map.colour()), map.values(), map.usual());
      case Contours cloud ->
          new Contours(
              axis(cloud.xAxis()),
              axis(cloud.yAxis()),
              cloud.x(),
              cloud.y(),
              cloud.marked().stream()
                  .map(
                      m ->
                          new Contours.Marked(
                              say(m.label()),
                              ids(m.users()),
                              labels(m.users(), m.names()),
                              m.x(),
                              m.y()))
                  .toList(),
              cloud.paired());
      case Network network -> network(network);
      case Panels panels ->
          panels.with(
              panels.figures().stream()
                  .map(panels.kind() == Panels.Kind.MULTIPLES ? this::of : pseudonyms::figure)
                  .toList());
    };
  }

  private Network network(Network network) {
    Network.Nodes n = network.nodes();
    Network.Edges e = network.edges();
    Network.View v = network.view();
    return new Network(
        new Network.Nodes(
            ids(n.user()),
            labels(n.user(), n.label()),
            n.x(),
            n.y(),
            n.size(),
            n.group(),
            n.time()),
        new Network.Edges(
            e.source(),
            e.target(),
            e.weight(),
            e.style(),
            pseudonyms.texts(e.label(), pseudonyms::prose)),
        network.nodeGroups().stream().map(this::say).toList(),
        network.edgeStyles().stream()
            .map(
                style ->
                    new Network.EdgeStyle(say(style.label()), style.dashed(), style.undirected()))
            .toList(),
        say(network.timeUnit()),
        v.labelled(say(v.sizeLabel())),
        network.details());
  }

  private Heatmap.Side side(Heatmap.Side side) {
    return switch (side) {
      case Heatmap.Categories named ->
          new Heatmap.Categories(
              say(named.label()), labels(named.users(), named.names()), ids(named.users()));
      case Heatmap.Bins bins -> new Heatmap.Bins(axis(bins.axis()), bins.size());
    };
  }

  private Axis axis(Axis axis) {
    return axis.labelled(say(axis.label()));
  }

  /** A combined figure outlives its data, without which the names in its texts cannot be found. */
  private Texts ids(Texts users) {
    if (!users.stream().allMatch(id -> id.isEmpty() || roster.knows(id))) {
      throw InputException.of("export.pseudonyms.unknown");
    }
    return pseudonyms.generate(users.size(), i -> roster.ofId(users.get(i)));
  }

  /** A user who has no label keeps none. */
  private Texts labels(Texts users, Texts labels) {
    if (!users.anyPresent() && (cells.isEmpty() || labels.wording().isEmpty())) {
      return pseudonyms.texts(labels, pseudonyms::prose);
    }
    if (labels.wording().isPresent()) {
      List<Message> phrases = labels.wording().get();
      return Texts.worded(
          IntStream.range(0, labels.size())
              .mapToObj(i -> phrase(users.get(i), phrases.get(i)))
              .toList());
    }
    return pseudonyms.generate(
        labels.size(),
        i ->
            users.has(i) && labels.has(i)
                ? roster.ofId(users.get(i))
                : pseudonyms.prose(labels.get(i)));
  }

  /** A phrase about a user opens with their name; the rest, such as ranks, are not users. */
  private Message phrase(String user, Message phrase) {
    if (user.isEmpty() || phrase.args().isEmpty()) {
      return say(phrase);
    }
    List<Object> args = new ArrayList<>(phrase.args());
    args.replaceAll(
        arg ->
            arg instanceof String text
                ? pseudonyms.prose(text)
                : arg instanceof Message nested ? say(nested) : arg);
    args.set(0, roster.ofId(user));
    return phrase.withArgs(args);
  }

  private Message say(Message message) {
    return cells.say(message);
  }
}

package org.ripplescope.render;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ripplescope.render.page.Legend;
import org.ripplescope.render.style.PanelStyles;
import org.ripplescope.render.style.Series;
import org.ripplescope.render.style.SeriesLook;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;

/**
 * The one legend of several panels.
 *
 * @param expected keys that take as much room as any that the panels may draw
 */
record SharedLegend(List<Legend.Key> expected, SeriesLook look) {
  /** Unless the style says otherwise, panels share one if they have the same series. */
  static Optional<SharedLegend> of(Figure whole, Style style) {
    List<Figure> keyed =
        PanelStyles.of(whole).stream()
            .filter(panel -> !Series.labels(panel.plot()).isEmpty())
            .toList();
    boolean alike =
        keyed.size() > 1
            && Series.labels(keyed.getFirst().plot()).size() > 1
            && keyed.stream().map(panel -> signs(panel, style)).distinct().count() == 1
            && keyed.stream()
                .noneMatch(panel -> panel.style().containsKey(StyleSettings.LEGEND.name()));
    StyleSettings.Sharing asked = StyleSettings.get(whole, StyleSettings.SHARE_LEGEND);
    if (asked == StyleSettings.Sharing.OWN || (asked == StyleSettings.Sharing.AUTO && !alike)) {
      return Optional.empty();
    }
    List<Message> roster =
        alike
            ? List.of()
            : keyed.stream()
                .flatMap(panel -> Series.coloured(panel.plot()).stream())
                .distinct()
                .toList();
    List<Legend.Key> keys =
        keyed.stream().flatMap(panel -> Renderer.keys(panel, style).stream()).toList();
    return Optional.of(new SharedLegend(keys, SeriesLook.shared(keyed, roster)));
  }

  /** The first of these keys for each series, under its name and in its place. */
  List<Legend.Key> merged(List<Legend.Key> keys) {
    return Stream.concat(expected.stream(), keys.stream())
        .map(Legend.Key::label)
        .distinct()
        .sorted(Comparator.comparingInt(look::place))
        .flatMap(label -> keys.stream().filter(key -> key.label().equals(label)).limit(1))
        .map(key -> key.labelled(look.name(key.label())))
        .toList();
  }

  /** What must be equal for one legend to explain two panels. */
  private static List<Object> signs(Figure panel, Style style) {
    return List.of(
        Renderer.keys(panel, style).stream().map(Legend.Key::label).toList(),
        SeriesLook.of(panel),
        panel.plot() instanceof Chart chart
            ? chart.series().stream().map(Chart.Series::mark).toList()
            : panel.plot().getClass());
  }
}

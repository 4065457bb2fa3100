package org.ripplescope.project;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Objects;
import org.ripplescope.report.Bars;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Network;
import org.ripplescope.report.Panels;
import org.ripplescope.report.Table;
import tools.jackson.databind.jsontype.NamedType;

/**
 * The ids by which files say which record stands where several can. They are part of the format, so
 * a class may be renamed or moved but its id stays.
 */
final class TypeIds {
  static final Map<Class<?>, String> CONTENT =
      Map.of(
          Content.StoredDataset.class,
          "StoredDataset",
          Content.StoredReference.class,
          "StoredReference",
          Content.StoredRun.class,
          "StoredRun",
          Content.StoredPins.class,
          "StoredPins",
          Content.StoredComparison.class,
          "StoredComparison",
          Content.StoredFigure.class,
          "StoredFigure");

  private TypeIds() {}

  /** Made on demand, so that listing a project loads none of these classes. */
  static Map<Class<?>, String> ofReports() {
    return Map.ofEntries(
        entry(Table.class, "Table"),
        entry(Figure.class, "Figure"),
        entry(Column.Text.class, "Text"),
        entry(Column.Numbers.class, "Numbers"),
        entry(Column.Times.class, "Times"),
        entry(Chart.class, "Chart"),
        entry(Bars.class, "Bars"),
        entry(Heatmap.class, "Heatmap"),
        entry(Contours.class, "Contours"),
        entry(Network.class, "Network"),
        entry(Panels.class, "Panels"),
        entry(Heatmap.Categories.class, "Categories"),
        entry(Heatmap.Bins.class, "Bins"));
  }

  static String of(Class<? extends Content> kind) {
    return Objects.requireNonNull(CONTENT.get(kind));
  }

  static NamedType[] named(Map<Class<?>, String> ids) {
    return ids.entrySet().stream()
        .map(id -> new NamedType(id.getKey(), id.getValue()))
        .toArray(NamedType[]::new);
  }
}

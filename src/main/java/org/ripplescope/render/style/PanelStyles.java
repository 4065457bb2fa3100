package org.ripplescope.render.style;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ripplescope.option.Option;
import org.ripplescope.render.style.StyleSettings.AxisSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Panels;

/** Hands the settings of a figure with panels on to them. */
public final class PanelStyles {
  private static final List<Option<?>> OF_MULTIPLES =
      Stream.concat(
              StyleSettings.AXES.stream().map(AxisSettings::all).flatMap(List::stream),
              Stream.<Option<?>>of(StyleSettings.GRID, StyleSettings.ANNOTATIONS))
          .toList();

  private PanelStyles() {}

  /** Its panels, each with what the whole says about series, and for small multiples about axes. */
  public static List<Figure> of(Figure whole) {
    Panels panels = (Panels) whole.plot();
    return panels.figures().stream()
        .map(
            panel -> {
              Map<String, String> style = new HashMap<>(panel.style());
              Map<String, String> fitting = Series.fitting(whole.style(), panel.plot());
              fitting.forEach(
                  (name, value) ->
                      style.merge(
                          name,
                          value,
                          (own, handed) ->
                              name.equals(StyleSettings.ORDER.name())
                                  ? handed
                                  : own
                                      + (name.equals(StyleSettings.HIDE.name()) ? "," : ";")
                                      + handed));
              if (panels.kind() == Panels.Kind.MULTIPLES) {
                style.putAll(StyleSettings.only(whole.style(), OF_MULTIPLES));
              }
              return panel.withStyle(style);
            })
        .toList();
  }
}

package org.ripplescope.report;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.ripplescope.task.Message;

/**
 * A described figure. One renderer draws it for the screen and for every file format.
 *
 * @param style the settings that differ from their defaults, by name; an analysis gives none
 */
public record Figure(
    String name, Message title, Message caption, Plot plot, Map<String, String> style)
    implements Item {
  public Figure {
    // A figure that was stored in format 1 has none.
    style = Collections.unmodifiableMap(new TreeMap<>(Objects.requireNonNullElse(style, Map.of())));
  }

  /** A figure in the default style. */
  public Figure(String name, Message title, Message caption, Plot plot) {
    this(name, title, caption, plot, Map.of());
  }

  public Figure withPlot(Plot other) {
    return new Figure(name, title, caption, other, style);
  }

  public Figure withStyle(Map<String, String> other) {
    return new Figure(name, title, caption, plot, other);
  }
}

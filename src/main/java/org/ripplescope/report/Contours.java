package org.ripplescope.report;

import java.util.List;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Message;

/**
 * Filled contours of the density of a cloud of points. The renderer estimates the density, on the
 * scale of the axes.
 *
 * @param marked groups of users drawn on top as labelled points
 * @param paired whether both axes measure the same thing, and so share their range
 */
public record Contours(
    Axis xAxis, Axis yAxis, Doubles x, Doubles y, List<Marked> marked, boolean paired)
    implements Plot {
  public Contours {
    marked = List.copyOf(marked);
  }

  public Contours(Axis xAxis, Axis yAxis, Doubles x, Doubles y, List<Marked> marked) {
    this(xAxis, yAxis, x, y, marked, false);
  }

  /** Users of one kind, the most notable first; names that would collide are left out. */
  public record Marked(Message label, Texts users, Texts names, Doubles x, Doubles y) {}
}

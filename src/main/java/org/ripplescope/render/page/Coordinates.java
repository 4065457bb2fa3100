package org.ripplescope.render.page;

import java.awt.geom.Rectangle2D;

/** Turns places on a page into values on the axes of a drawn plot, and back. */
public interface Coordinates {
  /** What the axes enclose. */
  Rectangle2D area();

  double valueAcross(double x);

  double valueUp(double y);

  /** NaN for a value that the axis cannot show. */
  double placeAcross(double value);

  double placeUp(double value);
}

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

  /** From 0 to 1 across and up an area. */
  record Fractions(Rectangle2D area) implements Coordinates {
    @Override
    public double valueAcross(double x) {
      return (x - area.getX()) / area.getWidth();
    }

    @Override
    public double valueUp(double y) {
      return (area.getMaxY() - y) / area.getHeight();
    }

    @Override
    public double placeAcross(double value) {
      return area.getX() + value * area.getWidth();
    }

    @Override
    public double placeUp(double value) {
      return area.getMaxY() - value * area.getHeight();
    }
  }
}

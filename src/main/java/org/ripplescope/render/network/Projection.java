package org.ripplescope.render.network;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Fits a window on a network's plane, where y is upward, into an area of the page without
 * distorting it.
 */
public record Projection(double centreX, double centreY, Rectangle2D window, double scale) {
  static Projection of(Rectangle2D area, Rectangle2D window, double margin) {
    double scale =
        Math.min(
            Math.max(1, area.getWidth() - 2 * margin) / window.getWidth(),
            Math.max(1, area.getHeight() - 2 * margin) / window.getHeight());
    return new Projection(area.getCenterX(), area.getCenterY(), window, scale);
  }

  double x(double planeX) {
    return centreX + (planeX - window.getCenterX()) * scale;
  }

  double y(double planeY) {
    return centreY - (planeY - window.getCenterY()) * scale;
  }

  /** The point of the plane that is drawn at (x, y). */
  public Point2D unproject(double x, double y) {
    return new Point2D.Double(
        window.getCenterX() + (x - centreX) / scale, window.getCenterY() - (y - centreY) / scale);
  }

  /** The same area, looking through a window that has been moved or scaled. */
  public Projection through(Rectangle2D other) {
    return new Projection(centreX, centreY, other, scale * window.getWidth() / other.getWidth());
  }
}

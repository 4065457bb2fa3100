package org.ripplescope.render.chart;

import java.awt.geom.Rectangle2D;
import org.jfree.chart.ui.RectangleEdge;
import org.ripplescope.render.page.Coordinates;

/** The area between two axes, which turns positions on them into places on the page and back. */
record PlotArea(Rectangle2D area, ChartAxis across, ChartAxis up) implements Coordinates {
  @Override
  public double valueAcross(double x) {
    return across.scale().value(positionAcross(x));
  }

  @Override
  public double valueUp(double y) {
    return up.scale().value(positionUp(y));
  }

  @Override
  public double placeAcross(double value) {
    return x(across.scale().position(value));
  }

  @Override
  public double placeUp(double value) {
    return y(up.scale().position(value));
  }

  double x(double position) {
    return across.valueToJava2D(position, area, RectangleEdge.BOTTOM);
  }

  double y(double position) {
    return up.valueToJava2D(position, area, RectangleEdge.LEFT);
  }

  double positionAcross(double x) {
    return across.java2DToValue(x, area, RectangleEdge.BOTTOM);
  }

  double positionUp(double y) {
    return up.java2DToValue(y, area, RectangleEdge.LEFT);
  }

  /** The rectangle between two corners that are given as positions. */
  Rectangle2D box(double across0, double up0, double across1, double up1) {
    Rectangle2D box = new Rectangle2D.Double();
    box.setFrameFromDiagonal(x(across0), y(up0), x(across1), y(up1));
    return box;
  }
}

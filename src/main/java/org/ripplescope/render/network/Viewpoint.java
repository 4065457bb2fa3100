package org.ripplescope.render.network;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Set;

/**
 * All that the user can change about how a network is seen. Its arrays are never written.
 *
 * @param window the part of the plane that is shown
 * @param moment nodes that appear later are hidden
 * @param selected the row of the highlighted node; -1 if none
 * @param around the row of the node that is shown with its neighbours alone; -1 if none
 * @param hidden the groups whose nodes are left out
 */
public record Viewpoint(
    double[] x,
    double[] y,
    Rectangle2D window,
    double moment,
    int selected,
    int around,
    Set<Integer> hidden) {

  public Viewpoint looking(Rectangle2D other) {
    return new Viewpoint(x, y, other, moment, selected, around, hidden);
  }

  /** Magnified by {@code factor}, with {@code fixed} staying where it is. */
  public Viewpoint zoomed(double factor, Point2D fixed) {
    return looking(
        new Rectangle2D.Double(
            fixed.getX() + (window.getX() - fixed.getX()) / factor,
            fixed.getY() + (window.getY() - fixed.getY()) / factor,
            window.getWidth() / factor,
            window.getHeight() / factor));
  }

  public Viewpoint centredOn(double centreX, double centreY) {
    double width = window.getWidth();
    double height = window.getHeight();
    return looking(
        new Rectangle2D.Double(centreX - width / 2, centreY - height / 2, width, height));
  }

  public Viewpoint at(double time) {
    return new Viewpoint(x, y, window, time, selected, around, hidden);
  }

  public Viewpoint selecting(int node) {
    return new Viewpoint(x, y, window, moment, node, around, hidden);
  }

  public Viewpoint around(int node) {
    return new Viewpoint(x, y, window, moment, selected, node, hidden);
  }

  public Viewpoint hiding(Set<Integer> groups) {
    return new Viewpoint(x, y, window, moment, selected, around, groups);
  }

  public Viewpoint moving(int node, Point2D to) {
    double[] movedX = x.clone();
    double[] movedY = y.clone();
    movedX[node] = to.getX();
    movedY[node] = to.getY();
    return new Viewpoint(movedX, movedY, window, moment, selected, around, hidden);
  }
}

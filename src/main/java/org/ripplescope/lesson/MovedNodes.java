package org.ripplescope.lesson;

import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.Map;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Network;

/**
 * Where a learner has dragged the nodes of a toy, in shares of its frame, so that the places hold
 * when that is stretched.
 */
public record MovedNodes(Map<Integer, Point2D> places) {
  public static final MovedNodes NONE = new MovedNodes(Map.of());

  public MovedNodes {
    places = Map.copyOf(places);
  }

  /** With a node at a point of a network's own coordinates. */
  public MovedNodes with(int node, Point2D at, Network.View frame) {
    Map<Integer, Point2D> more = new HashMap<>(places);
    more.put(
        node,
        new Point2D.Double(
            (at.getX() - frame.left()) / frame.width(),
            (at.getY() - frame.bottom()) / frame.height()));
    return new MovedNodes(more);
  }

  Network applyTo(Network network) {
    Network.View frame = network.view();
    double[] x = network.nodes().x().toArray();
    double[] y = network.nodes().y().toArray();
    places.forEach(
        (node, at) -> {
          if (node < x.length) {
            x[node] = frame.left() + at.getX() * frame.width();
            y[node] = frame.bottom() + at.getY() * frame.height();
          }
        });
    return network.with(network.nodes().placed(Doubles.of(x), Doubles.of(y)), frame);
  }
}

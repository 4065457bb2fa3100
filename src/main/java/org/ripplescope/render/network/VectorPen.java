package org.ripplescope.render.network;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.page.Page;

/** Draws a network as shapes, with arrowheads and weights where its edges are few enough. */
record VectorPen(NetworkDrawing drawing, Page page) implements Pen {
  /** Beyond this, edges or nodes share paths, which keeps a file small and quick to open. */
  private static final int MOST_PATHS = 4000;

  static Shape circle(double x, double y, double radius) {
    return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  @Override
  public void edges(NetworkDrawing.Lines lines) {
    int[] edges = lines.edges();
    page.g.setPaint(lines.colour());
    if (edges.length <= MOST_SHAPES) {
      for (int edge : edges) {
        arrow(edge, stroke(drawing.width(edge), lines.dashed()));
      }
      return;
    }
    page.g.setStroke(stroke(drawing.hairline(), lines.dashed()));
    // A path does not darken where it crosses itself, so its edges are taken from far apart.
    for (int first = 0; first < Math.min(MOST_PATHS, edges.length); first++) {
      page.progress.checkCancelled();
      Path2D path = new Path2D.Float();
      for (int i = first; i < edges.length; i += MOST_PATHS) {
        int from = drawing.scene.source[edges[i]];
        int to = drawing.scene.target[edges[i]];
        path.moveTo(rounded(drawing.x[from]), rounded(drawing.y[from]));
        path.lineTo(rounded(drawing.x[to]), rounded(drawing.y[to]));
      }
      page.g.draw(path);
    }
  }

  @Override
  public void nodes(int[] nodes) {
    int largest = Math.min(nodes.length, MOST_PATHS);
    dots(Arrays.copyOfRange(nodes, largest, nodes.length));
    Color rim = page.style.theme().background();
    page.g.setStroke(page.style.line(0.06));
    for (int i = largest - 1; i >= 0; i--) {
      page.progress.checkCancelled();
      int node = nodes[i];
      Shape disc = drawing.shape(node);
      page.g.setPaint(drawing.colour(node));
      page.g.fill(disc);
      if (drawing.radius(node) > page.style.em(0.2)) {
        page.g.setPaint(rim);
        page.g.draw(disc);
      }
    }
  }

  /**
   * Nodes of one colour and size share a path, each as a round-capped stroke of next to no length.
   */
  private void dots(int[] nodes) {
    record Look(Color colour, float width) {}
    Map<Look, Path2D> paths = new LinkedHashMap<>();
    for (int i = nodes.length - 1; i >= 0; i--) {
      int node = nodes[i];
      Look look = new Look(drawing.colour(node), Math.round(20 * drawing.radius(node)) / 10f);
      Path2D path = paths.computeIfAbsent(look, _ -> new Path2D.Float());
      double x = rounded(drawing.x[node]);
      double y = rounded(drawing.y[node]);
      path.moveTo(x, y);
      path.lineTo(x + 0.01, y);
    }
    paths.forEach(
        (look, path) -> {
          page.progress.checkCancelled();
          page.g.setPaint(look.colour());
          page.g.setStroke(
              new BasicStroke(look.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
          page.g.draw(path);
        });
  }

  /** To a hundredth of a point: further digits would be a fifth of a large file, and not show. */
  private static double rounded(double place) {
    return Math.rint(100 * place) / 100;
  }

  void arrowheads(NetworkDrawing.Lines lines) {
    page.g.setPaint(lines.colour());
    for (int edge : lines.edges()) {
      arrow(edge, null);
    }
  }

  /** From rim to rim; only the head if there is no stroke for the shaft. */
  private void arrow(int edge, @Nullable Stroke shaft) {
    int from = drawing.scene.source[edge];
    int to = drawing.scene.target[edge];
    double dx = drawing.x[to] - drawing.x[from];
    double dy = drawing.y[to] - drawing.y[from];
    double start = drawing.radius(from);
    double tip = Math.hypot(dx, dy) - drawing.radius(to);
    if (tip <= start) {
      return;
    }
    double head = Math.min(drawing.arrow(edge), tip - start);
    AffineTransform along = AffineTransform.getTranslateInstance(drawing.x[from], drawing.y[from]);
    along.rotate(dx, dy);
    if (shaft != null) {
      page.g.setStroke(shaft);
      page.g.draw(along.createTransformedShape(new Line2D.Double(start, 0, tip - head, 0)));
    }
    if (head > 0) {
      Path2D point = new Path2D.Double();
      point.moveTo(tip, 0);
      point.lineTo(tip - head, 0.4 * head);
      point.lineTo(tip - head, -0.4 * head);
      point.closePath();
      page.g.fill(along.createTransformedShape(point));
    }
  }

  private Stroke stroke(double width, boolean dashed) {
    double ems = width / page.style.fontSize();
    return dashed ? page.style.dashes(ems) : page.style.line(ems);
  }
}

package org.ripplescope.render.chart;

import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Style;

/** Names for points, placed off a shape that must stay readable, each with a line to its point. */
final class Callouts {
  private static final int DIRECTIONS = 24;
  private static final double FARTHEST = 5.5;

  private final Page page;
  private final Rectangle2D area;
  private final Shape covered;
  private final List<Rectangle2D> points = new ArrayList<>();
  private final List<Rectangle2D> names = new ArrayList<>();
  private final List<Line2D> lines = new ArrayList<>();

  Callouts(Page page, Rectangle2D area, Shape covered) {
    this.page = page;
    this.area = area;
    this.covered = covered;
    names.add(page.cornerBox(area));
  }

  void avoid(double x, double y, double radius) {
    points.add(new Rectangle2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  /** Draws the name in the nearest free place, and says whether there was one. */
  boolean place(String name, double x, double y, double radius) {
    Style style = page.style;
    TextRenderer text = style.text(name, 0.8).within(style.em(9));
    double width = text.width() + style.em(0.3);
    double height = style.em(1);
    for (double reach = radius + style.em(0.7);
        reach < style.em(FARTHEST);
        reach += style.em(0.5)) {
      for (int turn = 0; turn < DIRECTIONS; turn++) {
        // From the right, up and down by turns.
        double angle = 2 * Math.PI / DIRECTIONS * (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
        double dx = Math.cos(angle);
        double dy = Math.sin(angle);
        Line2D line =
            new Line2D.Double(x + radius * dx, y + radius * dy, x + reach * dx, y + reach * dy);
        double side = Math.abs(dx) < 0.2 ? 0 : Math.signum(dx);
        Rectangle2D box =
            new Rectangle2D.Double(
                line.getX2() + (side - 1) * width / 2,
                line.getY2() + ((side == 0 ? Math.signum(dy) : 0) - 1) * height / 2,
                width,
                height);
        if (free(box, line, x, y)) {
          names.add(box);
          lines.add(line);
          page.g.setPaint(style.theme().muted());
          page.g.setStroke(style.line(0.05));
          page.g.draw(line);
          page.g.setPaint(style.theme().ink());
          text.draw(page.g, box.getCenterX() - text.width() / 2, box.getCenterY());
          return true;
        }
      }
    }
    return false;
  }

  /** A line may touch only those points that lie on its own. */
  private boolean free(Rectangle2D box, Line2D line, double x, double y) {
    return area.contains(box)
        && names.stream().noneMatch(other -> other.intersects(box) || line.intersects(other))
        && lines.stream().noneMatch(other -> other.intersects(box) || other.intersectsLine(line))
        && points.stream()
            .noneMatch(
                point ->
                    point.intersects(box)
                        || (line.intersects(point)
                            && Math.hypot(point.getCenterX() - x, point.getCenterY() - y)
                                > point.getWidth()))
        && !covered.intersects(box);
  }
}

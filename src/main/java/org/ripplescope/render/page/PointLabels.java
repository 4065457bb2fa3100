package org.ripplescope.render.page;

import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;

/** Places names beside points, first come first served, and leaves out any that would collide. */
public final class PointLabels {
  /** Right, left, above, below, then the corners. */
  private static final int[][] SIDES = {
    {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}
  };

  private final Page page;
  private final Rectangle2D area;
  private final List<Rectangle2D> names = new ArrayList<>();

  /** The names and the points to keep clear. */
  private final List<Rectangle2D> taken = new ArrayList<>();

  private double allowed = Double.POSITIVE_INFINITY;

  public PointLabels(Page page, Rectangle2D area) {
    this.page = page;
    this.area = area;
    Rectangle2D legend = page.cornerBox(area);
    names.add(legend);
    taken.add(legend);
  }

  /** Leaves out all after the next {@code count} that find room. */
  public void placeMost(double count) {
    allowed = count;
  }

  public boolean full() {
    return allowed <= 0;
  }

  /** Keeps labels off the point at (x, y). */
  public void avoid(double x, double y, double radius) {
    double half = 0.8 * radius;
    taken.add(new Rectangle2D.Double(x - half, y - half, 2 * half, 2 * half));
  }

  /** Draws the name beside the point if there is room, and says whether there was. */
  public boolean place(String name, double x, double y, double radius) {
    return place(name, x, y, radius, taken, SIDES);
  }

  /** Draws the text right on the point if there is room, or else beside it. */
  public void centre(String text, double x, double y) {
    if (!place(text, x, y, 0, taken, new int[][] {{0, 0}})) {
      place(text, x, y, 0);
    }
  }

  /** The same for a name that matters enough to cover other points, though not other names. */
  public boolean insist(String name, double x, double y, double radius) {
    return place(name, x, y, radius) || place(name, x, y, radius, names, SIDES);
  }

  private boolean place(
      String name, double x, double y, double radius, List<Rectangle2D> avoided, int[][] sides) {
    Style style = page.style;
    if (name.isBlank() || full()) {
      return false;
    }
    TextRenderer text = style.text(name, 0.85).within(style.em(11));
    double padding = style.em(0.2);
    double width = text.width() + 2 * padding;
    double height = style.em(1.15);
    for (int[] side : sides) {
      double reach = (radius + style.em(0.1)) * (side[0] != 0 && side[1] != 0 ? 0.82 : 1);
      double left = x + side[0] * (reach + width / 2) - width / 2;
      double top = y + side[1] * (reach + height / 2) - height / 2;
      Rectangle2D box = new Rectangle2D.Double(left, top, width, height);
      if (area.contains(box) && avoided.stream().noneMatch(box::intersects)) {
        allowed--;
        taken.add(box);
        names.add(box);
        page.g.setPaint(Palette.translucent(style.theme().background(), 0.78));
        page.g.fill(
            new RoundRectangle2D.Double(left, top, width, height, 2 * padding, 2 * padding));
        page.g.setPaint(style.theme().ink());
        text.draw(page.g, left + padding, box.getCenterY());
        return true;
      }
    }
    return false;
  }
}

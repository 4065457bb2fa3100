package org.ripplescope.render.style;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** Patterns of lines that tell bars apart where their colours alone do not. */
public final class Hatch {
  /** The directions of each pattern's lines, in eighths of a turn. The first is plain. */
  private static final int[][] DIRECTIONS = {{}, {-1}, {1}, {2}, {1, -1}};

  private Hatch() {}

  public static void fill(Graphics2D g, Shape shape, Color colour, int pattern, Style style) {
    g.setPaint(colour);
    g.fill(shape);
    Rectangle2D box = shape.getBounds2D();
    if (pattern % DIRECTIONS.length == 0 || box.getHeight() < style.em(0.25)) {
      return;
    }
    // A bar can run far beyond a narrowed axis.
    Shape outer = g.getClip();
    g.clip(shape);
    Rectangle2D seen = g.getClip().getBounds2D();
    Path2D lines = new Path2D.Float();
    for (int direction : DIRECTIONS[pattern % DIRECTIONS.length]) {
      double lean = Math.abs(direction) == 1 ? direction * seen.getHeight() : 0;
      for (double x = seen.getX() - seen.getHeight();
          x < seen.getMaxX() + seen.getHeight();
          x += style.em(0.42)) {
        lines.moveTo(x, seen.getY());
        lines.lineTo(x + lean, seen.getMaxY());
      }
    }
    g.setPaint(Palette.inkOn(colour));
    g.setStroke(style.line(0.06));
    g.draw(lines);
    g.setClip(outer);
  }
}

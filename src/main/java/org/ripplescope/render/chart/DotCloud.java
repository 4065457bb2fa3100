package org.ripplescope.render.chart;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;

/**
 * Draws a great many points as the cells of a fine grid that they fall in, more opaque where there
 * are more. The cost of drawing, and the size of a file, depend on the grid alone.
 */
final class DotCloud {
  private static final int SHADES = 5;

  private DotCloud() {}

  static void paint(Trace trace, PlotArea panel, Color colour, Page page) {
    Rectangle2D area = panel.area();
    double cell = Math.max(page.style.em(0.17), area.getWidth() / 400);
    // A spare column keeps a run of cells from going on into the next row.
    int columns = (int) (area.getWidth() / cell) + 2;
    int[] counts = new int[columns * ((int) (area.getHeight() / cell) + 2)];
    int most = 2;
    for (int i = 0; i < trace.size(); i++) {
      double across = panel.across().scale().fraction(trace.x()[i]);
      double down = 1 - panel.up().scale().fraction(trace.y()[i]);
      if (across >= 0 && across <= 1 && down >= 0 && down <= 1) {
        int row = (int) (down * area.getHeight() / cell);
        most = Math.max(most, ++counts[row * columns + (int) (across * area.getWidth() / cell)]);
      }
    }
    // Each shade lies over the lighter ones, so that no seam shows between them.
    for (int shade = 0; shade < SHADES; shade++) {
      double least = Math.pow(most, (double) shade / SHADES);
      Path2D dots = new Path2D.Float();
      for (int from = 0, to; from < counts.length; from = to + 1) {
        to = from;
        while (counts[to] >= least) {
          to++;
        }
        int row = from / columns;
        if (to > from) {
          dots.append(
              new Rectangle2D.Double(
                  area.getX() + from % columns * cell,
                  area.getY() + row * cell,
                  (to - from) * cell,
                  cell),
              false);
        }
      }
      page.g.setPaint(Palette.translucent(colour, shade == 0 ? 0.45 : 0.3));
      page.g.fill(dots);
    }
  }
}

package org.ripplescope.ui.figure;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import org.ripplescope.render.page.PageSize;

/** Where a page lies on an easel: its corner, and the logical pixels to a unit of its length. */
record PagePlacement(double left, double top, double scale) {
  /** A page that fills the easel. */
  static final PagePlacement WHOLE = new PagePlacement(0, 0, 1);

  private static final double MARGIN = 6;

  /** In pixels; a tall sheet scrolls rather than have smaller text. */
  private static final double LEAST_FONT = 9;

  /** The largest frame for a sheet, at the top and on whole pixels of the screen. */
  static PagePlacement fitting(PageSize sheet, double width, double height) {
    double scale =
        Math.max(
            0.01,
            Math.min((width - 2 * MARGIN) / sheet.width(), (height - 2 * MARGIN) / sheet.height()));
    return new PagePlacement(Math.floor((width - scale * sheet.width()) / 2), MARGIN, scale);
  }

  /** The height at which the sheet's text can be read, as far as {@code width} allows. */
  static double legibleHeight(PageSize sheet, double width) {
    return 2 * MARGIN
        + sheet.height()
            * Math.min(LEAST_FONT / sheet.fontSize(), (width - 2 * MARGIN) / sheet.width());
  }

  Point2D toPage(double x, double y) {
    return new Point2D.Double((x - left) / scale, (y - top) / scale);
  }

  Point2D toEasel(Point2D onPage) {
    return new Point2D.Double(left + scale * onPage.getX(), top + scale * onPage.getY());
  }

  Rectangle2D toEasel(Rectangle2D onPage) {
    return new Rectangle2D.Double(
        left + scale * onPage.getX(),
        top + scale * onPage.getY(),
        scale * onPage.getWidth(),
        scale * onPage.getHeight());
  }
}

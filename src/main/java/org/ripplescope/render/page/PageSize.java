package org.ripplescope.render.page;

/** The size of a figure and of its text, in points. */
public record PageSize(double width, double height, double fontSize) {
  private static final double POINTS_PER_INCH = 72;

  /** Pixels to a point at this resolution. */
  public static double density(int dpi) {
    return dpi / POINTS_PER_INCH;
  }
}

package org.ripplescope.render.style;

/** The usual sizes of a figure, each with a font size that suits it. */
public enum Preset {
  /** The text width of an A4 page. */
  PAGE(160, Double.NaN, 9),
  ONE_COLUMN(85, Double.NaN, 7),
  TWO_COLUMN(180, Double.NaN, 8),
  /** 16:9. */
  SLIDE(254, 142.875, 14);

  public final double width;

  /** NaN follows the plot. */
  public final double height;

  public final double fontSize;

  Preset(double widthMm, double heightMm, double fontSize) {
    width = LengthUnit.MM.points(widthMm);
    height = LengthUnit.MM.points(heightMm);
    this.fontSize = fontSize;
  }
}

package org.ripplescope.render;

import java.awt.geom.Rectangle2D;
import org.ripplescope.report.Figure;

/** The size of a figure and of its text, in points. */
public record Sheet(double width, double height, double fontSize) {
  private static final double POINTS_PER_INCH = 72;

  /** The size that the figure's style asks for. */
  public static Sheet of(Figure figure) {
    Preset preset = Settings.get(figure, Settings.SIZE);
    Unit unit = Settings.get(figure, Settings.UNIT);
    double fontSize = Settings.get(figure, Settings.FONT_SIZE).orElse(preset.fontSize);
    double width = Settings.get(figure, Settings.WIDTH).map(unit::parse).orElse(preset.width);
    double height =
        Settings.get(figure, Settings.HEIGHT)
            .map(unit::parse)
            .orElseGet(
                () ->
                    Double.isNaN(preset.height)
                        ? natural(figure, width, fontSize)
                        : preset.height * width / preset.width);
    return new Sheet(width, height, fontSize);
  }

  private static double natural(Figure figure, double width, double fontSize) {
    Style style = Style.print(figure, fontSize);
    Rectangle2D inside = Page.inside(width, width, style);
    return 2 * inside.getY() + Renderer.height(figure, "", style, Math.max(1, inside.getWidth()));
  }

  /** Pixels to a point at this resolution. */
  static double density(int dpi) {
    return dpi / POINTS_PER_INCH;
  }
}

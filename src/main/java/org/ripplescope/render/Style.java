package org.ripplescope.render;

import java.awt.BasicStroke;
import java.awt.Stroke;
import org.ripplescope.report.Figure;

/**
 * How a figure looks, apart from its size. Lengths are points in a file and logical pixels on
 * screen; lines, markers and gaps are in proportion to the font.
 *
 * @param titled whether the figure's title is drawn above it
 */
public record Style(Theme theme, float fontSize, boolean titled) {
  /** As the figure is exported. */
  public static Style print(Figure figure) {
    return new Style(
        Theme.LIGHT,
        (float) Sheet.of(figure).fontSize(),
        Settings.get(figure, Settings.SHOW_TITLE));
  }

  /** The window shows the title itself. */
  public static Style screen(boolean dark) {
    return new Style(dark ? Theme.DARK : Theme.LIGHT, 13, false);
  }

  /** The same with type of another size. */
  public Style sized(float newFontSize) {
    return new Style(theme, newFontSize, titled);
  }

  /** A length, given in font sizes. */
  float em(double count) {
    return (float) (count * fontSize);
  }

  Stroke line(double ems) {
    return new BasicStroke(em(ems), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
  }

  Stroke dashes(double ems) {
    return pattern(ems, em(0.4), em(0.3));
  }

  Stroke pattern(double ems, float... lengths) {
    return new BasicStroke(em(ems), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, lengths, 0);
  }
}

package org.ripplescope.render.style;

import java.awt.BasicStroke;
import java.awt.Stroke;
import org.ripplescope.render.font.Fonts;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.report.Figure;

/**
 * What all the marks of a drawing have in common. Lengths are points on paper and logical pixels
 * otherwise; lines, markers and gaps are in proportion to the font.
 *
 * @param titled whether the figure's title is drawn above it
 * @param font a family; empty for the usual one
 */
public record Style(
    Theme theme, float fontSize, boolean titled, String font, Scheme scheme, SeriesLook series) {
  /** For a figure that fills a part of the window, which shows the title itself. */
  public static Style screen(boolean dark) {
    return new Style(
        dark ? Theme.DARK : Theme.LIGHT, 13, false, "", Scheme.COLOUR_BLIND, SeriesLook.NONE);
  }

  /** As the figure is exported. */
  public static Style print(Figure figure, double fontSize) {
    return screen(false)
        .sized((float) fontSize)
        .titled(StyleSettings.get(figure, StyleSettings.SHOW_TITLE))
        .showing(figure);
  }

  /** The same with type of another size. */
  public Style sized(float newFontSize) {
    return new Style(theme, newFontSize, titled, font, scheme, series);
  }

  /** The same with a figure's font, palette and series. */
  public Style showing(Figure figure) {
    return new Style(
        theme,
        fontSize,
        titled,
        StyleSettings.get(figure, StyleSettings.FONT).orElse(""),
        StyleSettings.get(figure, StyleSettings.PALETTE),
        SeriesLook.of(figure));
  }

  public Style titled(boolean drawsTitle) {
    return new Style(theme, fontSize, drawsTitle, font, scheme, series);
  }

  public Style with(SeriesLook look) {
    return new Style(theme, fontSize, titled, font, scheme, look);
  }

  /** A length, given in font sizes. */
  public float em(double count) {
    return (float) (count * fontSize);
  }

  public TextRenderer text(String text, double ems) {
    return TextRenderer.of(text, em(ems), Fonts.named(font).orElse(Fonts.BUILT_IN));
  }

  public Stroke line(double ems) {
    return new BasicStroke(em(ems), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND);
  }

  public Stroke dashes(double ems) {
    return pattern(ems, 0.4, 0.3);
  }

  /** A line whose dashes and gaps have these lengths, in font sizes. */
  Stroke pattern(double ems, double... lengths) {
    float[] dashes = new float[lengths.length];
    for (int i = 0; i < dashes.length; i++) {
      dashes[i] = em(lengths[i]);
    }
    return new BasicStroke(em(ems), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }
}

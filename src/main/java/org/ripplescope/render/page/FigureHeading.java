package org.ripplescope.render.page;

import java.awt.Graphics2D;
import java.util.List;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.style.Style;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;

/** A figure's title, on as many lines as it needs, beside the letter that it has as a panel. */
public record FigureHeading(TextRenderer letter, List<TextRenderer> lines) {
  private static final int MOST_LINES = 4;
  private static final double LEADING = 1.2;

  public static FigureHeading of(Figure figure, String letter, Style style, double width) {
    TextRenderer mark = style.text(letter.isEmpty() ? "" : letter + " ", 1.25);
    TextRenderer title =
        style.text(
            style.titled() ? StyleSettings.title(figure).format() : "",
            letter.isEmpty() ? 1.25 : 1.05);
    return new FigureHeading(
        mark, title.text().isBlank() ? List.of() : title.lines(width - mark.width(), MOST_LINES));
  }

  /** With the gap below it. */
  public double height() {
    if (lines.isEmpty()) {
      return letter.text().isEmpty() ? 0 : LEADING * letter.size();
    }
    return (LEADING + 0.3) * letter.size() + LEADING * lines.getFirst().size() * (lines.size() - 1);
  }

  void draw(Graphics2D g, double left, double top) {
    double middle = top + LEADING * letter.size() / 2;
    letter.draw(g, left, middle);
    for (TextRenderer line : lines) {
      line.draw(g, left + letter.width(), middle);
      middle += LEADING * line.size();
    }
  }
}

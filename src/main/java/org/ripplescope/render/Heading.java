package org.ripplescope.render;

import java.awt.Graphics2D;
import java.util.List;
import org.ripplescope.report.Figure;

/** A figure's title, on as many lines as it needs, beside the letter that it has as a panel. */
record Heading(Lettering letter, List<Lettering> lines) {
  private static final int MOST_LINES = 4;
  private static final double LEADING = 1.2;

  static Heading of(Figure figure, String letter, Style style, double width) {
    Lettering mark = style.text(letter.isEmpty() ? "" : letter + " ", 1.25);
    Lettering title =
        style.text(
            style.titled() ? Renderer.title(figure).format() : "", letter.isEmpty() ? 1.25 : 1.05);
    return new Heading(
        mark, title.text().isBlank() ? List.of() : title.lines(width - mark.width(), MOST_LINES));
  }

  /** With the gap below it. */
  double height() {
    if (lines.isEmpty()) {
      return letter.text().isEmpty() ? 0 : LEADING * letter.size();
    }
    return (LEADING + 0.3) * letter.size() + LEADING * lines.getFirst().size() * (lines.size() - 1);
  }

  void draw(Graphics2D g, double left, double top) {
    double middle = top + LEADING * letter.size() / 2;
    letter.draw(g, left, middle);
    for (Lettering line : lines) {
      line.draw(g, left + letter.width(), middle);
      middle += LEADING * line.size();
    }
  }
}

package org.ripplescope.ui.lessons;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.Text;
import org.ripplescope.lesson.Formula;
import org.ripplescope.lesson.Formula.Face;

/** Lays a formula out in boxes that stand on a baseline, to be drawn on a canvas. */
record Typesetter(Paint ink, Paint accent, String wordFamily) {
  private static final double SCRIPT = 0.74;

  /** The height of a fraction's bar above the baseline, in font sizes. */
  private static final double AXIS = 0.3;

  /** Draws a box with the left end of its baseline at a point. */
  interface Painter {
    void paint(GraphicsContext g, double x, double y);
  }

  /** A laid-out formula. */
  record Box(double width, double ascent, double descent, Painter painter) {}

  Box set(Formula formula, double size) {
    return switch (formula) {
      case Formula.Run run -> run(run, size);
      case Formula.Row row -> row(row.parts().stream().map(part -> set(part, size)).toList());
      case Formula.Script script ->
          shifted(set(script.body(), SCRIPT * size), (script.raised() ? 0.42 : -0.22) * size);
      case Formula.Fraction fraction ->
          fraction(set(fraction.above(), size), set(fraction.below(), size), size);
      case Formula.Root root -> root(set(root.body(), size), size);
    };
  }

  private Box run(Formula.Run run, double size) {
    Font font =
        switch (run.face()) {
          case SYMBOL -> Font.font("Serif", FontPosture.ITALIC, size);
          case PLAIN, VALUE -> Font.font("Serif", size);
          case LARGE -> Font.font("Serif", 1.15 * size);
          case WORD -> Font.font(wordFamily, size);
        };
    Text measured = new Text(run.plain());
    measured.setFont(font);
    // An italic letter leans into what follows.
    double lean = run.face() == Face.SYMBOL ? 0.04 * size : 0;
    return new Box(
        measured.getLayoutBounds().getWidth() + lean,
        0.8 * font.getSize(),
        0.24 * font.getSize(),
        (g, x, y) -> {
          g.setFont(font);
          g.setFill(run.face() == Face.VALUE ? accent : ink);
          g.fillText(run.plain(), x, y);
        });
  }

  private static Box row(List<Box> parts) {
    return new Box(
        parts.stream().mapToDouble(Box::width).sum(),
        parts.stream().mapToDouble(Box::ascent).max().orElse(0),
        parts.stream().mapToDouble(Box::descent).max().orElse(0),
        (g, x, y) -> {
          double left = x;
          for (Box part : parts) {
            part.painter.paint(g, left, y);
            left += part.width;
          }
        });
  }

  private static Box shifted(Box box, double rise) {
    return new Box(
        box.width,
        box.ascent + rise,
        box.descent - rise,
        (g, x, y) -> box.painter.paint(g, x, y - rise));
  }

  private Box fraction(Box above, Box below, double size) {
    double width = Math.max(above.width, below.width) + 0.3 * size;
    double gap = 0.1 * size;
    Box top = shifted(above, AXIS * size + gap + above.descent);
    Box bottom = shifted(below, AXIS * size - gap - below.ascent);
    return new Box(
        width,
        top.ascent,
        bottom.descent,
        (g, x, y) -> {
          top.painter.paint(g, x + (width - top.width) / 2, y);
          bottom.painter.paint(g, x + (width - bottom.width) / 2, y);
          stroke(g, size, new double[] {x, x + width}, y - AXIS * size, y - AXIS * size);
        });
  }

  private Box root(Box body, double size) {
    double sign = 0.65 * size;
    double ascent = body.ascent + 0.12 * size;
    double width = sign + body.width + 0.1 * size;
    return new Box(
        width,
        ascent + 0.1 * size,
        body.descent,
        (g, x, y) -> {
          stroke(
              g,
              size,
              new double[] {x, x + 0.15 * sign, x + 0.45 * sign, x + 0.9 * sign, x + width},
              y - 0.25 * size,
              y - 0.33 * size,
              y + 0.7 * body.descent,
              y - ascent,
              y - ascent);
          body.painter.paint(g, x + sign, y);
        });
  }

  private void stroke(GraphicsContext g, double size, double[] xs, double... ys) {
    g.setStroke(ink);
    g.setLineWidth(0.06 * size);
    g.strokePolyline(xs, ys, xs.length);
  }
}

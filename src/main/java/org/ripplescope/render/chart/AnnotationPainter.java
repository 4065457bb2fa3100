package org.ripplescope.render.chart;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.ripplescope.render.font.TextRenderer;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.page.Page;
import org.ripplescope.render.style.Palette;
import org.ripplescope.render.style.Style;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Annotation.Kind;
import org.ripplescope.report.Axis;

/** Draws shaded ranges behind a plot's data, and lines, arrows and words over it. */
public final class AnnotationPainter {
  private static final double LINE_HEIGHT = 1.1;

  private final Page page;
  private final Graphics2D g;
  private final Style style;
  private final Coordinates axes;
  private final Rectangle2D area;
  private final List<Rectangle2D> labels = new ArrayList<>();

  AnnotationPainter(Page page, Coordinates axes) {
    this.page = page;
    this.axes = axes;
    g = page.g;
    style = page.style;
    area = axes.area();
  }

  /** Draws all of them over a finished plot. */
  public static void paint(List<Annotation> annotations, Page page) {
    AnnotationPainter painter = new AnnotationPainter(page, page.coordinates());
    painter.behind(annotations);
    painter.over(annotations);
  }

  /** The positions on one axis that it has to cover. A range is cropped instead. */
  static DoubleStream positions(List<Annotation> annotations, Axis axis, boolean across) {
    return annotations.stream()
        .filter(note -> note.kind() != Kind.RANGE)
        .flatMapToDouble(
            note ->
                across
                    ? DoubleStream.of(note.x(), note.toX())
                    : DoubleStream.of(note.y(), note.toY()))
        .map(value -> Scale.position(axis, value));
  }

  /** Ranges that touch alternate between two shades, so that each can be told from the next. */
  void behind(List<Annotation> annotations) {
    double end = Double.NaN;
    boolean light = false;
    for (Annotation range : annotations) {
      Rectangle2D box = span(range).getBounds2D().createIntersection(area);
      if (range.kind() == Kind.RANGE && !box.isEmpty()) {
        light = !light && Math.abs(box.getX() - end) < style.em(0.2);
        end = box.getMaxX();
        g.setPaint(Palette.translucent(style.theme().muted(), light ? 0.07 : 0.18));
        g.fill(box);
      }
    }
  }

  void over(List<Annotation> annotations) {
    for (Annotation note : annotations) {
      Line2D span = span(note);
      if (!span.intersects(grown(area, style.em(0.1)))) {
        continue;
      }
      TextRenderer text = style.text(note.label().format(), 0.9).within(area.getWidth());
      double gap = style.em(0.3);
      double half = style.em(LINE_HEIGHT / 2);
      g.setPaint(style.theme().ink());
      switch (note.kind()) {
        case RANGE -> {
          Rectangle2D box = span.getBounds2D().createIntersection(area);
          label(note, text, box.getCenterX() - text.width() / 2, box.getY() + half);
        }
        case LINE -> {
          g.setStroke(style.dashes(0.08));
          page.within(grown(area, style.em(0.05)), () -> g.draw(span));
          if (Double.isNaN(note.x())) {
            boolean room = span.getY1() - 2 * half > area.getY();
            label(
                note,
                text,
                area.getMaxX() - gap - text.width(),
                span.getY1() + (room ? -1.1 : 1.1) * half);
          } else {
            boolean room = span.getX2() + gap + text.width() < area.getMaxX();
            label(
                note, text, span.getX2() + (room ? gap : -gap - text.width()), area.getY() + half);
          }
        }
        case TEXT -> label(note, text, span.getX1() - text.width() / 2, span.getY1());
        case ARROW -> {
          double angle = Math.atan2(span.getY2() - span.getY1(), span.getX2() - span.getX1());
          page.within(grown(area, gap), () -> arrow(span, angle));
          // The label stands behind the tail.
          double sideways = Math.clamp(1.5 * Math.cos(angle), -1, 1);
          label(
              note,
              text,
              span.getX1() - text.width() / 2 - sideways * (text.width() / 2 + gap),
              span.getY1() - Math.clamp(2 * Math.sin(angle), -1, 1) * half);
        }
      }
    }
  }

  private void arrow(Line2D span, double angle) {
    double length = style.em(0.6);
    Path2D head = new Path2D.Double();
    head.moveTo(0, 0);
    head.lineTo(-length, length / 3);
    head.lineTo(-length, -length / 3);
    head.closePath();
    AffineTransform place = AffineTransform.getTranslateInstance(span.getX2(), span.getY2());
    place.rotate(angle);
    g.fill(place.createTransformedShape(head));
    g.setStroke(style.line(0.09));
    g.draw(
        new Line2D.Double(
            span.getX1(),
            span.getY1(),
            span.getX2() - length / 2 * Math.cos(angle),
            span.getY2() - length / 2 * Math.sin(angle)));
  }

  /** Keeps the text inside the plot; one along its top moves down past those before it. */
  private void label(Annotation note, TextRenderer text, double left, double middle) {
    boolean backed = note.kind() != Kind.RANGE;
    boolean yields = note.kind() == Kind.RANGE || Double.isNaN(note.y());
    if (text.text().isBlank()) {
      return;
    }
    double height = style.em(LINE_HEIGHT);
    Rectangle2D.Double box =
        new Rectangle2D.Double(
            Math.max(area.getX(), Math.min(left, area.getMaxX() - text.width())),
            Math.max(area.getY(), Math.min(middle - height / 2, area.getMaxY() - height)),
            text.width(),
            height);
    while (yields && labels.stream().anyMatch(box::intersects)) {
      box.y += height;
    }
    if (!yields || box.getMaxY() <= area.getMaxY()) {
      labels.add(
          new Rectangle2D.Double(
              box.x - height / 3, box.y + 0.01, box.width + height / 1.5, height - 0.02));
      // Words over dark data need a ground of their own; those of a range have room above it.
      if (backed) {
        g.setPaint(Palette.translucent(style.theme().background(), 0.75));
        g.fill(new Rectangle2D.Double(box.x - height / 10, box.y, box.width + height / 5, height));
      }
      g.setPaint(style.theme().ink());
      text.draw(g, box.getX(), box.getCenterY());
    }
  }

  /** From the first point to the second, on the page. */
  private Line2D span(Annotation note) {
    return new Line2D.Double(
        or(axes.placeAcross(note.x()), area.getX()),
        or(axes.placeUp(note.y()), area.getMaxY()),
        Double.isNaN(note.toX()) ? area.getMaxX() : or(axes.placeAcross(note.toX()), area.getX()),
        Double.isNaN(note.toY()) ? area.getY() : or(axes.placeUp(note.toY()), area.getMaxY()));
  }

  private static double or(double place, double edge) {
    return Double.isNaN(place) ? edge : place;
  }

  static Rectangle2D grown(Rectangle2D box, double by) {
    return new Rectangle2D.Double(
        box.getX() - by, box.getY() - by, box.getWidth() + 2 * by, box.getHeight() + 2 * by);
  }
}

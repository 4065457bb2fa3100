package org.ripplescope.ui.figure;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Clock;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.render.style.Annotations;
import org.ripplescope.report.Annotation;
import org.ripplescope.report.Annotation.Kind;
import org.ripplescope.report.Axis;

/** Turns a click or a drag on a figure into the place of an annotation. */
final class AnnotationPlacer {
  /** A shorter drag, on the page, is a click. */
  private static final double LEAST_DRAG = 3;

  /** While it is set, the pointer on the figure does nothing but tell it of a line on the page. */
  final ObjectProperty<@Nullable BiConsumer<Coordinates, Line2D>> waiting =
      new SimpleObjectProperty<>();

  private @Nullable Node view;
  private Point2D pressed = new Point2D.Double();

  void install(Node figureView) {
    view = figureView;
    figureView.addEventFilter(MouseEvent.ANY, this::point);
  }

  /** Those of the figure as it was last drawn. */
  Optional<Coordinates> axes() {
    return canvas().flatMap(FigureCanvas::axes);
  }

  /** Where a new annotation stands until it is placed. */
  static Line2D middle(Coordinates axes, Kind kind) {
    Rectangle2D area = axes.area();
    double reach = kind == Kind.RANGE || kind == Kind.ARROW ? 0.1 : 0;
    return new Line2D.Double(
        area.getCenterX() + reach * area.getWidth(),
        area.getCenterY() - reach * area.getHeight(),
        area.getCenterX() - reach * area.getWidth(),
        area.getCenterY() + reach * area.getHeight());
  }

  /**
   * The annotation along a line on the page. A click moves an arrow's tip, or a range's middle,
   * there.
   */
  static Annotation along(Annotation note, Line2D line, Coordinates axes, Annotations setting) {
    Line2D span = line;
    if (line.getP1().distance(line.getP2()) < LEAST_DRAG) {
      Line2D usual = middle(axes, note.kind());
      double share = note.kind() == Kind.RANGE ? 0.5 : 0;
      double across = usual.getX1() - usual.getX2();
      double down = usual.getY1() - usual.getY2();
      span =
          new Line2D.Double(
              line.getX2() + (1 - share) * across,
              line.getY2() + (1 - share) * down,
              line.getX2() - share * across,
              line.getY2() - share * down);
    }
    Rectangle2D area = axes.area();
    DoubleUnaryOperator x =
        place ->
            Double.isNaN(note.x())
                ? Double.NaN
                : rounded(
                    axes::valueAcross, Math.clamp(place, area.getX(), area.getMaxX()), setting.x());
    DoubleUnaryOperator y =
        place ->
            Double.isNaN(note.y())
                ? Double.NaN
                : rounded(
                    axes::valueUp, Math.clamp(place, area.getY(), area.getMaxY()), setting.y());
    Point2D from =
        note.kind() == Kind.RANGE || note.kind() == Kind.ARROW ? span.getP1() : span.getP2();
    double[] ends = {
      x.applyAsDouble(from.getX()),
      y.applyAsDouble(from.getY()),
      x.applyAsDouble(span.getX2()),
      y.applyAsDouble(span.getY2())
    };
    return note.kind() == Kind.RANGE
        ? new Annotation(
            note.kind(),
            note.label(),
            Math.min(ends[0], ends[2]),
            Math.min(ends[1], ends[3]),
            Math.max(ends[0], ends[2]),
            Math.max(ends[1], ends[3]))
        : new Annotation(note.kind(), note.label(), ends[0], ends[1], ends[2], ends[3]);
  }

  /** To no more digits than the pointer can tell. */
  private static double rounded(DoubleUnaryOperator value, double place, Axis axis) {
    double exact = value.applyAsDouble(place);
    double step = Math.abs(value.applyAsDouble(place + 2) - exact);
    if (axis.clock() != null) {
      ChronoUnit unit =
          step > Clock.DAY / 2
              ? ChronoUnit.DAYS
              : step > 30 ? ChronoUnit.MINUTES : ChronoUnit.SECONDS;
      return (double) axis.clock().local(exact).truncatedTo(unit).toEpochSecond();
    }
    return BigDecimal.valueOf(exact)
        .setScale(-(int) Math.floor(Math.log10(step)), RoundingMode.HALF_UP)
        .doubleValue();
  }

  private Optional<FigureCanvas> canvas() {
    return Optional.ofNullable(view).map(node -> (FigureCanvas) node.lookup(".easel"));
  }

  private void point(MouseEvent pointer) {
    BiConsumer<Coordinates, Line2D> use = waiting.get();
    FigureCanvas canvas = use == null ? null : canvas().orElse(null);
    if (use == null || canvas == null || !canvas.equals(pointer.getTarget())) {
      return;
    }
    pointer.consume();
    canvas.setCursor(Cursor.CROSSHAIR);
    javafx.geometry.Point2D local = canvas.sceneToLocal(pointer.getSceneX(), pointer.getSceneY());
    Point2D at = canvas.frame().toPage(local.getX(), local.getY());
    if (pointer.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
      pressed = at;
    } else if (pointer.getEventType().equals(MouseEvent.MOUSE_CLICKED)) {
      waiting.set(null);
      canvas.setCursor(null);
      canvas.axesAt(pressed).ifPresent(axes -> use.accept(axes, new Line2D.Double(pressed, at)));
    }
  }
}

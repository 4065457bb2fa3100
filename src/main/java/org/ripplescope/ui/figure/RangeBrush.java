package org.ripplescope.ui.figure;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.page.Coordinates;

/** Lets a drag across a chart choose a range of x, and shades it. A click clears it. */
public final class RangeBrush {
  /** Values on the x-axis, the lesser first. */
  public record Range(double from, double to) {}

  /** A shorter drag, in pixels, is a click. */
  private static final double LEAST_DRAG = 3;

  private final FigureCanvas easel;
  private final ObjectProperty<@Nullable Range> range = new SimpleObjectProperty<>();
  private final Rectangle shade = new Rectangle(0, 0, Color.web("#0969da", 0.18));
  private double pressedX;
  private double pressedY;

  RangeBrush(FigureCanvas easel) {
    this.easel = easel;
    shade.setId("brush");
    shade.setManaged(false);
    shade.setMouseTransparent(true);
    easel.getChildren().add(shade);
    easel.addEventHandler(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          pressedX = press.getX();
          pressedY = press.getY();
        });
    easel.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag -> show(dragged(drag)));
    easel.addEventHandler(MouseEvent.MOUSE_RELEASED, release -> range.set(dragged(release)));
    range.subscribe(this::refresh);
  }

  /** Null while none is chosen. It changes when a drag ends, and a page may set it. */
  public ObjectProperty<@Nullable Range> range() {
    return range;
  }

  /** Follows a new drawing. */
  void refresh() {
    show(range.get());
  }

  private @Nullable Range dragged(MouseEvent pointer) {
    Coordinates axes = axes();
    if (axes == null || Math.abs(pointer.getX() - pressedX) < LEAST_DRAG) {
      return null;
    }
    double from = value(axes, Math.min(pressedX, pointer.getX()));
    double to = value(axes, Math.max(pressedX, pointer.getX()));
    return from < to ? new Range(from, to) : null;
  }

  private double value(Coordinates axes, double x) {
    return axes.valueAcross(inside(axes, easel.frame().toPage(x, 0).getX()));
  }

  private static double inside(Coordinates axes, double x) {
    return Math.clamp(x, axes.area().getX(), axes.area().getMaxX());
  }

  private @Nullable Coordinates axes() {
    Point2D at = easel.frame().toPage(pressedX, pressedY);
    return easel.drawing().coordinates(at.getX(), at.getY()).orElse(null);
  }

  private void show(@Nullable Range shown) {
    Coordinates axes = axes();
    shade.setVisible(shown != null && axes != null);
    if (shown != null && axes != null) {
      double left = inside(axes, axes.placeAcross(shown.from()));
      double right = inside(axes, axes.placeAcross(shown.to()));
      Rectangle2D box =
          easel
              .frame()
              .toEasel(
                  new Rectangle2D.Double(
                      left, axes.area().getY(), right - left, axes.area().getHeight()));
      shade.setX(box.getX());
      shade.setY(box.getY());
      shade.setWidth(box.getWidth());
      shade.setHeight(box.getHeight());
    }
  }
}

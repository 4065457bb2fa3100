package org.ripplescope.ui.figure;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.ripplescope.render.page.Coordinates;
import org.ripplescope.ui.kit.Controls;

/** Upright lines on a chart that the pointer or the arrow keys move along its x-axis. */
public final class BoundaryHandles {
  private static final double WIDTH = 11;
  private static final double KEY_PIXELS = 4;

  /** A line at a value of x, which stays between two others. */
  public record Boundary(
      String name, double value, double least, double most, DoubleConsumer moved) {}

  private final FigureCanvas easel;
  private final List<Handle> handles = new ArrayList<>();

  BoundaryHandles(FigureCanvas easel) {
    this.easel = easel;
  }

  /** As many lines as before keep their focus. */
  public void show(List<Boundary> boundaries) {
    while (handles.size() > boundaries.size()) {
      easel.getChildren().remove(handles.removeLast());
    }
    for (int b = 0; b < boundaries.size(); b++) {
      if (b == handles.size()) {
        handles.add(new Handle(boundaries.get(b)));
        easel.getChildren().add(Controls.named("boundary-" + (b + 1), handles.getLast()));
      }
      handles.get(b).stand(boundaries.get(b));
    }
  }

  /** Follows a new drawing. */
  void refresh() {
    handles.forEach(Handle::place);
  }

  private Optional<Coordinates> axes() {
    Point2D middle = easel.frame().toPage(easel.getWidth() / 2, easel.getHeight() / 2);
    return easel.drawing().coordinates(middle.getX(), middle.getY());
  }

  private final class Handle extends Region {
    private Boundary boundary;
    private double value;
    private boolean held;

    Handle(Boundary first) {
      boundary = first;
      getStyleClass().add("boundary");
      setManaged(false);
      setFocusTraversable(true);
      setCursor(Cursor.H_RESIZE);
      setAccessibleRole(AccessibleRole.SLIDER);
      addEventHandler(MouseEvent.ANY, this::point);
      setOnKeyPressed(
          key -> {
            if (sideways(key)) {
              moveTo(
                  getLayoutX()
                      + WIDTH / 2
                      + (key.getCode() == KeyCode.LEFT ? -KEY_PIXELS : KEY_PIXELS));
              key.consume();
            }
          });
      setOnKeyReleased(
          key -> {
            if (sideways(key)) {
              drop();
            }
          });
    }

    void stand(Boundary other) {
      boundary = other;
      value = other.value();
      setAccessibleText(other.name());
      place();
    }

    private static boolean sideways(KeyEvent key) {
      return key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT;
    }

    private void point(MouseEvent pointer) {
      if (pointer.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
        held = true;
        requestFocus();
      }
      if (held) {
        // The chart would take the same drag for a choice of range.
        pointer.consume();
        if (pointer.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
          moveTo(getLayoutX() + pointer.getX());
        } else if (pointer.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
          held = false;
          drop();
        }
      }
    }

    private void moveTo(double x) {
      axes()
          .ifPresent(
              axes -> {
                Rectangle2D area = axes.area();
                double across =
                    Math.clamp(easel.frame().toPage(x, 0).getX(), area.getX(), area.getMaxX());
                value = Math.clamp(axes.valueAcross(across), boundary.least(), boundary.most());
                place();
              });
    }

    private void drop() {
      if (value != boundary.value()) {
        boundary.moved().accept(value);
      }
    }

    void place() {
      setVisible(
          axes()
              .map(
                  axes -> {
                    Rectangle2D area = axes.area();
                    double across = axes.placeAcross(value);
                    Rectangle2D line =
                        easel
                            .frame()
                            .toEasel(
                                new Rectangle2D.Double(across, area.getY(), 0, area.getHeight()));
                    resizeRelocate(line.getX() - WIDTH / 2, line.getY(), WIDTH, line.getHeight());
                    return across >= area.getX() - 1 && across <= area.getMaxX() + 1;
                  })
              .orElse(false));
    }
  }
}

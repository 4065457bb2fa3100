package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableBooleanValue;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.network.NetworkDrawing;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.Viewpoint;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;

/**
 * A network to be worked on by mouse or keyboard. It changes nothing itself, but tells what the
 * user did, and is then given the new network. It pans and zooms as any other does.
 */
public final class NetworkBoard extends StackPane {
  private static final double KEY_STEP = 24;

  /** How near a click must come to a line, in pixels. */
  private static final double REACH = 9;

  /**
   * What lies under the pointer.
   *
   * @param node negative where there is none
   * @param place in the network's own coordinates, as {@code reach} is
   */
  public record Hit(int node, Point2D place, double reach, boolean shifted) {}

  /** Hears what the user does. */
  public interface Listener {
    void clicked(Hit hit);

    void moved(int node, Point2D to);

    /** Whether dragging from a node draws a line to another, and does not move it. */
    default boolean linking() {
      return false;
    }

    default void linked(int from, Hit to) {}

    default void deleted(Hit hit) {}
  }

  private final ObservableBooleanValue dark;
  private final Listener listener;
  private final LatestTaskRunner preparing = new LatestTaskRunner();
  private final Line band = Controls.styled(new Line(), "board-band");
  private final Circle cursor = Controls.styled(new Circle(REACH), "board-cursor");
  private @Nullable NetworkCanvas canvas;
  private @Nullable Figure figure;
  private int selected = -1;
  private int held = -1;

  public NetworkBoard(ObservableBooleanValue dark, Listener listener) {
    this.dark = dark;
    this.listener = listener;
    getStyleClass().add("network-board");
    setMinSize(0, 0);
    setPrefSize(0, 0);
    for (Node mark : List.of(band, cursor)) {
      mark.setManaged(false);
      mark.setMouseTransparent(true);
      mark.setVisible(false);
      getChildren().add(mark);
    }
    focusWithinProperty().subscribe(_ -> cursor.setVisible(false));
    addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
    addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
    addEventFilter(KeyEvent.KEY_PRESSED, this::type);
  }

  /** Stops it from panning and zooming, so that the network cannot get out of sight. */
  public NetworkBoard framed() {
    addEventFilter(MouseEvent.MOUSE_DRAGGED, Event::consume);
    addEventFilter(GestureEvent.ANY, Event::consume);
    return this;
  }

  /** Undoes any panning and zooming, as far as that leaves every node in sight. */
  public void fit() {
    if (canvas != null) {
      Viewpoint start = canvas.network().start();
      Rectangle2D window = start.window().getBounds2D();
      IntStream.range(0, start.x().length)
          .forEach(node -> window.add(start.x()[node], start.y()[node]));
      canvas.move(canvas.view().looking(window));
    }
  }

  /** Cheap to call often. The zoom stays for as long as the network's own view does. */
  public void setFigure(Figure network) {
    preparing.submit(
        _ -> new NetworkScene((Network) network.plot()), scene -> present(network, scene));
  }

  /** Stresses a node and its edges; none for a negative row. */
  public void select(int node) {
    boolean changed = node != selected;
    selected = node;
    if (changed && canvas != null && figure != null) {
      present(figure, canvas.network());
    }
  }

  /** Where a node is on the screen, once it has been drawn. */
  public Optional<javafx.geometry.Point2D> onScreen(int node) {
    return drawing()
        .filter(now -> Arrays.stream(now.nodes()).anyMatch(drawn -> drawn == node))
        .map(now -> localToScreen(now.place(node).getX(), now.place(node).getY()));
  }

  private void present(Figure next, NetworkScene scene) {
    figure = next;
    Viewpoint view =
        scene.start().selecting(selected < scene.network().nodes().count() ? selected : -1);
    if (canvas == null) {
      canvas = new NetworkCanvas(dark, next, scene, _ -> {}, () -> {});
      canvas.setAccessibleHelp(say("sandbox.keys"));
      getChildren().addFirst(canvas);
    } else if (canvas.network().network().view().equals(scene.network().view())) {
      view = view.looking(canvas.view().window());
    }
    canvas.setAccessibleText(next.caption().format());
    canvas.show(next, false, scene, view);
  }

  /** What is on the screen. */
  public Optional<NetworkDrawing> drawing() {
    return Optional.ofNullable(canvas).flatMap(NetworkCanvas::lastDrawing);
  }

  private Optional<Hit> hit(double x, double y, boolean shifted) {
    return drawing()
        .map(
            now ->
                new Hit(
                    now.nodeAt(x, y),
                    now.projection().unproject(x, y),
                    REACH / now.projection().scale(),
                    shifted));
  }

  private void press(MouseEvent press) {
    cursor.setVisible(false);
    held =
        press.getButton() == MouseButton.PRIMARY
            ? hit(press.getX(), press.getY(), false).map(Hit::node).orElse(-1)
            : -1;
    band.setStartX(press.getX());
    band.setStartY(press.getY());
  }

  private void drag(MouseEvent drag) {
    if (held < 0) {
      return;
    }
    drag.consume();
    if (listener.linking()) {
      band.setEndX(drag.getX());
      band.setEndY(drag.getY());
      band.setVisible(true);
    } else if (!drag.isStillSincePress()) {
      move(held, drag.getX(), drag.getY());
    }
  }

  private void move(int node, double x, double y) {
    drawing()
        .ifPresent(
            now ->
                listener.moved(
                    node,
                    now.projection()
                        .unproject(
                            Math.clamp(x, now.area().getMinX(), now.area().getMaxX()),
                            Math.clamp(y, now.area().getMinY(), now.area().getMaxY()))));
  }

  private void release(MouseEvent release) {
    band.setVisible(false);
    Optional<Hit> hit = hit(release.getX(), release.getY(), release.isShiftDown());
    if (release.isStillSincePress() && release.getButton() == MouseButton.PRIMARY) {
      click(release.getX(), release.getY(), release.isShiftDown());
    } else if (held >= 0 && listener.linking()) {
      hit.ifPresent(to -> listener.linked(held, to));
    }
  }

  /** The legend is no part of the plane. */
  private void click(double x, double y, boolean shifted) {
    if (drawing().filter(now -> now.area().contains(x, y)).isPresent()) {
      hit(x, y, shifted).ifPresent(listener::clicked);
    }
  }

  private void type(KeyEvent key) {
    if (key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    if (cursor.getCenterX() == 0 && cursor.getCenterY() == 0) {
      place(getWidth() / 2, getHeight() / 2);
    }
    double x = cursor.getCenterX();
    double y = cursor.getCenterY();
    int node = hit(x, y, false).map(Hit::node).orElse(-1);
    int carried = key.isShiftDown() ? node : -1;
    switch (key.getCode()) {
      case LEFT -> step(carried, x - KEY_STEP, y);
      case RIGHT -> step(carried, x + KEY_STEP, y);
      case UP -> step(carried, x, y - KEY_STEP);
      case DOWN -> step(carried, x, y + KEY_STEP);
      case N -> drawing().ifPresent(now -> jump(now, node, key.isShiftDown() ? -1 : 1));
      case ENTER, SPACE -> click(x, y, key.isShiftDown());
      case DELETE, BACK_SPACE -> hit(x, y, false).ifPresent(listener::deleted);
      default -> {
        return;
      }
    }
    cursor.setVisible(true);
    key.consume();
  }

  private void step(int carried, double x, double y) {
    place(x, y);
    if (carried >= 0) {
      move(carried, x, y);
    }
  }

  /** To the next node in sight, by row. */
  private void jump(NetworkDrawing now, int from, int by) {
    int[] rows = Arrays.stream(now.nodes()).sorted().toArray();
    if (rows.length > 0) {
      int at = Arrays.binarySearch(rows, from);
      Point2D to = now.place(rows[at < 0 ? 0 : Math.floorMod(at + by, rows.length)]);
      place(to.getX(), to.getY());
    }
  }

  private void place(double x, double y) {
    cursor.setCenterX(Math.clamp(x, 0, getWidth()));
    cursor.setCenterY(Math.clamp(y, 0, getHeight()));
  }
}

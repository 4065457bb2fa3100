package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.graphstream.ui.graphicGraph.GraphicGraph;
import org.ripplescope.render.network.NetworkDrawing;
import org.ripplescope.render.network.NetworkPainter;
import org.ripplescope.render.network.NetworkPainter.Detail;
import org.ripplescope.render.network.NetworkScene;
import org.ripplescope.render.network.NetworkStyle;
import org.ripplescope.render.network.Projection;
import org.ripplescope.render.network.Viewpoint;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;

/** A network that the mouse and the keyboard pan, zoom and rearrange. */
final class NetworkCanvas extends StackPane {
  static final double ZOOM_STEP = 1.5;

  private static final double KEY_STEP = 60;
  private static final double MOST_ZOOM = 10_000;
  private static final double LEAST_ZOOM = 0.1;

  private final FigureCanvas easel;
  private final GraphStreamLayer graphStream = new GraphStreamLayer();
  private final PauseTransition rest = new PauseTransition(Duration.millis(150));
  private final IntConsumer onClicked;
  private final Runnable onMoved;
  private Figure figure;
  private boolean onPaper;
  private NetworkScene scene;
  private Viewpoint view;
  private Point2D pointer = new Point2D.Double();
  private int held = -1;

  /** {@code onClicked} gets the row of the node, or -1 for the background. */
  NetworkCanvas(
      ObservableBooleanValue dark,
      Figure figure,
      NetworkScene scene,
      IntConsumer onClicked,
      Runnable onMoved) {
    this.figure = figure;
    this.onMoved = onMoved;
    this.scene = scene;
    this.onClicked = onClicked;
    view = scene.start();
    easel = new FigureCanvas(dark, graphStream);
    getChildren().add(easel);
    getStyleClass().add("network-canvas");
    setMinSize(0, 0);
    setAccessibleHelp(say("keys.network.help"));
    rest.setOnFinished(_ -> paint(Detail.FULL));
    easel.setOnMousePressed(this::press);
    easel.setOnMouseDragged(this::drag);
    easel.setOnMouseClicked(this::click);
    easel.setOnScroll(
        scroll -> {
          zoom(
              Math.exp(scroll.getDeltaY() / 200),
              easel.frame().toPage(scroll.getX(), scroll.getY()));
          scroll.consume();
        });
    easel.setOnZoom(
        pinch -> zoom(pinch.getZoomFactor(), easel.frame().toPage(pinch.getX(), pinch.getY())));
    addEventHandler(KeyEvent.KEY_PRESSED, this::type);
    FigureCursor.install(
        this,
        easel,
        spot ->
            drawing()
                .ifPresent(
                    now ->
                        onClicked.accept(
                            now.nodeAt(spot.bounds().getCenterX(), spot.bounds().getCenterY()))));
  }

  NetworkScene network() {
    return scene;
  }

  Viewpoint view() {
    return view;
  }

  void show(Figure styled, boolean asSheet, NetworkScene newScene, Viewpoint newView) {
    figure = styled;
    onPaper = asSheet;
    scene = newScene;
    view = newView;
    rest.stop();
    paint(Detail.FULL);
  }

  /** Changes the viewpoint as part of a movement: quickly now, and in full once it stops. */
  void move(Viewpoint newView) {
    view = newView;
    paint(Detail.DRAFT);
    onMoved.run();
    if (NetworkPainter.drafts(scene.network())) {
      rest.playFromStart();
    }
  }

  void fit() {
    move(view.looking(scene.fit(view)));
  }

  void zoom(double factor) {
    projection().ifPresent(now -> zoom(factor, new Point2D.Double(now.centreX(), now.centreY())));
  }

  /** Brings a node to the middle, near enough to tell it from those around it. */
  void approach(int node) {
    if (Double.isFinite(view.x()[node] + view.y()[node])) {
      double wanted = Math.sqrt(scene.network().nodes().count() / 300.0);
      Viewpoint centred = view.centredOn(view.x()[node], view.y()[node]);
      Point2D place = new Point2D.Double(view.x()[node], view.y()[node]);
      move(centred.zoomed(Math.max(1, wanted / magnification()), place));
    }
  }

  private double magnification() {
    return scene.start().window().getWidth() / view.window().getWidth();
  }

  private void zoom(double factor, Point2D fixed) {
    double allowed = Math.clamp(magnification() * factor, LEAST_ZOOM, MOST_ZOOM) / magnification();
    projection()
        .ifPresent(now -> move(view.zoomed(allowed, now.unproject(fixed.getX(), fixed.getY()))));
  }

  private void pan(double right, double down) {
    projection()
        .map(now -> now.unproject(now.centreX() - right, now.centreY() - down))
        .ifPresent(centre -> move(view.centredOn(centre.getX(), centre.getY())));
  }

  /** For the newest viewpoint, which the screen may not show yet. */
  private Optional<Projection> projection() {
    return drawing().map(drawing -> drawing.projection().through(view.window()));
  }

  /** What is on screen, unless it is still an earlier network. */
  private Optional<NetworkDrawing> drawing() {
    return easel.drawing() instanceof NetworkDrawing drawing && drawing.shows(scene)
        ? Optional.of(drawing)
        : Optional.empty();
  }

  /** What is on screen, even if a newer network is being drawn. */
  Optional<NetworkDrawing> lastDrawing() {
    return easel.drawing() instanceof NetworkDrawing last ? Optional.of(last) : Optional.empty();
  }

  private void press(MouseEvent press) {
    requestFocus();
    // The tabs around would take the focus back.
    press.consume();
    pointer = easel.frame().toPage(press.getX(), press.getY());
    held =
        drawing()
            .filter(_ -> press.getButton() == MouseButton.PRIMARY)
            .map(drawing -> drawing.nodeAt(pointer.getX(), pointer.getY()))
            .orElse(-1);
  }

  private void drag(MouseEvent drag) {
    if (drag.isStillSincePress()) {
      return;
    }
    easel.setCursor(Cursor.CLOSED_HAND);
    Point2D to = easel.frame().toPage(drag.getX(), drag.getY());
    if (held >= 0 && held < view.x().length) {
      projection().ifPresent(now -> move(view.moving(held, now.unproject(to.getX(), to.getY()))));
    } else {
      pan(to.getX() - pointer.getX(), to.getY() - pointer.getY());
    }
    pointer = to;
  }

  private void click(MouseEvent click) {
    easel.setCursor(null);
    if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
      onClicked.accept(held < view.x().length ? held : -1);
    }
  }

  private void type(KeyEvent key) {
    if (key.isShortcutDown()
        || key.isAltDown()
        || (key.isShiftDown() && key.getCode().isArrowKey())) {
      return;
    }
    switch (key.getCode()) {
      case LEFT -> pan(KEY_STEP, 0);
      case RIGHT -> pan(-KEY_STEP, 0);
      case UP -> pan(0, KEY_STEP);
      case DOWN -> pan(0, -KEY_STEP);
      case PLUS, EQUALS, ADD -> zoom(ZOOM_STEP);
      case MINUS, SUBTRACT -> zoom(1 / ZOOM_STEP);
      case DIGIT0, NUMPAD0, HOME -> fit();
      case ESCAPE -> onClicked.accept(-1);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void paint(Detail detail) {
    NetworkScene painted = scene;
    Viewpoint from = view;
    Figure styled = NetworkStyle.at(figure, from.moment());
    boolean small =
        GraphStreamLayer.suits(painted.network(), StyleSettings.get(styled, StyleSettings.PALETTE));
    easel.setFigure(styled, onPaper);
    easel.showFramed(
        (page, frame) -> {
          page.begin(styled, "");
          NetworkDrawing drawing =
              NetworkPainter.paint(painted, from, page, small ? Detail.OVERLAY : detail);
          GraphicGraph graph =
              small ? GraphStreamLayer.describe(painted.network(), drawing, frame) : null;
          return new FigureCanvas.Painted(
              drawing,
              () -> {
                graphStream.setVisible(small);
                if (graph != null) {
                  graphStream.draw(graph, frame.toEasel(drawing.area()));
                }
              });
        },
        !small);
  }
}

package org.ripplescope.ui.figure;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.ripplescope.render.page.HitMap;
import org.ripplescope.render.page.HitMap.Spot;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;

/**
 * Points at the parts of a figure by keyboard: an arrow goes to the nearest one that way, Enter
 * picks it.
 */
final class FigureCursor {
  /** On the page; less than the reach of the smallest part. */
  private static final double STEP = 4;

  /** A part that lies off to the side counts as this many times farther away. */
  private static final double ASIDE = 2;

  private final FigureCanvas easel;
  private final LatestTaskRunner seeking = new LatestTaskRunner();
  private @Nullable Spot current;

  private FigureCursor(FigureCanvas easel) {
    this.easel = easel;
  }

  /**
   * Lets {@code owner} take the focus and steer a cursor over {@code easel}. It leaves alone the
   * keys that the owner has a use for, such as a network's plain arrows, if that use was registered
   * first.
   */
  static void install(Node owner, FigureCanvas easel, Consumer<Spot> picked) {
    FigureCursor cursor = new FigureCursor(easel);
    owner.setFocusTraversable(true);
    owner.addEventHandler(KeyEvent.KEY_PRESSED, key -> cursor.type(key, picked));
    owner.focusedProperty().subscribe(cursor::leave);
    easel.layoutBoundsProperty().subscribe((_, _) -> cursor.leave());
  }

  private void leave() {
    current = null;
    easel.hideTip();
  }

  private void type(KeyEvent key, Consumer<Spot> picked) {
    if (key.isConsumed() || key.isShortcutDown() || key.isAltDown()) {
      return;
    }
    switch (key.getCode()) {
      case LEFT -> move(-1, 0);
      case RIGHT -> move(1, 0);
      case UP -> move(0, -1);
      case DOWN -> move(0, 1);
      case ENTER, SPACE -> Optional.ofNullable(current).ifPresent(picked);
      default -> {
        return;
      }
    }
    key.consume();
  }

  private void move(int right, int down) {
    HitMap drawing = easel.drawing();
    PagePlacement frame = easel.frame();
    Rectangle2D page = new Rectangle2D.Double();
    page.setFrameFromDiagonal(
        new Point2D.Double(), frame.toPage(easel.getWidth() - frame.left(), easel.getHeight()));
    // The first step comes in from the edge.
    Point2D from =
        current != null
            ? centre(current)
            : new Point2D.Double(page.getCenterX() * (1 - right), page.getCenterY() * (1 - down));
    seeking.submit(
        progress -> nearest(drawing, page, from, right, down, progress),
        found ->
            found.ifPresent(
                spot -> {
                  current = spot;
                  Point2D at = frame.toEasel(centre(spot));
                  easel.showTip(spot, at.getX(), at.getY());
                }));
  }

  /**
   * Probes on growing half ellipses. That serves every kind of figure, and is quick for all: where
   * a probe is costly the parts are many, and the next one is near.
   */
  private static Optional<Spot> nearest(
      HitMap drawing, Rectangle2D page, Point2D from, int right, int down, Progress progress) {
    for (double radius = STEP;
        radius < ASIDE * (page.getWidth() + page.getHeight());
        radius += STEP) {
      progress.checkCancelled();
      for (int turn = 0; turn * STEP < Math.PI * radius; turn++) {
        double angle = (turn % 2 == 0 ? turn : -turn - 1) * STEP / radius / 2;
        double along = radius * Math.cos(angle);
        double across = radius * Math.sin(angle) / ASIDE;
        double x = from.getX() + along * right + across * down;
        double y = from.getY() + along * down + across * right;
        Optional<Spot> found = page.contains(x, y) ? drawing.at(x, y) : Optional.empty();
        if (found
            .map(FigureCursor::centre)
            .filter(to -> (to.getX() - from.getX()) * right + (to.getY() - from.getY()) * down > 1)
            .isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private static Point2D centre(Spot spot) {
    return new Point2D.Double(spot.bounds().getCenterX(), spot.bounds().getCenterY());
  }
}

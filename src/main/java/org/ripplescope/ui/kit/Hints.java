package org.ripplescope.ui.kit;

import java.util.Objects;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** Gives the keyboard what hovering and right-clicking give the mouse. */
public final class Hints {
  public static final KeyCombination EXPLAIN = KeyCombination.valueOf("Shift+F1");
  private static final KeyCombination MENU = KeyCombination.valueOf("Shift+F10");

  private Hints() {}

  /** Listens for the keys anywhere in {@code root}. */
  public static void install(Node root) {
    root.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (EXPLAIN.match(key)) {
            explain(root.getScene());
            key.consume();
          } else if ((MENU.match(key) || key.getCode() == KeyCode.CONTEXT_MENU)
              && key.getTarget() instanceof Node target
              && !System.getProperty("os.name").startsWith("Windows")) {
            // Windows sends this event itself.
            Point2D corner = target.localToScreen(target.getLayoutBounds().getCenterX(), 0);
            target.fireEvent(
                new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    0,
                    0,
                    corner.getX(),
                    corner.getY(),
                    true,
                    null));
            key.consume();
          }
        });
  }

  /**
   * Shows the explanation of the focused control below it, until the focus moves or Escape is
   * pressed.
   */
  public static void explain(Scene scene) {
    Node owner = scene.getFocusOwner();
    Focus.outwards(owner)
        .map(Hints::help)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            help -> {
              Tooltip tip = Controls.tooltip(help);
              tip.setAutoHide(true);
              Subscription moved = scene.focusOwnerProperty().subscribe((_, _) -> tip.hide());
              tip.setOnHidden(_ -> moved.unsubscribe());
              Bounds place = owner.localToScreen(owner.getLayoutBounds());
              tip.show(owner, place.getMinX(), place.getMinY() + Math.min(place.getHeight(), 40));
            });
  }

  private static @Nullable String help(Node node) {
    return node instanceof Control control && control.getTooltip() != null
        ? control.getTooltip().getText()
        : node.getAccessibleHelp();
  }
}

package org.ripplescope.ui.kit;

import java.util.Objects;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/**
 * A ring around whatever has the focus, from the first key that moves it until the next click.
 * Being drawn over the scene, it looks the same on every control, and shows when a shortcut moved
 * the focus, which JavaFX's own does not.
 */
public final class FocusRing {
  private static final double WIDTH = 2;

  /** Shared, so that a dialog opened by keyboard starts with its ring. */
  private static boolean byKeyboard;

  private FocusRing() {}

  /** For a scene whose root is {@code root}, now or later. */
  public static void install(Pane root) {
    Rectangle ring = Controls.styled(new Rectangle(), "focus-ring");
    ring.setManaged(false);
    ring.setMouseTransparent(true);
    ring.setViewOrder(-1);
    root.getChildren().add(ring);
    root.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        _ -> {
          Focus.leaveBe();
          show(false);
        });
    root.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          Focus.leaveBe();
          KeyCode code = key.getCode();
          boolean shortcut =
              key.isShortcutDown()
                  && (code.isDigitKey() || !(key.getTarget() instanceof TextInputControl))
                  && !code.isModifierKey();
          if (code == KeyCode.TAB || code == KeyCode.F6 || shortcut) {
            show(true);
          }
        });
    Runnable place = () -> place(ring);
    root.sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                scene.addPostLayoutPulseListener(place);
              }
            });
  }

  private static void show(boolean shown) {
    byKeyboard = shown;
    Platform.requestNextPulse();
  }

  private static void place(Rectangle ring) {
    Node owner = ring.getScene() == null ? null : ring.getScene().getFocusOwner();
    if (!byKeyboard || owner == null || !owner.isFocused()) {
      ring.setVisible(false);
      return;
    }
    Bounds box = bounds(owner instanceof TabPane tabs ? frontTab(tabs) : owner);
    double left = box.getMinX() - WIDTH;
    double top = box.getMinY() - WIDTH;
    double right = box.getMaxX() + WIDTH;
    double bottom = box.getMaxY() + WIDTH;
    for (Node outer : Focus.outwards(owner).toList()) {
      if (outer instanceof ScrollPane || outer.getParent() == null) {
        Bounds window = bounds(outer);
        left = Math.max(left, window.getMinX());
        top = Math.max(top, window.getMinY());
        right = Math.min(right, window.getMaxX());
        bottom = Math.min(bottom, window.getMaxY());
      }
    }
    ring.setVisible(left < right && top < bottom);
    ring.setX(left);
    ring.setY(top);
    ring.setWidth(right - left);
    ring.setHeight(bottom - top);
  }

  private static Node frontTab(TabPane tabs) {
    return tabs.getChildrenUnmodifiable().stream()
        .filter(child -> child.getStyleClass().contains("tab-header-area"))
        .map(header -> header.lookup(".tab:selected"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(tabs);
  }

  private static Bounds bounds(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }
}

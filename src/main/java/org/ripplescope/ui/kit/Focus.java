package org.ripplescope.ui.kit;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.Toggle;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import org.ripplescope.ui.background.Workers;

/** Moves the keyboard focus. */
public final class Focus {
  /** Two seconds' worth, since a run may keep the workers busy for hours. */
  private static final int MOST_FRAMES = 120;

  private static @Nullable Supplier<Optional<Node>> arriving;
  private static int frames;

  private Focus() {}

  /** The nodes in {@code area} that show and take the focus, in their order. */
  public static Stream<Node> stops(Node area) {
    if (!area.isVisible() || area.isDisabled()) {
      return Stream.empty();
    }
    return Stream.concat(
        area.isFocusTraversable() ? Stream.of(area) : Stream.empty(),
        area instanceof Parent parent
            ? parent.getChildrenUnmodifiable().stream().flatMap(Focus::stops)
            : Stream.empty());
  }

  /** Focuses what {@code area} is mainly about, such as its table, or else its first control. */
  public static void into(Node area) {
    stops(area)
        .min(Comparator.comparingInt(Focus::rank))
        .filter(node -> !node.isFocused())
        .ifPresent(
            node -> {
              node.requestFocus();
              reveal(node);
            });
  }

  /**
   * The same for an area that is still being filled. The focus follows the content as it arrives,
   * until the work is done or the user does something.
   */
  public static void intoNew(Node area) {
    if (area.getScene() != null) {
      intoNew(area.getScene(), () -> Optional.of(area));
    }
  }

  /** The same for an area that may not be there yet. */
  public static void intoNew(Scene scene, Supplier<Optional<Node>> area) {
    arriving = area;
    frames = 0;
    afterLayout(scene, () -> follow(area, scene));
  }

  /** Ends what {@link #intoNew} began. */
  static void leaveBe() {
    arriving = null;
  }

  private static void follow(Supplier<Optional<Node>> area, Scene scene) {
    if (area.equals(arriving)) {
      area.get().ifPresent(Focus::into);
      if (Workers.idle() || ++frames > MOST_FRAMES) {
        leaveBe();
      } else {
        afterLayout(scene, () -> follow(area, scene));
      }
    }
  }

  /** Runs {@code action} once, when the next frame has been laid out. */
  public static void afterLayout(Scene scene, Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            scene.removePostLayoutPulseListener(this);
            action.run();
          }
        });
    Platform.requestNextPulse();
  }

  /** Scrolls the nearest scroll pane just enough to show a node. */
  public static void reveal(Node node) {
    if (outwards(node.getParent()).filter(ScrollPane.class::isInstance).findFirst().orElse(null)
        instanceof ScrollPane pane) {
      Bounds place = pane.getContent().sceneToLocal(node.localToScene(node.getLayoutBounds()));
      double seen = pane.getViewportBounds().getHeight();
      double hidden = pane.getContent().getLayoutBounds().getHeight() - seen;
      if (hidden > 0) {
        pane.setVvalue(
            Math.min(Math.max(pane.getVvalue() * hidden, place.getMaxY() - seen), place.getMinY())
                / hidden);
      }
    }
  }

  /** A node and all that it lies in, from the inside out. */
  public static Stream<Node> outwards(@Nullable Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent);
  }

  private static int rank(Node node) {
    if (node instanceof TabPane || node instanceof ScrollPane) {
      return 3;
    }
    if (node instanceof Toggle toggle && toggle.getToggleGroup() != null) {
      return !toggle.isSelected() ? 4 : node instanceof RadioButton ? 0 : 2;
    }
    boolean view =
        node instanceof TableView
            || node instanceof TreeView
            || node instanceof ListView
            || !(node instanceof Control);
    // In a summary it lies far down, and the focus would scroll the headlines away.
    return view && outwards(node).noneMatch(outer -> outer.getStyleClass().contains("overview"))
        ? 1
        : 2;
  }
}

package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Toggle;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.ripplescope.ui.kit.Focus;

/**
 * Finds what a user with no mouse, a screen reader or a small screen could not use. For the FX
 * thread.
 */
public final class Audit {
  private static final int MOST_TABS = 400;

  private Audit() {}

  /** The faults of the window in front, which must fit into {@code width} by {@code height}. */
  public static List<String> faults(double width, double height) {
    Window front = Window.getWindows().stream().filter(Stage.class::isInstance).toList().getLast();
    Scene scene = front.getScene();
    List<String> faults = new ArrayList<>();
    if (front.getWidth() > width || front.getHeight() > height) {
      faults.add("the window is " + front.getWidth() + " by " + front.getHeight());
    }
    Set<Node> tabbed = tabThrough(scene);
    for (Node node : scene.getRoot().lookupAll("*")) {
      if (Pilot.visible(node) && !within(node, MenuBar.class)) {
        if (reacts(node) && !node.isDisabled() && !reached(node, tabbed)) {
          faults.add("Tab does not reach " + node);
        }
        if (nameless(node)) {
          faults.add("no name for " + node);
        }
        if (clipped(node)) {
          faults.add("no room for " + node);
        }
      }
    }
    return faults;
  }

  /**
   * Presses Tab until the focus is back where it has been, so a trap hides all that lies behind it.
   */
  private static Set<Node> tabThrough(Scene scene) {
    Set<Node> seen = new HashSet<>();
    Node before = scene.getFocusOwner();
    Focus.into(scene.getRoot());
    while (seen.add(scene.getFocusOwner()) && seen.size() < MOST_TABS) {
      scene
          .getFocusOwner()
          .fireEvent(
              new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, false, false, false));
    }
    Optional.ofNullable(before).ifPresent(Node::requestFocus);
    return seen;
  }

  private static boolean reacts(Node node) {
    return node instanceof ButtonBase
        || takesInput(node)
        || node instanceof TabPane
        || node.getOnMouseClicked() != null
        || node.getOnMousePressed() != null;
  }

  private static boolean takesInput(Node node) {
    return node instanceof TextInputControl
        || node instanceof ComboBoxBase
        || node instanceof Slider
        || node instanceof ListView
        || node instanceof TableView
        || node instanceof TreeView;
  }

  /** By Tab itself, or by arrow keys from where Tab leads. */
  private static boolean reached(Node node, Set<Node> tabbed) {
    if (node instanceof Toggle toggle && toggle.getToggleGroup() != null) {
      return toggle.getToggleGroup().getToggles().stream()
          .anyMatch(other -> tabbed.contains((Node) other));
    }
    boolean part =
        !(node instanceof Control)
            || node instanceof Cell
            || within(node, Cell.class)
            || within(node, ComboBoxBase.class)
            || within(node, Spinner.class);
    return tabbed.contains(node)
        || node.getStyleClass().contains("review-offer")
        || (part
            && (within(node, ScrollBar.class)
                || node.getParent() instanceof SplitPane
                || node.getParent() instanceof ScrollPane
                || owner(node).filter(tabbed::contains).isPresent()));
  }

  /** The control or canvas of which a node is a part. */
  private static Optional<Node> owner(Node node) {
    return Focus.outwards(node.getParent())
        .filter(outer -> outer.isFocusTraversable() && !(outer instanceof ScrollPane))
        .findFirst()
        .filter(
            outer ->
                !(outer instanceof TabPane)
                    || Focus.outwards(node)
                        .anyMatch(each -> each.getStyleClass().contains("tab-header-area")));
  }

  private static boolean nameless(Node node) {
    if (node.getAccessibleText() != null
        || within(node, ComboBoxBase.class)
        || within(node, Spinner.class)) {
      return false;
    }
    return node instanceof ButtonBase button
        ? Objects.toString(button.getText(), "").isBlank()
        : takesInput(node)
            && Focus.outwards(node)
                .limit(3)
                .allMatch(
                    each -> each.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null);
  }

  private static boolean clipped(Node node) {
    if (!(node instanceof Control)
        || within(node, VirtualFlow.class)
        || within(node, TableView.class)
        || within(node, ComboBoxBase.class)
        || Focus.outwards(node)
            .anyMatch(each -> each.getStyleClass().contains("tab-header-area"))) {
      return false;
    }
    // Notes and posts show their opening words, and a click gives the rest.
    if (node instanceof ButtonBase button
        && button.isTextTruncated()
        && Stream.of("note", "post-link").noneMatch(button.getStyleClass()::contains)) {
      return true;
    }
    Bounds own = node.localToScene(node.getLayoutBounds());
    boolean scrolls = within(node, ScrollPane.class);
    Scene scene = node.getScene();
    return Stream.concat(
            Stream.of(new BoundingBox(0, 0, scene.getWidth(), scene.getHeight())),
            Focus.outwards(node.getParent())
                .filter(outer -> outer instanceof Control || outer instanceof StackPane)
                .map(outer -> outer.localToScene(outer.getLayoutBounds())))
        .anyMatch(
            room ->
                own.getMinX() < room.getMinX() - 2
                    || own.getMaxX() > room.getMaxX() + 2
                    || (!scrolls
                        && (own.getMinY() < room.getMinY() - 2
                            || own.getMaxY() > room.getMaxY() + 2)));
  }

  private static boolean within(Node node, Class<?> kind) {
    return Focus.outwards(node.getParent()).anyMatch(kind::isInstance);
  }
}

package org.ripplescope.ui.kit;

import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import org.ripplescope.ui.view.Workers;

/**
 * Puts many controls on screen without holding up the FX thread. Styling a control for the first
 * time takes milliseconds, so each turn adds only as many as fit into a frame.
 */
public final class Gradually {
  private static final long TURN_NANOS = 16_000_000;

  private Gradually() {}

  /** Takes the pane's children away, and brings them back once it is in a scene. */
  public static <P extends Pane> P fill(P pane) {
    List<Node> children = List.copyOf(pane.getChildren());
    pane.getChildren().clear();
    add(pane, children, pane.getChildren()::add);
    return pane;
  }

  /** Gives each part to {@code add}, which puts it into {@code parent}, once that is in a scene. */
  public static <T> void add(Parent parent, List<T> parts, Consumer<T> add) {
    Iterator<T> rest = parts.iterator();
    parent
        .sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null && rest.hasNext()) {
                Workers.later(() -> turn(parent, rest, add));
              }
            });
  }

  private static <T> void turn(Parent parent, Iterator<T> rest, Consumer<T> add) {
    long start = System.nanoTime();
    while (rest.hasNext() && parent.getScene() != null) {
      if (System.nanoTime() - start > TURN_NANOS) {
        Workers.later(() -> turn(parent, rest, add));
        return;
      }
      add.accept(rest.next());
      parent.applyCss();
    }
  }
}

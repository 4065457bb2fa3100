package org.ripplescope.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Pane;
import org.ripplescope.ui.background.Workers;

/**
 * Puts many controls on screen without holding up the FX thread. Styling a control for the first
 * time takes milliseconds, so each turn does only as much as fits into a frame. To be used from the
 * FX thread.
 */
public final class FrameScheduler {
  private static final long TURN_NANOS = 16_000_000;

  /** One queue for the whole window, or the turns of several panes would add up. */
  private static final Deque<Runnable> WAITING = new ArrayDeque<>();

  private static boolean due;
  private static boolean timing;
  private static long turnBegan;

  private FrameScheduler() {}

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
    Runnable next =
        () -> {
          if (rest.hasNext() && parent.getScene() != null) {
            add.accept(rest.next());
            parent.applyCss();
          }
        };
    parent
        .sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null && rest.hasNext()) {
                parts.forEach(_ -> later(next));
              }
            });
  }

  /** Whether the thread's present turn has time for another piece, counted from the first call. */
  public static boolean hasTime() {
    if (!timing) {
      timing = true;
      turnBegan = System.nanoTime();
      Platform.runLater(() -> timing = false);
    }
    return System.nanoTime() - turnBegan < TURN_NANOS;
  }

  /** Does a piece of work after those that wait already, in a turn that has time for it. */
  public static void later(Runnable piece) {
    WAITING.add(piece);
    askForTurn();
  }

  private static void askForTurn() {
    if (!due && !WAITING.isEmpty()) {
      due = true;
      Workers.later(FrameScheduler::turn);
    }
  }

  private static void turn() {
    try {
      while (!WAITING.isEmpty() && hasTime()) {
        Runnable piece = WAITING.remove();
        // What a piece asks for comes next, so that a page fills from the top.
        List<Runnable> rest = List.copyOf(WAITING);
        WAITING.clear();
        try {
          piece.run();
        } finally {
          WAITING.addAll(rest);
        }
      }
    } finally {
      due = false;
      askForTurn();
    }
  }
}

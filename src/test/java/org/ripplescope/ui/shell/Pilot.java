package org.ripplescope.ui.shell;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Session;

/** Works the real window from another thread, and knows when it has come to rest. */
public final class Pilot implements AutoCloseable {
  /** Well within a test run's limit, so that a hang fails with its cause. */
  private static volatile long patienceMinutes = 3;

  final Session session;
  final ProjectCommands commands;
  private final Stage stage;

  Pilot(Stage stage, Session session, ProjectCommands commands) {
    this.stage = stage;
    this.session = session;
    this.commands = commands;
  }

  /** Opens a window with a home folder of its own; off screen where there is no display. */
  public static Pilot launch(Path home) {
    if (System.getProperty("os.name").equals("Linux")
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      System.setProperty("glass.platform", "headless");
      System.setProperty("prism.order", "sw");
    }
    try {
      Platform.startup(() -> {});
    } catch (IllegalStateException running) {
      // By an earlier window.
    }
    Platform.setImplicitExit(false);
    Pilot pilot =
        fx(
            () -> {
              Stage stage = new Stage();
              Session session = new Session(home);
              return new Pilot(stage, session, MainWindow.show(stage, session));
            });
    pilot.settle();
    return pilot;
  }

  /** For benchmarks, whose single steps may take long. */
  public static Pilot launchPatiently(Path home) {
    patienceMinutes = 30;
    return launch(home);
  }

  /** Computes something on the FX thread. */
  public static <T> T fx(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    Platform.runLater(task);
    try {
      return task.get(patienceMinutes, TimeUnit.MINUTES);
    } catch (InterruptedException | ExecutionException | TimeoutException e) {
      throw new IllegalStateException(e);
    }
  }

  public Stage stage() {
    return stage;
  }

  /**
   * Does something on the FX thread, and returns the nanoseconds until all that came of it shows.
   */
  public long act(Runnable action) {
    long start = System.nanoTime();
    fx(Executors.callable(action));
    return settle() - start;
  }

  /**
   * Waits for two frames in a row with no work under way, and returns when the first was laid out.
   */
  public long settle() {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(patienceMinutes);
    while (System.nanoTime() < deadline) {
      boolean quiet = quietFrame();
      long first = System.nanoTime();
      if (quiet && quietFrame()) {
        return first;
      }
    }
    throw new IllegalStateException("The window does not come to rest");
  }

  /** The nodes that show in any window and match a selector. For the FX thread. */
  public static List<Node> shown(String selector) {
    return Window.getWindows().stream()
        .flatMap(window -> window.getScene().getRoot().lookupAll(selector).stream())
        .filter(Pilot::visible)
        .sorted(Comparator.comparingDouble(node -> node.localToScene(0, 0).getY()))
        .toList();
  }

  static boolean visible(Node node) {
    return Focus.outwards(node).allMatch(Node::isVisible);
  }

  /** Opens the fold of the contents if a line lies in it; false until the line is there. */
  static boolean unfolded(String selector) {
    List<Node> lines =
        shown(".contents").stream().flatMap(list -> list.lookupAll(selector).stream()).toList();
    if (lines.stream().anyMatch(line -> !line.isVisible())) {
      shown("#more-items").forEach(fold -> ((ToggleButton) fold).setSelected(true));
    }
    return !lines.isEmpty();
  }

  /** Presses the first button that matches. For the FX thread. */
  static void press(String selector) {
    unfolded(selector);
    ((ButtonBase) shown(selector).getFirst()).fire();
  }

  ProjectView view() {
    return commands.view().get().orElseThrow();
  }

  void closeDialogs() {
    List.copyOf(Window.getWindows()).stream()
        .filter(window -> !window.equals(stage))
        .forEach(Window::hide);
  }

  @Override
  public void close() {
    fx(
        Executors.callable(
            () -> {
              session.close();
              closeDialogs();
              stage.close();
            }));
  }

  private boolean quietFrame() {
    CompletableFuture<Boolean> quiet = new CompletableFuture<>();
    Runnable listener = () -> quiet.complete(Workers.idle());
    Platform.runLater(
        () -> {
          stage.getScene().addPostLayoutPulseListener(listener);
          Platform.requestNextPulse();
        });
    boolean result = quiet.orTimeout(patienceMinutes, TimeUnit.MINUTES).join();
    Platform.runLater(() -> stage.getScene().removePostLayoutPulseListener(listener));
    return result;
  }
}

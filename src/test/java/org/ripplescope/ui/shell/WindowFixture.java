package org.ripplescope.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Dataset;
import org.ripplescope.project.Project;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.Datasets;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;

/** A real window with a home folder of its own, and waits that suit a busy machine. */
public abstract class WindowFixture extends ApplicationTest {
  private static final int PATIENCE_SECONDS = 60;

  @TempDir protected Path home;
  protected Stage window;
  protected Session session;
  protected ProjectCommands commands;

  @Override
  public void start(Stage stage) {
    session = new Session(home);
    window = new Stage();
    commands = MainWindow.show(window, session);
  }

  @Override
  public void stop() {
    session.close();
    List.copyOf(Window.getWindows()).forEach(Window::hide);
  }

  /** Waits until a condition, tested on the FX thread, holds. */
  protected void await(Callable<Boolean> condition) {
    try {
      WaitForAsyncUtils.waitFor(
          PATIENCE_SECONDS, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
    } catch (TimeoutException e) {
      throw new AssertionError("Timed out; the notices are " + session.notices(), e);
    }
    WaitForAsyncUtils.waitForFxEvents();
  }

  /** The node for a selector or a text, once it shows. */
  protected Node shown(String query) {
    if (query.startsWith("#item-")) {
      await(() -> Pilot.unfolded(query));
      interact(() -> Pilot.shown(query).forEach(Focus::reveal));
    }
    Supplier<Optional<Node>> found =
        () ->
            lookup(query)
                .match(
                    node ->
                        NodeQueryUtils.isVisible().test(node)
                            && node.getLayoutBounds().getWidth() > 0)
                .tryQuery();
    await(() -> found.get().isPresent());
    return found.get().orElseThrow();
  }

  protected void click(String query) {
    clickOn(shown(query));
  }

  /** Replaces the text of a field. */
  protected void fill(String query, String text) {
    TextInputControl field = (TextInputControl) shown(query);
    interact(() -> field.setText(text));
  }

  /** Opens a new project that holds {@code dataset} under the name "toy". */
  protected Project open(Dataset dataset) {
    Project project = Project.at(home.resolve("项目 one"));
    Datasets.add(project, "toy", dataset, List.of());
    interact(() -> commands.open(project.folder()));
    shown(".question-card");
    return project;
  }
}

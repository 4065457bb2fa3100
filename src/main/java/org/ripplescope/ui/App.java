package org.ripplescope.ui;

import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Failures;
import org.ripplescope.task.InputException;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.shell.MainWindow;
import org.ripplescope.ui.shell.ProjectCommands;

/** Starts the window. */
public final class App extends Application {
  /** Kept, because the logging system forgets the level of a logger that nobody holds. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  /** Shows the window and returns when it has closed. */
  public static void open(@Nullable Path project) {
    if (System.getProperty("os.name").equals("Linux")
        && System.getProperty("glass.platform") == null
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      throw InputException.of("window.no-display");
    }
    // JavaFX warns at every start that it is on the class path, where we mean it to be.
    TOOLKIT_LOG.setLevel(Level.SEVERE);
    // The welcome page needs these, and another core can make them while the toolkit starts.
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              Studies.analyses().forEach(analysis -> analysis.question().format());
              Studies.lessons().forEach(lesson -> lesson.title().format());
            });
    launch(App.class, project == null ? new String[0] : new String[] {project.toString()});
    Workers.finishChanges();
  }

  @Override
  public void start(Stage stage) {
    Session session = new Session(Path.of(System.getProperty("user.home")));
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (_, failure) -> {
              System.getLogger(App.class.getName())
                  .log(System.Logger.Level.ERROR, "The window failed", failure);
              session.tell(Notice.Level.ERROR, Failures.describe(failure));
            });
    ProjectCommands commands = MainWindow.show(stage, session);
    getParameters().getRaw().forEach(project -> commands.open(Path.of(project)));
    StartupTour.startIfAsked(stage.getScene());
  }
}

package org.ripplescope.ui.controller;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.stage.Window;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;

/** What the pages and controllers of an open project are given. */
public record ProjectContext(
    Window window, Session session, Workspace workspace, Navigator navigator) {
  public Manifest manifest() {
    return workspace.manifest().get();
  }

  public Jobs jobs() {
    return session.jobs();
  }

  Project project() {
    return workspace.project();
  }

  /** Makes a short change after those before it. The window shows it before {@code done} runs. */
  <T> void change(Function<Project, T> change, Consumer<T> done, Consumer<Message> failed) {
    Function<Progress, T> work = workspace.changing(_ -> change.apply(project()));
    jobs().inOrder(() -> work.apply(Progress.NONE), done, failed);
  }

  <T> void change(Function<Project, T> change, Consumer<T> done) {
    change(change, done, session::fail);
  }
}

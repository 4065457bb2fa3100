package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.ripplescope.export.Exports;
import org.ripplescope.project.Content;
import org.ripplescope.project.Project;
import org.ripplescope.study.simulation.sandbox.ExerciseWriter;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.ProjectController;
import org.ripplescope.ui.imports.ImportDialog;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.PathField;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.Samples;

/** The commands on a project as a whole, with their dialogs, and the view of the open one. */
public final class ProjectCommands {
  private static final int MOST_PASTED = 1000;

  private final Stage stage;
  private final Session session;
  private final ProjectController projects;
  private final ReadOnlyObjectWrapper<Optional<ProjectView>> view =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private @Nullable File lastImportFolder;

  ProjectCommands(Stage stage, Session session) {
    this.stage = stage;
    this.session = session;
    projects = new ProjectController(session);
    session
        .workspace()
        .subscribe(
            workspace -> {
              view.get().ifPresent(ProjectView::dispose);
              view.set(workspace.map(opened -> new ProjectView(stage, session, opened, this)));
            });
  }

  /** The view of the open project. */
  ReadOnlyObjectProperty<Optional<ProjectView>> view() {
    return view.getReadOnlyProperty();
  }

  /** Acts on the view of the open project, if there is one. */
  void inView(Consumer<ProjectView> action) {
    view.get().ifPresent(action);
  }

  LearnCommands learning() {
    return new LearnCommands(stage, projects, this);
  }

  public void open(Path folder) {
    projects.open(() -> Project.open(folder), () -> {});
  }

  /** Opens a dropped project, or imports dropped files. */
  public void drop(List<Path> files) {
    if (files.size() == 1
        && (files.getFirst().endsWith(Project.MANIFEST)
            || Files.exists(files.getFirst().resolve(Project.MANIFEST)))) {
      open(files.getFirst());
    } else if (files.size() == 1
        && Exports.extension(files.getFirst()).equals(ExerciseWriter.EXTENSION)) {
      learning().openSandbox(page -> page.openExercise(files.getFirst()));
    } else if (!files.isEmpty()) {
      ImportDialog.show(
          stage, projects.importing(files, entry -> inView(open -> open.open(entry))));
    }
  }

  /** Opens the user's copy of a sample where it was left, or else at its first result. */
  void openSample(Samples.Sample sample) {
    projects.openSample(
        sample,
        () ->
            inView(
                open ->
                    open.context().manifest().ofKind(Content.StoredRun.class).stream()
                        .findFirst()
                        .filter(_ -> open.current().get().isEmpty())
                        .ifPresent(open::open)));
  }

  void chooseProject() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(say("window.open-project.title"));
    if (Files.isDirectory(session.projectsFolder())) {
      chooser.setInitialDirectory(session.projectsFolder().toFile());
    }
    File folder = chooser.showDialog(stage);
    if (folder != null) {
      open(folder.toPath());
    }
  }

  void chooseFiles() {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(say("window.import.title"));
    if (lastImportFolder != null && lastImportFolder.isDirectory()) {
      chooser.setInitialDirectory(lastImportFolder);
    }
    List<File> files = chooser.showOpenMultipleDialog(stage);
    if (files != null) {
      lastImportFolder = files.getFirst().getParentFile();
      drop(files.stream().map(File::toPath).toList());
    }
  }

  void chooseFolder() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(say("window.import.title"));
    File folder = chooser.showDialog(stage);
    if (folder != null) {
      drop(List.of(folder.toPath()));
    }
  }

  void newProject() {
    PathField folder =
        new PathField(
            projects.freeFolder(say("window.new-project.name")),
            _ -> new DirectoryChooser().showDialog(stage));
    Node field =
        Controls.field(
            say("window.new-project.folder"), say("window.new-project.folder.help"), folder);
    FormDialog.of(
            stage, "window.new-project", field, dialog -> projects.create(folder.path(), dialog))
        .show();
  }

  /** Takes the files on the clipboard, or those whose full paths are, as if they were dropped. */
  void paste() {
    Clipboard clipboard = Clipboard.getSystemClipboard();
    List<Path> files =
        clipboard.hasFiles()
            ? clipboard.getFiles().stream().map(File::toPath).toList()
            : Objects.toString(clipboard.getString(), "")
                .lines()
                .limit(MOST_PASTED)
                .flatMap(line -> PathField.parse(line).stream())
                .filter(Files::exists)
                .toList();
    if (files.isEmpty()) {
      session.tell(Notice.Level.WARNING, Message.of("keys.paste.none"));
    }
    drop(files);
  }

  /** Closes the window, after asking if that would stop a task. */
  void quit() {
    Runnable quit =
        () -> {
          session.close();
          stage.close();
        };
    if (session.jobs().running().isEmpty()) {
      quit.run();
      return;
    }
    FormDialog.of(
            stage,
            "window.quit",
            Controls.paragraph(say("window.quit.text")),
            dialog -> {
              dialog.close();
              quit.run();
            })
        .show();
  }
}

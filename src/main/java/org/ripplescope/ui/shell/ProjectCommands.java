package org.ripplescope.ui.shell;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.input.Clipboard;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.ImportController;
import org.ripplescope.ui.imports.ImportDialog;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.PathField;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Imports;
import org.ripplescope.workbench.Samples;

/**
 * The controller for what concerns a project as a whole: opening, creating, importing and quitting.
 */
public final class ProjectCommands {
  private static final int MOST_PASTED = 1000;

  private final Stage stage;
  private final Session session;
  private final ReadOnlyObjectWrapper<Optional<ProjectView>> view =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private @Nullable File lastImportFolder;

  private record Opened(Project project, Manifest manifest, Optional<Message> warning) {}

  ProjectCommands(Stage stage, Session session) {
    this.stage = stage;
    this.session = session;
    session
        .workspace()
        .subscribe(
            workspace -> {
              view.get().ifPresent(ProjectView::dispose);
              view.set(workspace.map(this::viewOf));
            });
  }

  /** The view of the open project. */
  ReadOnlyObjectProperty<Optional<ProjectView>> view() {
    return view.getReadOnlyProperty();
  }

  /** Builds the open project's view anew, with the same tabs and tasks. */
  void renewView() {
    view.get()
        .ifPresent(
            old -> {
              ProjectView renewed = viewOf(old.workspace());
              view.set(Optional.of(renewed));
              renewed.takeOver(old);
              old.dispose();
            });
  }

  TeachingCommands teaching() {
    return new TeachingCommands(stage, session, this);
  }

  Path samplesFolder() {
    return session.projectsFolder().resolve("Samples");
  }

  public void open(Path folder) {
    open(() -> Project.open(folder), _ -> {});
  }

  /** Opens a dropped project, or imports dropped files. */
  public void drop(List<Path> files) {
    if (files.size() == 1
        && (files.getFirst().endsWith(Project.MANIFEST)
            || Files.exists(files.getFirst().resolve(Project.MANIFEST)))) {
      open(files.getFirst());
    } else if (!files.isEmpty()) {
      Project project =
          session
              .workspace()
              .get()
              .map(Workspace::project)
              .orElseGet(() -> Project.at(freeFolder(Imports.defaultName(files))));
      ImportDialog.show(
          stage,
          new ImportController(
              session,
              project,
              files,
              entry -> open(() -> project, opened -> opened.pages().open(entry))));
    }
  }

  /** Opens the user's copy of a sample at its first result, so that there is something to see. */
  void openSample(Samples.Sample sample) {
    open(
        () -> sample.copyInto(samplesFolder()),
        opened ->
            opened.workspace().manifest().get().ofKind(Content.StoredRun.class).stream()
                .findFirst()
                .ifPresent(opened.pages()::open));
  }

  void chooseProject() {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(Controls.say("window.open-project.title"));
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
    chooser.setTitle(Controls.say("window.import.title"));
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
    chooser.setTitle(Controls.say("window.import.title"));
    File folder = chooser.showDialog(stage);
    if (folder != null) {
      drop(List.of(folder.toPath()));
    }
  }

  void newProject() {
    PathField folder =
        new PathField(
            freeFolder(Controls.say("window.new-project.name")),
            _ -> new DirectoryChooser().showDialog(stage));
    new FormDialog(
            stage,
            Controls.say("window.new-project.title"),
            Controls.say("window.new-project.confirm"),
            Controls.field(
                Controls.say("window.new-project.folder"),
                Controls.say("window.new-project.folder.help"),
                folder),
            dialog -> {
              Project project = Project.at(folder.path());
              session
                  .jobs()
                  .load(
                      () -> {
                        project.checkWritable();
                        return project.folder();
                      },
                      created -> {
                        dialog.close();
                        open(created);
                      },
                      dialog::refuse);
            })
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
    new FormDialog(
            stage,
            Controls.say("window.quit.title"),
            Controls.say("window.quit.confirm"),
            Controls.paragraph(Controls.say("window.quit.text")),
            dialog -> {
              dialog.close();
              quit.run();
            })
        .show();
  }

  private ProjectView viewOf(Workspace opened) {
    return new ProjectView(stage, session, opened, this::chooseFiles, teaching());
  }

  /** Shows a project, keeping its tabs if it is the open one, and then goes on with its view. */
  void open(Supplier<Project> source, Consumer<ProjectView> then) {
    session
        .jobs()
        .load(
            () -> {
              Project project = source.get();
              return new Opened(project, project.manifest(), project.recovery());
            },
            opened -> {
              session
                  .workspace()
                  .get()
                  .filter(current -> current.project().folder().equals(opened.project().folder()))
                  .ifPresentOrElse(
                      current -> current.show(opened.manifest()),
                      () -> session.open(opened.project(), opened.manifest()));
              opened.warning().ifPresent(warning -> session.tell(Notice.Level.WARNING, warning));
              view.get().ifPresent(then);
            });
  }

  Path freeFolder(String name) {
    Path folder = session.projectsFolder().resolve(name);
    for (int n = 2; Files.exists(folder); n++) {
      folder = session.projectsFolder().resolve(name + "-" + n);
    }
    return folder;
  }
}

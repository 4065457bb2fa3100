package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.PathField;
import org.ripplescope.ui.model.Job;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Exports;
import org.ripplescope.workbench.Figures;

/** Asks where an entry's tables and figures should go, and writes them in the background. */
final class ExportDialogs {
  private final Window window;
  private final Session session;
  private final Project project;
  private final Supplier<Entry> entry;

  ExportDialogs(Window window, Session session, Project project, Supplier<Entry> entry) {
    this.window = window;
    this.session = session;
    this.project = project;
    this.entry = entry;
  }

  void item(Item item) {
    ask(
        Controls.say("window.export.title", item.title()),
        fileName(entry.get().name()) + "-" + item.name(),
        Exports.extensions(item),
        (file, progress) -> Exports.item(item, file, progress));
  }

  void all(Report report) {
    Entry exported = entry.get();
    List<String> whole = DatasetFiles.extensions(exported);
    ask(
        Controls.say("window.export.all.title", entry.get().name()),
        fileName(entry.get().name()),
        whole.isEmpty() ? List.of("") : whole,
        (target, progress) -> {
          if (whole.isEmpty()) {
            Exports.folder(Figures.styled(exported, report).items(), target, progress);
          } else {
            DatasetFiles.write(project, exported, target, progress);
          }
          return target;
        });
  }

  /** The empty extension stands for a folder. */
  private void ask(
      String title, String name, List<String> extensions, BiFunction<Path, Progress, Path> write) {
    Path folder = session.exportFolder().orElse(project.folder().resolve("exports"));
    PathField path =
        new PathField(folder.resolve(withExtension(name, extensions.getFirst())), this::browse);
    HBox formats = new HBox();
    for (String extension : extensions) {
      ToggleButton format =
          new ToggleButton(
              extension.isEmpty()
                  ? Controls.say("window.export.folder")
                  : extension.toUpperCase(Locale.ROOT));
      format.setId("format-" + extension);
      format
          .getStyleClass()
          .add(
              extension.equals(extensions.getFirst())
                  ? Styles.LEFT_PILL
                  : extension.equals(extensions.getLast())
                      ? Styles.RIGHT_PILL
                      : Styles.CENTER_PILL);
      format.setOnAction(
          _ -> {
            path.text()
                .set(withExtension(withoutExtension(path.text().get(), extensions), extension));
            format.setSelected(true);
          });
      path.text()
          .subscribe(
              text ->
                  format.setSelected(
                      text.equalsIgnoreCase(
                          withExtension(withoutExtension(text, extensions), extension))));
      formats.getChildren().add(format);
    }
    VBox form = Controls.styled(new VBox(), "form");
    if (extensions.size() > 1) {
      form.getChildren().add(Controls.field(Controls.say("window.export.format"), "", formats));
    }
    if (extensions.contains("")) {
      form.getChildren()
          .add(Controls.paragraph(Controls.say("window.export.all.text"), Styles.TEXT_MUTED));
    }
    Label exists = Controls.label(Controls.say("window.export.exists"), Styles.WARNING);
    form.getChildren().addAll(Controls.field(Controls.say("window.export.to"), "", path), exists);
    FormDialog dialog =
        new FormDialog(
            window,
            title,
            Controls.say("window.export.confirm"),
            form,
            open -> write(open, path.path(), write));
    path.text()
        .subscribe(
            _ -> {
              exists.setVisible(path.typed().filter(Files::exists).isPresent());
              dialog
                  .confirmText()
                  .set(
                      Controls.say(
                          exists.isVisible() ? "window.export.replace" : "window.export.confirm"));
            });
    dialog.show();
  }

  private void write(FormDialog dialog, Path target, BiFunction<Path, Progress, Path> write) {
    Job job =
        session
            .jobs()
            .start(
                Message.of("window.job.export"),
                progress -> write.apply(target, progress),
                written -> {
                  dialog.close();
                  session.exportedTo(written.resolveSibling(""));
                  session.tell(Notice.Level.SUCCESS, Message.of("window.export.done", written));
                },
                dialog::refuse);
    dialog.setOnHidden(_ -> job.cancel());
  }

  private @Nullable File browse(Optional<Path> current) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(Controls.say("window.export.choose-folder"));
    current
        .map(Path::getParent)
        .filter(Files::isDirectory)
        .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
    File folder = chooser.showDialog(window);
    return folder == null
        ? null
        : new File(folder, current.map(Path::getFileName).map(Path::toString).orElse(""));
  }

  private static String withExtension(String path, String extension) {
    return extension.isEmpty() ? path : path + "." + extension;
  }

  private static String withoutExtension(String path, List<String> extensions) {
    return path.replaceFirst("(?i)\\.(" + String.join("|", extensions) + ")$", "");
  }

  /** An entry's name without what Windows forbids in a file name. */
  private static String fileName(String name) {
    return name.replaceAll("[\\\\/:*?\"<>|.]", "_");
  }
}

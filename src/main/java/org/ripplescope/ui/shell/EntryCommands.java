package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Preparation;

/** The controller for changes to what a project holds. */
final class EntryCommands {
  private final Window window;
  private final Session session;
  private final Workspace workspace;
  private final Project project;
  private final Pages pages;

  EntryCommands(Window window, Session session, Workspace workspace, Pages pages) {
    this.window = window;
    this.session = session;
    this.workspace = workspace;
    this.project = workspace.project();
    this.pages = pages;
  }

  List<MenuItem> menu(Entry entry) {
    return List.of(
        Controls.menuItem(Controls.say("window.menu.rename"), Feather.EDIT_2, () -> rename(entry)),
        Controls.menuItem(
            Controls.say("window.menu.duplicate"), Feather.COPY, () -> duplicate(entry)),
        Controls.menuItem(
            Controls.say("window.menu.delete"), Feather.TRASH_2, () -> delete(entry)));
  }

  void rename(Entry entry) {
    TextField name = new TextField(entry.name());
    name.setId("name");
    new FormDialog(
            window,
            Controls.say("window.rename.title"),
            Controls.say("window.rename.confirm"),
            Controls.field(Controls.say("window.name"), Controls.say("window.name.help"), name),
            dialog -> {
              String typed = name.getText();
              session
                  .jobs()
                  .load(
                      changing(() -> Entries.rename(project, entry, typed)),
                      _ -> dialog.close(),
                      dialog::refuse);
            })
        .show();
  }

  void duplicate(Entry entry) {
    session.jobs().load(changing(() -> Entries.duplicate(project, entry, null)), pages::open);
  }

  /** Asks nothing, since it can be undone. */
  void delete(Entry entry) {
    session
        .jobs()
        .load(
            changing(() -> Entries.delete(project, entry)),
            gone -> done("window.deleted", gone.name()));
  }

  void undo() {
    session.jobs().load(changing(project::undo), change -> done("window.undone", change));
  }

  void redo() {
    session.jobs().load(changing(project::redo), change -> done("window.redone", change));
  }

  void clearHistory() {
    Supplier<Project> clear =
        () -> {
          project.clearHistory();
          return project;
        };
    new FormDialog(
            window,
            Controls.say("window.clear-history.title"),
            Controls.say("window.clear-history.confirm"),
            Controls.paragraph(Controls.say("window.clear-history.text")),
            dialog -> session.jobs().load(changing(clear), _ -> dialog.close(), dialog::refuse))
        .show();
  }

  void prepare(Entry dataset) {
    TextField name =
        new TextField(workspace.manifest().get().freeName(dataset.name() + "-filtered"));
    name.setId("name");
    OptionForm filters = OptionForm.inTwoColumns(Preparation.OPTIONS, workspace::references);
    VBox form =
        Controls.styled(
            new VBox(
                Controls.paragraph(
                    Controls.say("window.prepare.text", dataset.name()), Styles.TEXT_MUTED),
                Controls.field(Controls.say("window.name"), Controls.say("window.name.help"), name),
                filters),
            "form");
    new FormDialog(
            window,
            Controls.say("window.prepare.title"),
            Controls.say("window.prepare.confirm"),
            form,
            dialog -> {
              String typed = name.getText();
              Map<String, String> settings = filters.settings();
              Job job =
                  session
                      .jobs()
                      .start(
                          Message.of("window.job.prepare", typed),
                          workspace.changing(
                              progress ->
                                  Preparation.prepare(project, dataset, typed, settings, progress)),
                          prepared -> {
                            dialog.close();
                            pages.open(prepared);
                          },
                          dialog::refuse);
              dialog.setOnHidden(_ -> job.cancel());
            })
        .showGradually();
  }

  private <T> Supplier<T> changing(Supplier<T> change) {
    return () -> workspace.changing(_ -> change.get()).apply(Progress.NONE);
  }

  private void done(String key, Object subject) {
    session.tell(Notice.Level.SUCCESS, Message.of(key, subject));
  }
}

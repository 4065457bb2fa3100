package org.ripplescope.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.export.Destination;
import org.ripplescope.export.Exports;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.GraphTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.kit.ClipboardText;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.shell.ExportForm.Group;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.html.HtmlReport;

/**
 * Asks how tables, figures and reports should leave a project, and writes them in the background.
 */
final class ExportDialogs {
  private final Window window;
  private final Session session;
  private final Project project;

  /** Empty for a figure that shows no data of the project, such as a lesson's. */
  private final Supplier<Optional<Entry>> entry;

  ExportDialogs(Window window, Session session, Project project, Supplier<Optional<Entry>> entry) {
    this.window = window;
    this.session = session;
    this.project = project;
    this.entry = entry;
  }

  /** The naming that the user has chosen by now. */
  Function<Progress, Pseudonymiser> naming() {
    boolean pseudonyms = session.pseudonyms().get();
    List<Entry> exported = entry.get().stream().toList();
    return progress ->
        Pseudonymiser.of(pseudonyms && !exported.isEmpty(), project, exported, progress);
  }

  void item(Item item) {
    List<Group> groups = new ArrayList<>();
    if (item instanceof Figure) {
      groups.add(new Group(Message.of("export.group.figure"), FigureFiles.EXTENSIONS));
    }
    groups.add(
        new Group(
            Message.of(item instanceof Figure ? "export.group.data" : "export.group.table"),
            TableFiles.EXTENSIONS));
    if (GraphTables.fits(item)) {
      groups.add(new Group(Message.of("export.group.network"), GraphFiles.EXTENSIONS));
    }
    ExportForm form =
        form(
            session,
            project,
            groups,
            entry.get().map(of -> Exports.fileName(of.name()) + "-").orElse("") + item.name(),
            item.name());
    Supplier<Item> styled =
        item instanceof Figure figure ? withResolution(form, figure) : () -> item;
    Supplier<Function<Progress, Item>> named =
        () -> {
          Item chosen = styled.get();
          Function<Progress, Pseudonymiser> naming = naming();
          return progress -> naming.apply(progress).item(chosen);
        };
    String title = item.title().format();
    FormDialog dialog =
        ask(
            window,
            session,
            Controls.say(
                "export.title", title.isEmpty() ? entry.get().map(Entry::name).orElse("") : title),
            form,
            file -> {
              Function<Progress, Item> made = named.get();
              return progress ->
                  new Destination(project, file, false).item(made.apply(progress), progress);
            });
    Button copy =
        Controls.button(
            Controls.say("export.copy"),
            Feather.COPY,
            () -> dialog.attempt(() -> copy(dialog, form, named.get())),
            "copy");
    copy.disableProperty()
        .bind(form.extension().map(each -> each.isEmpty() || GraphFiles.EXTENSIONS.contains(each)));
    form.addAction(Controls.explained(copy, Controls.say("export.copy.help")));
    dialog.show();
  }

  private static Supplier<Item> withResolution(ExportForm form, Figure figure) {
    TextField dpi = new TextField(StyleSettings.get(figure, StyleSettings.DPI).toString());
    dpi.setId("dpi");
    Controls.explained(dpi, StyleSettings.DPI.help().format());
    dpi.setPrefColumnCount(5);
    Label label = Controls.label(Controls.say("export.dpi"));
    label.setLabelFor(dpi);
    HBox row = Controls.row(label, dpi);
    row.disableProperty().bind(form.extension().map(each -> !each.equals("png")));
    form.addSetting(row);
    return () ->
        row.isDisabled()
            ? figure
            : new Styling(List.of()).with(figure, Map.of(StyleSettings.DPI.name(), dpi.getText()));
  }

  private void copy(FormDialog dialog, ExportForm form, Function<Progress, Item> item) {
    String extension = form.extension().getValue();
    start(
        session,
        dialog,
        progress -> ClipboardText.content(item.apply(progress), extension, progress),
        content -> {
          Clipboard.getSystemClipboard().setContent(content);
          session.tell(Notice.Level.SUCCESS, Message.of("export.copied"));
        });
  }

  void all(Report report) {
    Entry exported = entry.get().orElseThrow();
    List<String> whole = DatasetFiles.extensions(exported);
    Group group =
        new Group(
            Message.of("export.group.all"), whole.isEmpty() ? List.of(ExportForm.FOLDER) : whole);
    ExportForm form =
        form(session, project, List.of(group), Exports.fileName(exported.name()), "export");
    ask(
            window,
            session,
            Controls.say("export.title.all", exported.name()),
            form,
            target -> {
              Function<Progress, Pseudonymiser> chosen = naming();
              return progress -> {
                Pseudonymiser naming = chosen.apply(progress);
                if (whole.isEmpty()) {
                  new Destination(project, target, false)
                      .folder(naming.report(Figures.styled(exported, report)).items(), progress);
                } else {
                  DatasetFiles.write(
                      project, exported, naming, new Destination(project, target, false), progress);
                }
                return target;
              };
            })
        .show();
  }

  /** Offers the HTML report on the entry that shows, if one does, or on the whole project. */
  static void report(ProjectView view) {
    Session session = view.session();
    Project project = view.workspace().project();
    Optional<Entry> shown = view.current();
    Group page = new Group(Message.NONE, List.of(HtmlReport.EXTENSION));
    ExportForm form =
        form(
            session,
            project,
            List.of(page),
            Exports.fileName(shown.map(Entry::name).orElse(project.name())) + "-report",
            "report");
    RadioButton whole = new RadioButton(Controls.say("export.report.project"));
    whole.setId("whole-project");
    whole.setSelected(shown.isEmpty());
    shown.ifPresent(
        entry -> {
          RadioButton one = new RadioButton(Controls.say("export.report.entry", entry.name()));
          one.setMnemonicParsing(false);
          new ToggleGroup().getToggles().addAll(one, whole);
          one.setSelected(true);
          form.addSetting(new VBox(8, one, whole));
        });
    ask(
            view.window(),
            session,
            Controls.say("export.title.report"),
            form,
            file -> {
              List<Entry> entries = whole.isSelected() ? List.of() : shown.stream().toList();
              boolean pseudonyms = session.pseudonyms().get();
              return progress ->
                  HtmlReport.write(
                      project,
                      entries,
                      pseudonyms,
                      new Destination(project, file, false),
                      progress);
            })
        .show();
  }

  private static ExportForm form(
      Session session, Project project, List<Group> groups, String name, String anonymous) {
    Path folder = session.exportFolder().orElse(project.folder().resolve("exports"));
    return new ExportForm(groups, folder, name, anonymous, session.pseudonyms());
  }

  /** {@code work} reads the form on the FX thread, and gives what is then done off it. */
  private static FormDialog ask(
      Window window,
      Session session,
      String title,
      ExportForm form,
      Function<Path, Function<Progress, Path>> work) {
    FormDialog dialog =
        new FormDialog(
            window,
            title,
            "",
            form,
            open ->
                start(
                    session,
                    open,
                    work.apply(form.path()),
                    written -> {
                      session.exportedTo(written.resolveSibling(""));
                      session.tell(Notice.Level.SUCCESS, Message.of("export.done", written));
                    }));
    form.exists()
        .subscribe(
            exists ->
                dialog
                    .confirmText()
                    .set(Controls.say(exists ? "export.replace" : "export.confirm")));
    Controls.styled(dialog.getDialogPane(), "exporting");
    return dialog;
  }

  private static <T> void start(
      Session session, FormDialog dialog, Function<Progress, T> work, Consumer<T> done) {
    Job job =
        session
            .jobs()
            .start(
                Message.of("export.job"),
                work,
                result -> {
                  dialog.close();
                  done.accept(result);
                },
                dialog::refuse);
    dialog.setOnHidden(_ -> job.cancel());
  }
}

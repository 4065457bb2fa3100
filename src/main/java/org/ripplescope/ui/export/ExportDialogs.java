package org.ripplescope.ui.export;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.export.Destination;
import org.ripplescope.export.Exports;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.GraphTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.project.Entry;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.export.ExportForm.Group;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.ui.model.Session;

/** Asks how tables, figures and reports should leave a project. */
public final class ExportDialogs {
  private static final Message JOB = Message.of("export.job");

  private final ProjectContext context;
  private final ExportController exports;

  public ExportDialogs(ExportController exports) {
    this.context = exports.context();
    this.exports = exports;
  }

  public void item(Item item) {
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
    Optional<String> entry = exports.entry().get().map(Entry::name);
    String prefix = entry.map(name -> Exports.fileName(name) + "-").orElse("");
    ExportForm form = form(groups, prefix + item.name(), item.name());
    Supplier<Item> styled =
        item instanceof Figure figure ? withResolution(form, figure) : () -> item;
    String title = item.title().format();
    FormDialog dialog =
        ask(
            say("export.title", title.isEmpty() ? entry.orElse("") : title),
            form,
            file -> exports.write(styled.get(), file));
    Runnable copying =
        () ->
            dialog.run(
                context.jobs(),
                JOB,
                exports.copy(styled.get(), form.extension().getValue()),
                Runnable::run);
    Button copy =
        Controls.button(say("export.copy"), Feather.COPY, () -> dialog.attempt(copying), "copy");
    copy.disableProperty()
        .bind(form.extension().map(each -> each.isEmpty() || GraphFiles.EXTENSIONS.contains(each)));
    form.addAction(Controls.explained(copy, say("export.copy.help")));
    dialog.show();
  }

  private static Supplier<Item> withResolution(ExportForm form, Figure figure) {
    TextField dpi = new TextField(StyleSettings.get(figure, StyleSettings.DPI).toString());
    dpi.setId("dpi");
    Controls.explained(dpi, StyleSettings.DPI.help().format());
    dpi.setPrefColumnCount(5);
    Label label = Controls.label(say("export.dpi"));
    label.setLabelFor(dpi);
    HBox row = Controls.row(label, dpi);
    row.disableProperty().bind(form.extension().map(each -> !each.equals("png")));
    form.addSetting(row);
    return () ->
        row.isDisabled()
            ? figure
            : new Styling(List.of()).with(figure, Map.of(StyleSettings.DPI.name(), dpi.getText()));
  }

  public void all(Report report) {
    String name = exports.entry().get().orElseThrow().name();
    List<String> whole = exports.wholeFormats();
    Group group =
        new Group(
            Message.of("export.group.all"), whole.isEmpty() ? List.of(ExportForm.FOLDER) : whole);
    ExportForm form = form(List.of(group), Exports.fileName(name), "export");
    ask(say("export.title.all", name), form, target -> exports.writeAll(report, target)).show();
  }

  /** Offers the HTML report on the entry, if there is one, or on the whole project. */
  public void report() {
    Optional<Entry> shown = exports.entry().get();
    Group page = new Group(Message.NONE, List.of(ExportController.REPORT_EXTENSION));
    String name = shown.map(Entry::name).orElse(context.workspace().project().name());
    ExportForm form = form(List.of(page), Exports.fileName(name) + "-report", "report");
    RadioButton whole = new RadioButton(say("export.report.project"));
    whole.setId("whole-project");
    whole.setSelected(shown.isEmpty());
    shown.ifPresent(
        entry -> {
          RadioButton one = new RadioButton(say("export.report.entry", entry.name()));
          one.setMnemonicParsing(false);
          new ToggleGroup().getToggles().addAll(one, whole);
          one.setSelected(true);
          form.addSetting(new VBox(8, one, whole));
        });
    ask(
            say("export.title.report"),
            form,
            file ->
                exports.writeReport(whole.isSelected() ? List.of() : shown.stream().toList(), file))
        .show();
  }

  private ExportForm form(List<Group> groups, String name, String anonymous) {
    Session session = context.session();
    Path folder =
        session.exportFolder().orElse(context.workspace().project().folder().resolve("exports"));
    return new ExportForm(groups, folder, name, anonymous, session);
  }

  /** {@code work} reads the form on the FX thread, and gives what is then done off it. */
  private FormDialog ask(
      String title, ExportForm form, Function<Destination, Function<Progress, Path>> work) {
    FormDialog dialog =
        new FormDialog(
            context.window(),
            title,
            "",
            form,
            open ->
                write(
                    open,
                    new Destination(context.workspace().project(), form.path(), false),
                    work));
    form.exists()
        .subscribe(
            exists -> dialog.confirmText().set(say(exists ? "export.replace" : "export.confirm")));
    Controls.styled(dialog.getDialogPane(), "exporting");
    return dialog;
  }

  private void write(
      FormDialog dialog, Destination target, Function<Destination, Function<Progress, Path>> work) {
    Function<Progress, Path> writing = work.apply(target);
    Function<Progress, Runnable> attempt =
        progress -> {
          try {
            Path written = writing.apply(progress);
            return () -> {
              dialog.close();
              context.session().exportedTo(written.resolveSibling(""));
              context.session().succeed("export.done", written);
            };
          } catch (Destination.WouldReplace refusal) {
            Destination anyway = new Destination(target.project(), target.path(), true);
            return () -> askToReplace(dialog, refusal.reason(), () -> write(dialog, anyway, work));
          }
        };
    Job job = context.jobs().start(JOB, attempt, Runnable::run, dialog::refuse);
    dialog.setOnHidden(_ -> job.cancel());
  }

  /** The question's default is to keep the file, so that a second Enter cannot replace it. */
  private static void askToReplace(FormDialog dialog, Message reason, Runnable replace) {
    dialog.allowRetry();
    FormDialog question =
        FormDialog.of(
            dialog.getDialogPane().getScene().getWindow(),
            "export.replace.question",
            Controls.paragraph(reason.format()),
            open -> {
              open.close();
              dialog.attempt(replace);
            });
    DialogPane pane = question.getDialogPane();
    Button confirm = (Button) pane.lookupButton(pane.getButtonTypes().getFirst());
    confirm.setDefaultButton(false);
    Controls.styled(Controls.named("replace", confirm), Styles.DANGER);
    question.setOnShown(_ -> pane.lookupButton(pane.getButtonTypes().getLast()).requestFocus());
    question.show();
  }
}

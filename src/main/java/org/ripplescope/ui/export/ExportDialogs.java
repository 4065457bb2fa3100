package org.ripplescope.ui.export;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.Toggle;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.export.Destination;
import org.ripplescope.export.FigureFiles;
import org.ripplescope.export.GraphFiles;
import org.ripplescope.export.GraphTables;
import org.ripplescope.export.TableFiles;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.render.Styling;
import org.ripplescope.render.style.StyleSettings;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.task.FileNames;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.PinController;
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
            item instanceof Figure ? TableFiles.EXTENSIONS : TableFiles.OF_TABLES));
    if (GraphTables.fits(item)) {
      groups.add(new Group(Message.of("export.group.network"), GraphFiles.EXTENSIONS));
    }
    Optional<String> entry = exports.entry().get().map(Entry::name);
    String prefix = entry.map(name -> FileNames.portable(name) + "-").orElse("");
    ExportForm form = form(groups, prefix + item.name(), item.name());
    Supplier<Item> styled =
        item instanceof Figure figure
            ? SizeChoice.of(form, figure, withResolution(form, figure))
            : () -> item;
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
    exports
        .entry()
        .get()
        .ifPresent(
            source -> {
              Runnable pinning =
                  () -> {
                    new PinController(context).pin(source, item);
                    dialog.close();
                  };
              form.addAction(Controls.button(say("pins.pin"), Feather.BOOKMARK, pinning));
            });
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
    row.disableProperty().bind(form.extension().map(each -> !each.matches("png|tiff?")));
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
    ExportForm form = form(List.of(group), FileNames.portable(name), "export");
    ask(say("export.title.all", name), form, target -> exports.writeAll(report, target)).show();
  }

  /** Offers the report on what is pinned, on the entry in front, or on the whole project. */
  public void report() {
    Optional<Entry> front = exports.entry().get();
    Predicate<Entry> holdsPins = entry -> entry.content() instanceof Content.StoredPins;
    Optional<Entry> pinned = front.filter(holdsPins).or(new PinController(context)::report);
    Optional<Entry> shown = front.filter(holdsPins.negate());
    Group formats =
        new Group(Message.of("export.group.report"), ExportController.REPORT_EXTENSIONS);
    String name =
        shown
            .filter(_ -> pinned.isEmpty())
            .map(Entry::name)
            .orElse(context.workspace().project().name());
    ExportForm form = form(List.of(formats), FileNames.portable(name) + "-report", "report");

    ToggleGroup group = new ToggleGroup();
    VBox choices = new VBox(8);
    Map<Toggle, List<Entry>> scopes = new HashMap<>();
    BiConsumer<String, List<Entry>> offer =
        (label, entries) -> {
          RadioButton choice = new RadioButton(label);
          choice.setMnemonicParsing(false);
          choice.setToggleGroup(group);
          choice.setSelected(scopes.isEmpty());
          scopes.put(choice, entries);
          choices.getChildren().add(choice);
        };
    pinned.ifPresent(
        entry -> offer.accept(say("pins.scope", EntryController.summary(entry)), List.of(entry)));
    shown.ifPresent(
        entry ->
            offer.accept(say("export.report.entry", EntryController.title(entry)), List.of(entry)));
    offer.accept(say("export.report.project"), List.of());
    choices.getChildren().getLast().setId("whole-project");
    CheckBox complete = Controls.named("complete", new CheckBox(say("pins.complete")));
    complete
        .disableProperty()
        .bind(
            group
                .selectedToggleProperty()
                .map(scopes::get)
                .map(entries -> entries.stream().anyMatch(holdsPins)));
    choices.getChildren().add(Controls.explained(complete, say("pins.complete.help")));
    form.addSetting(choices);
    ask(
            say("export.title.report"),
            form,
            file ->
                exports.writeReport(
                    scopes.getOrDefault(group.getSelectedToggle(), List.of()),
                    complete.isSelected() && !complete.isDisabled(),
                    file))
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

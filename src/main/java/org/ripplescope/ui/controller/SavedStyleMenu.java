package org.ripplescope.ui.controller;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.report.Figure;
import org.ripplescope.task.Message;
import org.ripplescope.ui.figure.FigureEditor;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FormDialog;
import org.ripplescope.workbench.SavedStyles;

/** Saves a figure's style under a name, and applies those that are saved. */
final class SavedStyleMenu extends MenuButton {
  private final ProjectContext context;
  private final FigureEditor editor;
  private final SavedStyles saved;

  SavedStyleMenu(ProjectContext context, FigureEditor editor) {
    super(say("style.saved"), Controls.icon(Feather.BOOKMARK));
    this.context = context;
    this.editor = editor;
    saved = new SavedStyles(context.session().home());
    Controls.explained(Controls.named("style-saved", this), say("style.saved.help"));
    offer(List.of());
    list();
    setOnShowing(_ -> list());
  }

  private void list() {
    context.jobs().load(saved::names, this::offer);
  }

  private void offer(List<String> names) {
    MenuItem save =
        Controls.menuItem(
            say("style.saved.new"),
            Feather.SAVE,
            () -> editor.afterChanges(() -> editor.figure().ifPresent(this::ask)));
    getItems().setAll(save);
    for (String name : names) {
      getItems()
          .add(
              Controls.menuItem(
                  say("style.saved.apply", name),
                  Feather.CHECK,
                  () -> context.jobs().load(() -> saved.read(name), editor::apply)));
    }
  }

  private void ask(Figure figure) {
    TextField name = Controls.named("style-name", new TextField());
    FormDialog.Submit submit =
        dialog -> {
          String typed = name.getText();
          dialog.run(
              context.jobs(),
              Message.of("style.saved.title"),
              _ -> saved.save(typed, figure),
              _ -> {
                list();
                context.session().succeed("style.saved.done", typed);
              });
        };
    FormDialog.of(
            context.window(),
            "style.saved",
            Controls.field(say("window.name"), say("style.saved.name.help"), name),
            submit)
        .show();
  }
}

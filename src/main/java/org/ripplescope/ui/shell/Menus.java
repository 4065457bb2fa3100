package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Manifest;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.entry.AnalysisPages;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Hints;
import org.ripplescope.ui.model.Session;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.ui.report.ReportView;

/** The menu bar, which also holds the shortcuts. */
final class Menus {
  private final Session session;
  private final ProjectCommands commands;
  private final ObservableValue<Optional<Manifest>> manifest;

  Menus(Session session, ProjectCommands commands) {
    this.session = session;
    this.commands = commands;
    this.manifest =
        session
            .workspace()
            .flatMap(open -> open.map(Workspace::manifest).orElse(null))
            .map(Optional::of)
            .orElse(Optional.empty());
  }

  MenuBar bar(Scene scene) {
    MenuBar bar = new MenuBar();
    Menu go = menu("keys.go", GoMenu.items(scene).toArray(MenuItem[]::new));
    bar.getMenus()
        .addAll(
            List.of(
                withMnemonic('F', file()),
                withMnemonic('E', edit()),
                withMnemonic('A', analyse()),
                withMnemonic('V', view()),
                withMnemonic('G', go),
                withMnemonic(
                    'L',
                    menu("lesson.menu", commands.learning().menuItems().toArray(MenuItem[]::new))),
                withMnemonic('H', help(bar))));
    bar.setUseSystemMenuBar(true);
    return bar;
  }

  /** Where the title lacks the letter, as in Chinese, it follows in brackets. */
  private static Menu withMnemonic(char letter, Menu menu) {
    String title = menu.getText();
    menu.setText(title.charAt(0) == letter ? "_" + title : title + "(_" + letter + ")");
    return menu;
  }

  private static Menu help(MenuBar bar) {
    return menu(
        "window.menu.help",
        item(
            "keys.shortcuts",
            Feather.COMMAND,
            "F1",
            () -> HelpDialogs.shortcuts(bar.getScene().getWindow(), bar)),
        item(
            "keys.explain",
            Feather.HELP_CIRCLE,
            Hints.EXPLAIN.getName(),
            () -> Hints.explain(bar.getScene())),
        item(
            "window.menu.about",
            Feather.INFO,
            "",
            () -> HelpDialogs.about(bar.getScene().getWindow())));
  }

  private Menu file() {
    Menu recent = menu("window.menu.recent");
    recent.setGraphic(Controls.icon(Feather.CLOCK));
    Runnable fill =
        () -> {
          recent
              .getItems()
              .setAll(
                  session.recent().stream()
                      .map(
                          folder ->
                              Controls.menuItem(
                                  folder.toString(), Feather.FOLDER, () -> commands.open(folder)))
                      .toList());
          recent.setDisable(session.recent().isEmpty());
        };
    fill.run();
    session.recent().subscribe(fill);
    CheckMenuItem pseudonyms = new CheckMenuItem(say("export.menu.pseudonyms"));
    pseudonyms.selectedProperty().bindBidirectional(session.pseudonyms());
    return menu(
        "window.menu.file",
        item("window.menu.new", Feather.FOLDER_PLUS, "Shortcut+N", commands::newProject),
        item("window.menu.open", Feather.FOLDER, "Shortcut+O", commands::chooseProject),
        recent,
        new SeparatorMenuItem(),
        item("window.menu.import", Feather.DOWNLOAD, "Shortcut+I", commands::chooseFiles),
        item(
            "window.menu.import-folder",
            Feather.ARCHIVE,
            "Shortcut+Shift+I",
            commands::chooseFolder),
        item("keys.paste", Feather.CLIPBOARD, "Shortcut+V", commands::paste),
        inProject(
            "window.menu.export",
            Feather.SHARE,
            "Shortcut+E",
            view -> view.pages().withReport(ReportView::exportShown)),
        inProject(
            "window.menu.export-all",
            Feather.PACKAGE,
            "Shortcut+Shift+E",
            view -> view.pages().withReport(ReportView::exportAll)),
        inProject(
            "export.menu.report",
            Feather.FILE_TEXT,
            "Shortcut+Shift+R",
            view ->
                new ExportDialogs(new ExportController(view.context(), view.current()::get))
                    .report()),
        pseudonyms,
        new SeparatorMenuItem(),
        inProject(
            "window.menu.close-tab", Feather.X, "Shortcut+W", view -> view.pages().closeCurrent()),
        inProject(
            "window.menu.close-project",
            Feather.X_SQUARE,
            "Shortcut+Shift+W",
            _ -> session.closeProject()),
        item("window.menu.quit", Feather.LOG_OUT, "Shortcut+Q", commands::quit));
  }

  private Menu edit() {
    return menu(
        "window.menu.edit",
        step(
            inProject(
                "window.menu.undo",
                Feather.CORNER_UP_LEFT,
                "Shortcut+Z",
                view -> entries(view).undo()),
            Manifest::undo),
        step(
            inProject(
                "window.menu.redo",
                Feather.CORNER_UP_RIGHT,
                "Shortcut+Y",
                view -> entries(view).redo()),
            Manifest::redo),
        new SeparatorMenuItem(),
        inProject(
            "window.menu.rename",
            Feather.EDIT_2,
            "F2",
            view -> view.current().get().ifPresent(entries(view)::rename)),
        inProject(
            "window.menu.duplicate",
            Feather.COPY,
            "Shortcut+D",
            view -> view.current().get().ifPresent(entries(view)::duplicate)),
        inProject(
            "window.menu.delete",
            Feather.TRASH_2,
            "",
            view -> view.current().get().ifPresent(entries(view)::delete)),
        new SeparatorMenuItem(),
        inProject(
            "window.menu.filter",
            Feather.SEARCH,
            "Shortcut+F",
            view -> view.pages().withReport(ReportView::focusFilter)),
        inProject(
            "window.menu.clear-history", Feather.SLASH, "", view -> entries(view).clearHistory()));
  }

  private Menu analyse() {
    Menu menu = menu("window.menu.analyse");
    for (Study study : Studies.all()) {
      int place = menu.getItems().size() + 1;
      MenuItem item =
          inProject(
              study.question(),
              AnalysisPages.icon(study.id()),
              place < 10 ? "Shortcut+" + place : "",
              view -> new AnalysisController(view.context()).ask(study, false));
      menu.getItems().add(item);
    }
    menu.getItems()
        .addAll(
            new SeparatorMenuItem(),
            inProject("window.menu.run", Feather.PLAY, "Shortcut+R", ProjectView::start),
            item(
                "window.menu.cancel-all",
                Feather.SQUARE,
                // Not the usual Ctrl+., which Microsoft Pinyin takes.
                "Shortcut+F2",
                () -> session.jobs().running().forEach(Job::cancel)));
    return menu;
  }

  private Menu view() {
    CheckMenuItem dark = new CheckMenuItem(say("window.menu.dark"));
    dark.selectedProperty().bindBidirectional(session.dark());
    dark.setAccelerator(KeyCombination.valueOf("Shortcut+Shift+D"));
    CheckMenuItem present = new CheckMenuItem(say("keys.present"));
    present.selectedProperty().bindBidirectional(session.presenting());
    present.setAccelerator(KeyCombination.valueOf("F5"));
    return menu(
        "window.menu.view",
        inProject(
            "window.menu.overview",
            Feather.HOME,
            "Shortcut+0",
            view -> view.pages().showOverview()),
        inProject("window.menu.tree", Feather.SIDEBAR, "Shortcut+B", ProjectView::toggleTree),
        new SeparatorMenuItem(),
        present,
        dark,
        LanguageSwitch.menu(session));
  }

  /** Names the change that the item would undo or redo, and turns it off when there is none. */
  private MenuItem step(MenuItem item, Function<Manifest, List<Manifest.Step>> history) {
    String verb = item.getText();
    ObservableValue<List<Manifest.Step>> steps =
        manifest.map(open -> open.map(history).orElse(List.of()));
    item.textProperty()
        .bind(
            steps.map(
                s -> s.isEmpty() ? verb : say("window.menu.step", verb, s.getLast().change())));
    item.disableProperty().bind(steps.map(List::isEmpty));
    return item;
  }

  private MenuItem inProject(String key, Ikon icon, String shortcut, Consumer<ProjectView> action) {
    return inProject(Message.of(key), icon, shortcut, action);
  }

  private MenuItem inProject(
      Message text, Ikon icon, String shortcut, Consumer<ProjectView> action) {
    MenuItem item = Controls.menuItem(text.format(), icon, shortcut, () -> commands.inView(action));
    item.disableProperty().bind(commands.view().map(Optional::isEmpty));
    return item;
  }

  private static EntryController entries(ProjectView view) {
    return new EntryController(view.context());
  }

  private static MenuItem item(String key, Ikon icon, String shortcut, Runnable action) {
    return Controls.menuItem(say(key), icon, shortcut, action);
  }

  private static Menu menu(String key, MenuItem... items) {
    return new Menu(say(key), null, items);
  }
}

package org.ripplescope.ui.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Table;
import org.ripplescope.study.Study;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.model.Notice;
import org.ripplescope.workbench.DatasetFiles;
import org.ripplescope.workbench.Entries;

/** Takes the window through all that a project offers, a step at a time. */
public final class Tour {
  /**
   * From this length on, every table is scrolled, sorted and filtered; below it, the first of each
   * page.
   */
  private static final int LONG_TABLE = 10_000;

  /** Hears of each step, and must take it. */
  public interface Watcher {
    void watch(String name, Step step);
  }

  /** Something done in the window. */
  public interface Step {
    /** Returns the nanoseconds until the outcome showed. */
    long take();
  }

  private final Pilot pilot;
  private final Project project;
  private final Watcher watcher;

  /** A tour of a copy of {@code original}, made in {@code scratch}, since it imports and runs. */
  public Tour(Pilot pilot, Path original, Path scratch, Watcher watcher) {
    this.pilot = pilot;
    this.watcher = watcher;
    Path copy = scratch.resolve(original.getFileName().toString());
    try (Stream<Path> files = Files.walk(original)) {
      Files.createDirectories(scratch);
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(original.relativize(file).toString()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    project = Project.open(copy);
  }

  /** Removes a scratch folder. */
  public static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.toList().reversed()) {
        Files.delete(file);
      }
    }
  }

  /** Opens the project, shows everything, runs, cancels, exports and imports, and closes it. */
  public void whole() {
    open();
    pages();
    forms();
    dialogs();
    styling();
    lessons();
    work();
    importing();
    close();
  }

  public void open() {
    step("open the project", () -> pilot.commands.open(project.folder()));
  }

  public void close() {
    step("close the project", pilot.session::closeProject);
  }

  /** Every entry, with each line of its contents and each tab within. */
  public void pages() {
    for (Entry entry : project.manifest().entries()) {
      step(entry.name(), () -> pilot.view().pages().open(entry));
      boolean tableSeen = false;
      pilot.act(() -> Pilot.unfolded(".contents-line"));
      for (Node line : Pilot.fx(() -> Pilot.shown(".contents-line"))) {
        String name = entry.name() + "/" + line.getId().replaceFirst("item-", "");
        step(name, ((ButtonBase) line)::fire);
        for (Node tabs : Pilot.fx(() -> Pilot.shown(".report .tab-pane"))) {
          for (Tab tab : ((TabPane) tabs).getTabs().reversed()) {
            step(
                name + "/" + tab.getText(), () -> tab.getTabPane().getSelectionModel().select(tab));
          }
        }
        for (Node node : Pilot.fx(() -> Pilot.shown(".table-pane > .table-view"))) {
          TableView<?> table = (TableView<?>) node;
          if (!tableSeen || table.getItems().size() >= LONG_TABLE) {
            tableSeen = true;
            read(name, table);
          }
        }
      }
      step(entry.name() + ": close", () -> pilot.view().pages().closeCurrent());
    }
  }

  /** The options of each analysis that the project has a run of. */
  public void forms() {
    for (Entry entry : project.manifest().ofKind(Content.StoredRun.class)) {
      Study analysis = Setup.like(entry).study();
      step("options to run", () -> pilot.view().setUp(Setup.of(analysis, false)));
      step("options to compare", () -> pilot.view().setUp(Setup.of(analysis, true)));
    }
  }

  /** Each lesson, with its first slider moved, the sandbox, and the generator. */
  public void lessons() {
    for (Lesson lesson : Studies.lessons()) {
      step("lesson " + lesson.id(), () -> choose("learn-" + lesson.id()));
      step(
          "lesson " + lesson.id() + ": slider",
          () -> ((Slider) Pilot.shown(".slider").getFirst()).increment());
      pilot.act(() -> pilot.view().pages().closeCurrent());
    }
    step("sandbox", () -> choose("sandbox"));
    step("sandbox: two sides", () -> Pilot.press("#sandbox-paired"));
    pilot.act(() -> pilot.view().pages().closeCurrent());
    dialog("generate", () -> choose("generate"));
  }

  private static void choose(String menuItem) {
    ((MenuBar) Pilot.shown(".menu-bar").getFirst())
        .getMenus().stream()
            .flatMap(menu -> menu.getItems().stream())
            .filter(item -> menuItem.equals(item.getId()))
            .findFirst()
            .orElseThrow()
            .fire();
  }

  /** The style panel of the dataset's first figure, and the dialogs that publish it. */
  public void styling() {
    Optional<Item> figure =
        Entries.report(project, dataset()).items().stream()
            .filter(Figure.class::isInstance)
            .findFirst();
    if (figure.isPresent()) {
      pilot.act(() -> pilot.view().pages().open(dataset()));
      pilot.act(() -> Pilot.press("#item-" + figure.get().name()));
      step("style panel", () -> Pilot.press("#style"));
      dialog("combine", () -> Pilot.press("#combine"));
      dialog("report", () -> Pilot.press(".write-report"));
      pilot.act(() -> pilot.view().pages().closeCurrent());
    }
  }

  /** The small dialogs, and presentation mode. */
  public void dialogs() {
    dialog("prepare", () -> new EntryController(pilot.view().context()).prepare(dataset()));
    dialog("rename", () -> new EntryController(pilot.view().context()).rename(dataset()));
    dialog("new project", pilot.commands::newProject);
    dialog("about", () -> HelpDialogs.about(pilot.stage()));
    dialog(
        "shortcuts",
        () -> HelpDialogs.shortcuts(pilot.stage(), (MenuBar) Pilot.shown(".menu-bar").getFirst()));
    step("presentation", () -> pilot.session.presenting().set(true));
    step("presentation: leave", () -> pilot.session.presenting().set(false));
  }

  /**
   * Repeats the first run, once cancelled and once to its end, and exports a table and a figure of
   * it.
   */
  public void work() {
    Optional<Entry> run = project.manifest().ofKind(Content.StoredRun.class).stream().findFirst();
    if (run.isEmpty()) {
      return;
    }
    pilot.act(() -> pilot.view().setUp(Setup.like(run.get())));
    Pilot.fx(Executors.callable(() -> Pilot.press("#start")));
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
    if (Pilot.fx(() -> !pilot.session.jobs().running().isEmpty())) {
      step("cancel a run", () -> pilot.session.jobs().running().forEach(Job::cancel));
    }
    step("run", () -> Pilot.press("#start"));
    List<Item> items = Entries.report(project, run.get()).items();
    pilot.act(() -> pilot.view().pages().open(run.get()));
    for (Class<?> kind : List.of(Table.class, Figure.class)) {
      items.stream()
          .filter(kind::isInstance)
          .findFirst()
          .ifPresent(
              item -> {
                pilot.act(() -> Pilot.press("#item-" + item.name()));
                step("export " + item.name() + ": dialog", () -> Pilot.press(".export"));
                step("export " + item.name(), () -> Pilot.press("#confirm"));
              });
    }
  }

  /** Imports the first dataset again, from its own CSV files. */
  public void importing() {
    Path files = project.folder().resolve("again");
    DatasetFiles.write(
        project,
        dataset(),
        Pseudonymiser.REAL,
        new Destination(project, files, false),
        Progress.NONE);
    step("import: dialog", () -> pilot.commands.drop(List.of(files)));
    step("import", () -> Pilot.press("#confirm"));
    if (project.manifest().entries().stream().noneMatch(entry -> entry.name().equals("again"))) {
      throw new IllegalStateException("The import was not carried out");
    }
  }

  private void read(String name, TableView<?> table) {
    int rows = table.getItems().size();
    String prefix = String.format(Locale.ROOT, "%s (%,d rows): ", name, rows);
    TextField filter = (TextField) table.getParent().lookup("#filter");
    step(prefix + "scroll", () -> table.scrollTo(rows / 2));
    step(prefix + "sort", () -> sort(table));
    step(prefix + "select", () -> table.getSelectionModel().select(0));
    step(prefix + "filter", () -> filter.setText("1"));
    pilot.act(
        () -> {
          filter.clear();
          project
              .manifest()
              .entries()
              .forEach(entry -> pilot.view().context().workspace().selectedUser(entry).set(null));
        });
  }

  private static <S> void sort(TableView<S> table) {
    table.getSortOrder().add(table.getColumns().getLast());
  }

  private void dialog(String name, Runnable show) {
    step(name + ": dialog", show);
    pilot.act(pilot::closeDialogs);
  }

  private Entry dataset() {
    return project.manifest().ofKind(Content.StoredDataset.class).getFirst();
  }

  private void step(String name, Runnable action) {
    watcher.watch(name, () -> pilot.act(action));
    List<Notice> errors =
        Pilot.fx(
            () ->
                pilot.session.notices().stream()
                    .filter(notice -> notice.level() == Notice.Level.ERROR)
                    .toList());
    if (!errors.isEmpty()) {
      throw new IllegalStateException(name + ": " + errors.getFirst().message());
    }
  }
}

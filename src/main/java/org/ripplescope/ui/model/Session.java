package org.ripplescope.ui.model;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.Language;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.background.LatestTaskRunner;

/** The state of the window that outlives any one project. */
public final class Session {
  private final Path home;
  private final BooleanProperty dark = new SimpleBooleanProperty();
  private final BooleanProperty pseudonyms = new SimpleBooleanProperty();
  private final BooleanProperty shortCodes = new SimpleBooleanProperty();
  private final StringProperty keptColumns = new SimpleStringProperty("");
  private final BooleanProperty presenting = new SimpleBooleanProperty();
  private final ReadOnlyObjectWrapper<Language> language =
      new ReadOnlyObjectWrapper<>(Language.current());
  private final ObservableList<Path> recent = FXCollections.observableArrayList();
  private final ObservableList<Notice> notices = FXCollections.observableArrayList();
  private final ReadOnlyObjectWrapper<Optional<Workspace>> workspace =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final Jobs jobs = new Jobs(this::fail);
  private final LatestTaskRunner saving = new LatestTaskRunner();
  private final Map<String, OpenTabs> tabs = new HashMap<>();
  private Optional<Path> exportFolder = Optional.empty();
  private @Nullable WindowPlace window;

  /** A session whose preferences and new projects go below {@code home}. */
  public Session(Path home) {
    this.home = home;
    Preferences preferences = Preferences.load(preferencesFile());
    dark.set(preferences.dark());
    recent.setAll(preferences.recent().stream().map(Path::of).toList());
    tabs.putAll(preferences.tabs());
    window = preferences.window();
    dark.subscribe(this::remember);
  }

  public BooleanProperty dark() {
    return dark;
  }

  /** Whether type is enlarged and the panels are hidden, for an audience. */
  public BooleanProperty presenting() {
    return presenting;
  }

  public ReadOnlyObjectProperty<Language> language() {
    return language.getReadOnlyProperty();
  }

  /** Changes the language now and for later starts. */
  public void speak(Language chosen) {
    chosen.use();
    chosen.remember(home);
    language.set(chosen);
  }

  /** Whether exports and copies call users by pseudonyms. */
  public BooleanProperty pseudonyms() {
    return pseudonyms;
  }

  /** Whether pseudonyms are U1, U2 and so on. */
  public BooleanProperty shortCodes() {
    return shortCodes;
  }

  /** The further columns of the open project that pseudonyms let through, as they were typed. */
  public StringProperty keptColumns() {
    return keptColumns;
  }

  public ObservableList<Path> recent() {
    return recent;
  }

  public ObservableList<Notice> notices() {
    return notices;
  }

  public Jobs jobs() {
    return jobs;
  }

  /** Empty while the welcome page shows. */
  public ReadOnlyObjectProperty<Optional<Workspace>> workspace() {
    return workspace.getReadOnlyProperty();
  }

  /** The folder below which the user's own settings are kept. */
  public Path home() {
    return home;
  }

  /** Where projects go unless the user chooses a folder. */
  public Path projectsFolder() {
    return home.resolve("Ripplescope");
  }

  /** Where the last export went, if there has been one. */
  public Optional<Path> exportFolder() {
    return exportFolder;
  }

  public void exportedTo(Path folder) {
    exportFolder = Optional.of(folder);
  }

  /** What a project had open when it was last closed. */
  public OpenTabs tabsOf(Project project) {
    return tabs.getOrDefault(project.folder().toString(), OpenTabs.NONE);
  }

  public void keepTabs(Project project, OpenTabs open) {
    tabs.put(project.folder().toString(), open);
    remember();
  }

  public Optional<WindowPlace> window() {
    return Optional.ofNullable(window);
  }

  /** It is written with the next change to the preferences, or at the end. */
  public void keepWindow(WindowPlace place) {
    window = place;
  }

  public void tell(Notice.Level level, Message message) {
    Notice notice = new Notice(level, message);
    notices.remove(notice);
    notices.add(notice);
  }

  public void succeed(String key, Object... args) {
    tell(Notice.Level.SUCCESS, Message.of(key, args));
  }

  public void fail(Message cause) {
    tell(Notice.Level.ERROR, cause);
  }

  /** Shows a project whose manifest has been read. */
  public Workspace open(Project project, Manifest manifest) {
    keptColumns.set("");
    closeProject();
    // Their causes lie in what was open before.
    notices.clear();
    Workspace opened =
        new Workspace(project, manifest, message -> tell(Notice.Level.WARNING, message));
    workspace.set(Optional.of(opened));
    recent.remove(project.folder());
    recent.addFirst(project.folder());
    remember();
    return opened;
  }

  /** Tasks that are running go on, and store their results in the project that they belong to. */
  public void closeProject() {
    workspace.get().ifPresent(Workspace::close);
    workspace.set(Optional.empty());
  }

  /** Stops all tasks. */
  public void close() {
    jobs.close();
    closeProject();
    saving.cancel();
    preferences().save(preferencesFile());
  }

  /** In the background, since the file is synced to disk. */
  private void remember() {
    Preferences now = preferences();
    saving.submit(
        _ -> {
          now.save(preferencesFile());
          return now;
        },
        _ -> {});
  }

  private Preferences preferences() {
    return new Preferences(dark.get(), recent.stream().map(Path::toString).toList(), tabs, window);
  }

  private Path preferencesFile() {
    return home.resolve(".ripplescope").resolve("preferences.json");
  }
}

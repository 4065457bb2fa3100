package org.ripplescope.ui.shell;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.render.font.TextWidth;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.controller.EntryController;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.entry.EntryPage;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.lessons.LessonPage;
import org.ripplescope.ui.model.OpenTabs;
import org.ripplescope.ui.report.ReportView;
import org.ripplescope.ui.sandbox.SandboxPage;
import org.ripplescope.ui.sandbox.SandboxState;

/**
 * The tabs in the centre: the overview, one for each open entry or lesson, and one for each run in
 * progress.
 */
final class PageTabs {
  private static final int LONGEST_TITLE = 32;

  private final ProjectContext context;
  private final Function<Lesson, LessonPage> lessonPageOf;
  private final TabPane tabs = Controls.styled(new TabPane(), "pages");
  private final Tab overview = new Tab(say("window.overview"));
  private final ReadOnlyObjectWrapper<Optional<Entry>> current =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private boolean closed;

  /** Outlives its tab, so that closing that loses no drawing. */
  private @Nullable SandboxState sandbox;

  PageTabs(ProjectContext context, Function<Lesson, LessonPage> lessonPageOf) {
    this.lessonPageOf = lessonPageOf;

    this.context = context;
    overview.setClosable(false);
    overview.setGraphic(Controls.icon(Feather.HOME));
    tabs.getTabs().add(overview);
    tabs.setMinWidth(0);
    tabs.setPrefWidth(0);
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
    tabs.getTabs()
        .addListener(
            (ListChangeListener<Tab>)
                change -> {
                  while (change.next()) {
                    change.getRemoved().forEach(tab -> page(tab).ifPresent(EntryPage::dispose));
                  }
                });
    tabs.getSelectionModel().selectedItemProperty().subscribe(_ -> updateCurrent());
    context.workspace().manifest().subscribe(this::follow);
  }

  Region node() {
    return tabs;
  }

  /** The entry in the front tab. */
  ReadOnlyObjectProperty<Optional<Entry>> current() {
    return current.getReadOnlyProperty();
  }

  /** The list of contents of the page in front; null while that has none. */
  ObservableValue<@Nullable Node> contents() {
    return tabs.getSelectionModel()
        .selectedItemProperty()
        .flatMap(tab -> page(tab).map(EntryPage::contents).orElse(null));
  }

  OpenTabs state() {
    return new OpenTabs(
        tabs.getTabs().stream()
            .flatMap(tab -> page(tab).stream())
            .map(page -> new OpenTabs.Tab(page.entry().id(), page.choices()))
            .toList(),
        current.get().map(Entry::id).orElse(""));
  }

  /** Opens those of the tabs whose entries the project still has. */
  void restore(OpenTabs earlier) {
    for (OpenTabs.Tab tab : earlier.tabs()) {
      context.manifest().withId(tab.entry()).ifPresent(entry -> add(entry, tab.choices()));
    }
    context.manifest().withId(earlier.front()).ifPresent(this::open);
  }

  ReadOnlyBooleanProperty overviewInFront() {
    return overview.selectedProperty();
  }

  void setOverview(Node page) {
    overview.setContent(page);
  }

  void showOverview() {
    tabs.getSelectionModel().select(overview);
  }

  /** Brings an entry's tab to the front. */
  void open(Entry entry) {
    if (!closed) {
      tabs.getSelectionModel().select(tabOf(entry).orElseGet(() -> add(entry, Map.of())));
    }
  }

  /** Brings a lesson's tab to the front. */
  void open(Lesson lesson) {
    Tab tab =
        tabs.getTabs().stream()
            .filter(
                open ->
                    open.getContent() instanceof LessonPage page && page.lesson().equals(lesson))
            .findFirst()
            .orElseGet(() -> add(lessonPageOf.apply(lesson)));
    tabs.getSelectionModel().select(tab);
    Focus.intoNew(tab.getContent());
  }

  /** Brings the sandbox to the front. */
  SandboxPage openSandbox() {
    SandboxState state = sandbox == null ? new SandboxState() : sandbox;
    sandbox = state;
    Tab tab =
        tabs.getTabs().stream()
            .filter(open -> open.getContent() instanceof SandboxPage)
            .findFirst()
            .orElseGet(
                () -> add(say("sandbox.title"), Feather.EDIT_2, new SandboxPage(context, state)));
    tabs.getSelectionModel().select(tab);
    Focus.intoNew(tab.getContent());
    return (SandboxPage) tab.getContent();
  }

  /** Shows a panel of the entry in front. */
  void showPanel(String name) {
    front().ifPresent(page -> page.showPanel(name));
  }

  /** Shows a run for as long as it lasts. */
  void showWhile(Job job) {
    ExportDialogs exports = new ExportDialogs(new ExportController(context, Optional::empty));
    ViewContext views =
        new ViewContext(context.session().dark(), new SimpleObjectProperty<>(), exports::item);
    Tab tab = add(job.title().format(), Feather.LOADER, new LivePage(job, views));
    tab.setUserData(job);
    tabs.getSelectionModel().select(tab);
    job.onEnd(() -> tabs.getTabs().remove(tab));
  }

  /** Opens the entries, lessons and runs that {@code old} has open, each at the same place. */
  void takeOver(PageTabs old) {
    Tab front = old.tabs.getSelectionModel().getSelectedItem();
    sandbox = old.sandbox;
    for (Tab tab : old.tabs.getTabs()) {
      page(tab).ifPresent(page -> add(page.entry(), page.choices()));
      if (tab.getContent() instanceof LessonPage page) {
        add(lessonPageOf.apply(page.lesson()).takingOver(page));
      } else if (tab.getContent() instanceof SandboxPage) {
        openSandbox();
      } else if (tab.getUserData() instanceof Job job) {
        showWhile(job);
      }
    }
    if (front != null && front.getContent() instanceof LessonPage page) {
      open(page.lesson());
    } else if (front != null && front.getContent() instanceof SandboxPage) {
      openSandbox();
    }
    old.current.get().ifPresent(this::open);
    if (old.overview.equals(front)) {
      showOverview();
    }
  }

  void withReport(Consumer<ReportView> action) {
    front().flatMap(EntryPage::reportView).ifPresent(action);
  }

  void closeCurrent() {
    Tab tab = tabs.getSelectionModel().getSelectedItem();
    if (tab != null && tab.isClosable()) {
      tabs.getTabs().remove(tab);
    }
  }

  void closeAll() {
    closed = true;
    tabs.getTabs().clear();
  }

  private Tab add(LessonPage page) {
    return add(say("lesson.tab", page.lesson().title()), Feather.BOOK_OPEN, page);
  }

  private Tab add(Entry entry, Map<String, String> choices) {
    return add(tabTitle(entry), ProjectTree.icon(entry), new EntryPage(context, entry, choices));
  }

  private static String tabTitle(Entry entry) {
    return TextWidth.shortened(EntryController.title(entry), LONGEST_TITLE);
  }

  private Tab add(String title, Ikon icon, Node page) {
    Tab tab = new Tab(title, page);
    tab.setGraphic(Controls.icon(icon));
    tabs.getTabs().add(tab);
    return tab;
  }

  /** Keeps the tabs in step with renaming, appending and deleting, wherever that was done. */
  private void follow(Manifest manifest) {
    for (Tab tab : List.copyOf(tabs.getTabs())) {
      page(tab)
          .ifPresent(
              page ->
                  manifest
                      .withId(page.entry().id())
                      .ifPresentOrElse(
                          entry -> {
                            tab.setText(tabTitle(entry));
                            page.update(entry);
                          },
                          () -> tabs.getTabs().remove(tab)));
    }
    updateCurrent();
  }

  private void updateCurrent() {
    current.set(front().map(EntryPage::entry));
  }

  private Optional<EntryPage> front() {
    return Optional.ofNullable(tabs.getSelectionModel().getSelectedItem()).flatMap(PageTabs::page);
  }

  private Optional<Tab> tabOf(Entry entry) {
    return tabs.getTabs().stream()
        .filter(tab -> page(tab).filter(page -> page.entry().id().equals(entry.id())).isPresent())
        .findFirst();
  }

  private static Optional<EntryPage> page(Tab tab) {
    return tab.getContent() instanceof EntryPage page ? Optional.of(page) : Optional.empty();
  }
}

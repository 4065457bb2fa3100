package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.Jobs;
import org.ripplescope.ui.kit.ClipboardText;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Decisions;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.UserCard;

/** The tab of one dataset, table, run or comparison. It loads what it shows in the background. */
final class EntryPage extends VBox {
  private final ProjectView view;
  private final Project project;
  private final Jobs jobs;
  private final ObjectProperty<@Nullable String> selectedUser = new SimpleObjectProperty<>();
  private final BooleanProperty unfinished = new SimpleBooleanProperty();
  private final StackPane body = Controls.grow(new StackPane(Controls.loading()));
  private final List<Subscription> subscriptions = new ArrayList<>();
  private final ExportDialogs exports;
  private final FigureStyleController desk;
  private final EntryHeader header;
  private final EntryPanels panels;
  private Entry entry;
  private int loads;
  private List<Origin.Input> references = List.of();
  private @Nullable TrialWatch trials;
  private @Nullable ReportView reportView;

  private @Nullable String wantedPanel;

  EntryPage(ProjectView view, Entry entry) {
    this.view = view;
    this.project = view.workspace().project();
    this.jobs = view.session().jobs();
    this.entry = entry;
    exports = new ExportDialogs(view.window(), view.session(), project, () -> Optional.of(entry()));
    ClipboardText.nameUsers(this, exports::naming);
    getStyleClass().add("page");
    desk =
        new FigureStyleController(
            view, entry, exports, () -> reportView().map(ReportView::report).orElse(Report.EMPTY));
    desk.serve(this);
    subscriptions.add(
        view.pages()
            .current()
            .map(front -> front.filter(other -> other.id().equals(entry.id())).isPresent())
            .subscribe(desk::setInFront));
    subscriptions.add(() -> desk.setInFront(false));
    body.setMinHeight(0);
    panels = new EntryPanels(view, this::entry, selectedUser, exports::item);
    ObjectProperty<@Nullable String> shared = view.workspace().selectedUser(entry);
    // Through a property of its own, so that a closed page is not kept alive by its views'
    // listeners.
    selectedUser.bindBidirectional(shared);
    subscriptions.add(() -> selectedUser.unbindBidirectional(shared));
    selectedUser.subscribe((_, id) -> showCard(id));

    header =
        new EntryHeader(
            view, entry, unfinished, () -> reportView().ifPresent(ReportView::exportAll));
    getChildren().addAll(header, body);
    load();
    if (entry.content() instanceof Content.StoredComparison comparison) {
      TrialWatch watch = new TrialWatch(project, comparison, jobs, this::load);
      trials = watch;
      subscriptions.add(watch::stop);
      ObjectBinding<Job> job = view.analyses().jobOf(comparison);
      subscriptions.add(job.flatMap(Job::preview).subscribe(this::showPartial));
      subscriptions.add(
          job.subscribe(
              (_, running) -> {
                watch.stop();
                if (running == null) {
                  load();
                }
              }));
    }
  }

  Entry entry() {
    return entry;
  }

  /** Goes to the panel that {@code old} shows. */
  void takeOver(EntryPage old) {
    old.reportView().map(ReportView::place).ifPresent(this::showPanel);
  }

  Optional<ReportView> reportView() {
    return Optional.ofNullable(reportView);
  }

  /** Follows a change of name or content. */
  void update(Entry latest) {
    boolean reload = !latest.content().files().equals(entry.content().files());
    entry = latest;
    desk.update(latest);
    header.show(latest);
    if (reload) {
      reportView = null;
      load();
    } else if (!references().equals(references)) {
      load();
      Optional.ofNullable(selectedUser.get()).ifPresent(this::showCard);
    }
  }

  /** They change with each decision on a run's matches, and so does its report. */
  private List<Origin.Input> references() {
    return entry.content() instanceof Content.StoredRun run
        ? Decisions.references(view.workspace().manifest().get(), run.origin())
        : List.of();
  }

  /** Shows one of the page's panels, as soon as it has loaded. */
  void showPanel(String name) {
    wantedPanel = reportView == null ? name : null;
    reportView().ifPresent(shown -> shown.show(name));
  }

  void dispose() {
    // What is still loading must not start the watch again.
    loads++;
    subscriptions.forEach(Subscription::unsubscribe);
  }

  private void load() {
    Entry loading = entry;
    int turn = ++loads;
    references = references();
    Consumer<Message> failed =
        unlessOvertaken(turn, cause -> body.getChildren().setAll(Controls.failure(cause)));
    if (loading.content() instanceof Content.StoredComparison comparison) {
      jobs.load(
          () -> Comparisons.state(project, comparison),
          unlessOvertaken(turn, this::showState),
          failed);
    } else {
      jobs.load(() -> Entries.report(project, loading), unlessOvertaken(turn, this::show), failed);
    }
  }

  /** The window's own job sends its trials along; those of other programs are looked for. */
  private void showState(Comparisons.State state) {
    show(state.report());
    unfinished.set(state.unfinished() > 0);
    Content.StoredComparison comparison = entry.as(Content.StoredComparison.class);
    if (trials != null && unfinished.get() && view.analyses().jobOf(comparison).get() == null) {
      trials.from(state.files());
    }
  }

  /** A large version can arrive after the small one that replaced it. */
  private <T> Consumer<T> unlessOvertaken(int turn, Consumer<T> use) {
    return result -> {
      if (turn == loads) {
        use.accept(result);
      }
    };
  }

  private void showPartial(@Nullable Report partial) {
    if (partial != null && !partial.items().isEmpty()) {
      show(partial);
    }
  }

  private void show(Report report) {
    if (reportView == null) {
      reportView =
          new ReportView(view.session().dark(), selectedUser, exports, panels.beside(report));
      if (entry.content() instanceof Content.StoredRun run && run.model() != null) {
        reportView.setOnSubject(
            subject ->
                panels.about(
                    subject, about -> reportView().ifPresent(shown -> shown.showInstead(about))));
      }
      body.getChildren().setAll(reportView);
    }
    reportView.setReport(report);
    if (wantedPanel != null) {
      showPanel(wantedPanel);
    }
  }

  /** Every open page of the dataset hears of a selection; the one in front shows the card. */
  private void showCard(@Nullable String id) {
    if (id == null) {
      view.side().hideUser();
    } else if (reportView != null && view.current().filter(entry::equals).isPresent()) {
      Entry shown = entry;
      jobs.load(
          () -> UserCard.of(project, shown, id),
          card -> {
            if (id.equals(selectedUser.get())) {
              // The card can outlive this page, and must not hold on to it.
              ObjectProperty<@Nullable String> shared = view.workspace().selectedUser(shown);
              view.side().showUser(card, () -> shared.set(null));
            }
          });
    }
  }
}

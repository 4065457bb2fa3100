package org.ripplescope.ui.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Origin;
import org.ripplescope.report.Report;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.chart.ChartDialog;
import org.ripplescope.ui.controller.ExportController;
import org.ripplescope.ui.controller.FigureStyleController;
import org.ripplescope.ui.controller.PinController;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.Pinboard;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.export.CombineDialog;
import org.ripplescope.ui.export.ExportDialogs;
import org.ripplescope.ui.kit.ClipboardText;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.PageChoices;
import org.ripplescope.ui.posts.PageLinks;
import org.ripplescope.ui.posts.TreePage;
import org.ripplescope.ui.posts.UserCardPane;
import org.ripplescope.ui.report.ReportView;
import org.ripplescope.ui.table.DataLinks;

/** The tab of one dataset, table, run or comparison. It loads what it shows in the background. */
public final class EntryPage extends VBox {
  private final ProjectContext context;
  private final ReportController reports;
  private final ObjectProperty<@Nullable String> selectedUser = new SimpleObjectProperty<>();
  private final BooleanProperty unfinished = new SimpleBooleanProperty();
  private final StackPane body = Controls.grow(new StackPane(Controls.loading()));
  private final List<Subscription> subscriptions = new ArrayList<>();
  private final ExportDialogs exports;
  private final ViewContext views;
  private final FigureStyleController figures;
  private final EntryHeader header;
  private final EntryPanels panels;
  private final PageChoices choices;
  private final StringProperty place = new SimpleStringProperty("");
  private final StringProperty sentiment = new SimpleStringProperty("");
  private final ObjectProperty<@Nullable Node> contents = new SimpleObjectProperty<>();
  private Entry entry;
  private int loads;
  private List<Origin.Input> references = List.of();
  private @Nullable TrialWatch trials;
  private @Nullable ReportView reportView;

  /** A page with the {@link #choices} that an earlier one had. */
  public EntryPage(ProjectContext context, Entry entry, Map<String, String> earlier) {
    choices = new PageChoices(this, earlier);
    choices.keep("place", place);
    choices.keep("sentiment", sentiment);
    this.context = context;
    this.entry = entry;
    reports = new ReportController(context);
    ExportController exporter = new ExportController(context, () -> Optional.of(entry()));
    exports = new ExportDialogs(exporter);
    views = new ViewContext(context.session().dark(), selectedUser, exports::item);
    getProperties()
        .put(
            DataLinks.class,
            new PageLinks(
                context,
                this::entry,
                () -> reportView().map(ReportView::report).orElse(Report.EMPTY)));
    ClipboardText.nameUsers(this, exporter::naming);
    getStyleClass().add("page");
    figures =
        new FigureStyleController(
            entry,
            exporter,
            () -> reportView().map(ReportView::report).orElse(Report.EMPTY),
            (existing, panels) -> CombineDialog.show(context, existing, panels));
    figures.serve(this);
    ChartDialog.link(context, this::entry).serve(this);
    new Pinboard(item -> new PinController(context).pin(entry(), item)).serve(this);
    subscriptions.add(
        context
            .navigator()
            .current()
            .map(front -> front.filter(other -> other.id().equals(entry.id())).isPresent())
            .subscribe(figures::setInFront));
    subscriptions.add(() -> figures.setInFront(false));
    body.setMinHeight(0);
    panels = new EntryPanels(context, this::entry, views);
    ObjectProperty<@Nullable String> shared = context.workspace().selectedUser(entry);
    // Through a property of its own, so that a closed page is not kept alive by its views'
    // listeners.
    selectedUser.bindBidirectional(shared);
    subscriptions.add(() -> selectedUser.unbindBidirectional(shared));
    selectedUser.subscribe((_, id) -> showCard(id));
    subscriptions.add(
        context.workspace().drawnPost(entry).subscribe((_, _) -> showPanel(TreePage.NAME)));

    header =
        new EntryHeader(
            context,
            entry,
            unfinished,
            () -> reportView().ifPresent(ReportView::exportAll),
            exports::report);
    getChildren().addAll(header, body);
    load();
    if (entry.content() instanceof Content.StoredComparison comparison) {
      TrialWatch watch =
          new TrialWatch(() -> reports.trialFiles(comparison), context.jobs(), this::load);
      trials = watch;
      subscriptions.add(watch::stop);
      ObjectBinding<Job> job = context.workspace().jobOf(comparison);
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

  public Entry entry() {
    return entry;
  }

  public Map<String, String> choices() {
    return choices.values();
  }

  /** The list of the page's panels, for the window to place; null until it has loaded. */
  public ObservableValue<@Nullable Node> contents() {
    return contents;
  }

  public Optional<ReportView> reportView() {
    return Optional.ofNullable(reportView);
  }

  /** Follows a change of name or content. */
  public void update(Entry latest) {
    // The page of pins follows them by itself.
    boolean reload =
        !(latest.content() instanceof Content.StoredPins)
            && !latest.content().files().equals(entry.content().files());
    entry = latest;
    figures.update(latest);
    header.show(latest);
    if (latest.content() instanceof Content.StoredPins) {
      header.setSummary(reports.summary(latest));
    }
    if (reload) {
      // A run's report changes with each edit on its page, which must keep its place.
      if (!(latest.content() instanceof Content.StoredRun)) {
        reportView = null;
      }
      load();
    } else if (!reports.references(entry).equals(references)) {
      load();
      Optional.ofNullable(selectedUser.get()).ifPresent(this::showCard);
    }
  }

  /** Shows one of the page's panels, as soon as it has loaded. */
  public void showPanel(String name) {
    place.set(name);
    reportView().ifPresent(shown -> shown.show(name));
  }

  public void dispose() {
    // What is still loading must not start the watch again.
    loads++;
    subscriptions.forEach(Subscription::unsubscribe);
  }

  private void load() {
    Entry loading = entry;
    int turn = ++loads;
    references = reports.references(entry);
    context
        .jobs()
        .load(
            () -> reports.load(loading),
            unlessOvertaken(turn, this::showLoaded),
            unlessOvertaken(turn, cause -> body.getChildren().setAll(Controls.failure(cause))));
  }

  /** The window's own job sends its trials along; those of other programs are looked for. */
  private void showLoaded(ReportController.Loaded loaded) {
    show(loaded.report(), loaded.hasTopics());
    unfinished.set(loaded.trialFiles().isPresent());
    if (trials != null
        && context.workspace().jobOf(entry.as(Content.StoredComparison.class)).get() == null) {
      loaded.trialFiles().ifPresent(trials::from);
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
      show(partial, false);
    }
  }

  private void show(Report report, boolean hasTopics) {
    if (reportView == null) {
      reportView =
          new ReportView(
              views,
              new ReportView.Choices(place, sentiment, context.session().presenting()),
              exports::all,
              panels.beside(report, hasTopics));
      contents.set(entry.content() instanceof Content.StoredPins ? null : reportView.contents());
      if (entry.content() instanceof Content.StoredRun run && run.model() != null) {
        reportView.setOnSubject(
            subject ->
                panels.about(
                    subject, about -> reportView().ifPresent(shown -> shown.showInstead(about))));
      }
      body.getChildren().setAll(reportView);
      panels.first().filter(_ -> place.get().isEmpty()).ifPresent(place::set);
    }
    reportView.setReport(report, ReportController.highlights(entry));
    Entry shown = entry;
    context.jobs().load(() -> reports.summary(shown), header::setSummary);
  }

  /** Every open page of the dataset hears of a selection; the one in front shows the card. */
  private void showCard(@Nullable String id) {
    if (id == null) {
      context.navigator().side().hideUser();
    } else if (reportView != null
        && context.navigator().current().get().filter(entry::equals).isPresent()) {
      Entry shown = entry;
      context
          .jobs()
          .load(
              () -> reports.card(shown, id),
              card -> {
                if (id.equals(selectedUser.get())) {
                  // The card can outlive this page, and must not hold on to it.
                  ObjectProperty<@Nullable String> shared = context.workspace().selectedUser(shown);
                  context
                      .navigator()
                      .side()
                      .showUser(
                          new UserCardPane(card, new PostController(context, shown)),
                          () -> shared.set(null));
                }
              });
    }
  }
}

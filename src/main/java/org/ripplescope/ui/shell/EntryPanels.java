package org.ripplescope.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.study.topics.TopicBrowser;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.opinion.TopicsPage;
import org.ripplescope.workbench.Fitted;
import org.ripplescope.workbench.Runs;

/**
 * What an entry's page offers beside its stored report. A run's model is opened when first needed.
 */
final class EntryPanels {
  private final ProjectView view;
  private final Project project;
  private final Supplier<Entry> entry;
  private final ObjectProperty<@Nullable String> selectedUser;
  private final Consumer<Item> export;
  private @Nullable Fitted<?> fitted;

  EntryPanels(
      ProjectView view,
      Supplier<Entry> entry,
      ObjectProperty<@Nullable String> selectedUser,
      Consumer<Item> export) {
    this.view = view;
    this.project = view.workspace().project();
    this.entry = entry;
    this.selectedUser = selectedUser;
    this.export = export;
  }

  List<Panel> beside(Report report) {
    Content content = entry.get().content();
    List<Panel> panels = new ArrayList<>();
    if (content instanceof Content.StoredDataset) {
      panels.add(
          new Panel(
              "about",
              Message.of("window.page.about"),
              Feather.INFO,
              Panel.Group.LEAD,
              () -> DetailPanels.dataset(view, entry.get(), report)));
      if (TopicBrowser.offered(report)) {
        panels.add(
            new Panel(
                "browse-topics",
                Message.of("text.topics"),
                Feather.HASH,
                Panel.Group.EXPLORE,
                () -> new TopicsPage(view.session(), project, entry.get(), selectedUser, export)));
      }
    }
    if (content instanceof Content.StoredRun run) {
      for (AnalysisPages.Page page : AnalysisPages.of(run.origin().analysis())) {
        panels.add(
            new Panel(
                page.name(),
                page.title(),
                page.icon(),
                Panel.Group.EXPLORE,
                () -> interactive(page, report)));
      }
    }
    if (content instanceof Content.Result result) {
      panels.add(
          new Panel(
              "how-made",
              Message.of("window.page.origin"),
              Feather.INFO,
              Panel.Group.DETAILS,
              () -> DetailPanels.origin(result)));
    }
    return panels;
  }

  private Node interactive(AnalysisPages.Page page, Report report) {
    StackPane slot = new StackPane(Controls.loading());
    withModel(
        model -> {
          PageContext context =
              new PageContext(
                  view.session(),
                  view.workspace(),
                  entry.get(),
                  report,
                  model,
                  selectedUser,
                  export);
          slot.getChildren().setAll(page.view().apply(context));
        },
        cause -> slot.getChildren().setAll(Controls.failure(cause)));
    return slot;
  }

  /** Has the model describe one post. */
  void about(String subject, Consumer<Report> show) {
    withModel(
        model ->
            view.session()
                .jobs()
                .start(
                    Message.of("window.job.about", subject),
                    progress -> model.about(subject, progress),
                    show),
        view.analyses()::refuse);
  }

  private void withModel(Consumer<Fitted<?>> use, Consumer<Message> failed) {
    if (fitted != null) {
      use.accept(fitted);
      return;
    }
    Entry run = entry.get();
    view.session()
        .jobs()
        .<Fitted<?>>load(
            () -> Runs.open(project, run),
            model -> {
              fitted = model;
              use.accept(model);
            },
            failed);
  }
}

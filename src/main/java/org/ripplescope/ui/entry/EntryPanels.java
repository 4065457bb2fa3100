package org.ripplescope.ui.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Report;
import org.ripplescope.study.coding.CodingStudy;
import org.ripplescope.study.network.NetworkStudy;
import org.ripplescope.study.overview.Contents;
import org.ripplescope.study.timeline.TimelineStudy;
import org.ripplescope.task.Message;
import org.ripplescope.ui.coding.CodingPage;
import org.ripplescope.ui.controller.NetworkController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.ui.network.NetworkPage;
import org.ripplescope.ui.network.RanksPage;
import org.ripplescope.ui.opinion.TopicsPage;
import org.ripplescope.ui.posts.TreePage;
import org.ripplescope.ui.report.ReportPanel;
import org.ripplescope.ui.report.SummaryPanel;
import org.ripplescope.ui.timeline.StagesPage;
import org.ripplescope.workbench.Fitted;

/** What an entry's page offers beside its stored report. */
final class EntryPanels {

  private final ProjectContext context;
  private final ReportController reports;
  private final Supplier<Entry> entry;
  private final ViewContext views;
  private @Nullable Fitted<?> fitted;

  EntryPanels(ProjectContext context, Supplier<Entry> entry, ViewContext views) {
    this.context = context;
    this.reports = new ReportController(context);
    this.entry = entry;
    this.views = views;
  }

  List<ReportPanel> beside(Report report, boolean hasTopics) {
    Content content = entry.get().content();
    List<ReportPanel> panels = new ArrayList<>();
    if (content instanceof Content.StoredDataset) {
      panels.add(
          new ReportPanel(
              "about",
              Message.of("window.page.about"),
              Feather.INFO,
              ReportPanel.Group.LEAD,
              () -> DatasetPage.of(context, entry.get(), report, views)));
      if (report.item(Contents.LARGEST).isPresent()) {
        panels.add(
            new ReportPanel(
                TreePage.NAME,
                Message.of("tree.page"),
                Feather.GIT_BRANCH,
                ReportPanel.Group.EXPLORE,
                () -> TreePage.of(context, entry.get(), views)));
      }
    }
    if (hasTopics) {
      panels.add(
          new ReportPanel(
              "browse-topics",
              Message.of("text.topics"),
              Feather.HASH,
              ReportPanel.Group.EXPLORE,
              () -> new TopicsPage(context, entry.get(), views)));
    }
    if (content instanceof Content.StoredPins) {
      panels.add(
          new ReportPanel(
              "pins",
              Message.of("pins.title"),
              Feather.BOOKMARK,
              ReportPanel.Group.LEAD,
              () -> Controls.scrolling(new PinsPage(context, entry))));
    }
    if (content instanceof Content.StoredRun run) {
      for (AnalysisPages.Page page : AnalysisPages.of(run.origin().analysis())) {
        panels.add(
            new ReportPanel(
                page.name(),
                Message.of(page.title()),
                page.icon(),
                ReportPanel.Group.EXPLORE,
                () -> interactive(page, entry.get(), report)));
      }
    }
    if (content instanceof Content.StoredRun run && run.method().equals(TimelineStudy.ID)) {
      panels.add(
          new ReportPanel(
              StagesPage.NAME,
              Message.of("timeline.page"),
              Feather.COLUMNS,
              ReportPanel.Group.EXPLORE,
              () -> new StagesPage(context, entry.get(), views)));
    }
    if (content instanceof Content.StoredRun run && run.method().equals(CodingStudy.ID)) {
      panels.add(
          new ReportPanel(
              "label",
              Message.of("coding.page"),
              Feather.TAG,
              ReportPanel.Group.EXPLORE,
              () -> CodingPage.of(context, entry.get())));
    }
    if (content instanceof Content.StoredRun run && run.method().equals(NetworkStudy.ID)) {
      panels.add(
          new ReportPanel(
              "explore-network",
              Message.of("network.page"),
              Feather.COMPASS,
              ReportPanel.Group.EXPLORE,
              () -> new NetworkPage(new NetworkController(context, entry.get()), report, views)));
      panels.add(
          new ReportPanel(
              "beside-models",
              Message.of("network.ranks"),
              Feather.LIST,
              ReportPanel.Group.EXPLORE,
              () -> new RanksPage(new NetworkController(context, entry.get()), views)));
    }
    if (content instanceof Content.Result result) {
      panels.add(
          new ReportPanel(
              "how-made",
              Message.of("window.page.origin"),
              Feather.INFO,
              ReportPanel.Group.DETAILS,
              () -> origin(result)));
    }
    return panels;
  }

  /** The panel to open on, where that is not the summary: a sample without labels has no answer. */
  Optional<String> first() {
    return entry.get().content() instanceof Content.StoredRun run
            && run.method().equals(CodingStudy.ID)
            && run.origin().references().isEmpty()
        ? Optional.of("label")
        : Optional.empty();
  }

  /** Has the model describe one post. */
  void about(String subject, Consumer<Report> show) {
    Entry run = entry.get();
    context
        .jobs()
        .start(
            Message.of("window.job.about", subject),
            progress -> model(run).about(subject, progress),
            show);
  }

  private Node interactive(AnalysisPages.Page page, Entry run, Report report) {
    return Views.loaded(
        _ -> model(run),
        model -> page.view().apply(new PageContext(context, run, report, model, views)));
  }

  /** Opened when first needed, off the FX thread. */
  private synchronized Fitted<?> model(Entry run) {
    if (fitted == null) {
      fitted = reports.model(run);
    }
    return fitted;
  }

  private static Node origin(Content.Result result) {
    Node lines = Controls.pairs(ReportController.provenance(result));
    return SummaryPanel.of(Report.EMPTY, List.of(Controls.section("window.page.origin", lines)));
  }
}

package org.ripplescope.ui.entry;

import static java.util.stream.Collectors.joining;
import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.ripplescope.data.Posts;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.network.NetworkPicture;
import org.ripplescope.study.overview.Contents;
import org.ripplescope.study.overview.Overview;
import org.ripplescope.study.timeline.Timeline;
import org.ripplescope.task.Message;
import org.ripplescope.ui.controller.PostController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.ItemCard;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.CardGrid;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.posts.PostCardPane;
import org.ripplescope.ui.report.SummaryPanel;

/** What a dataset opens on: what is in it, and then what can be asked of it. */
final class DatasetPage {
  private static final double QUESTION_WIDTH = 280;
  private static final double LIST_WIDTH = 340;
  private static final int LISTED = 6;
  private static final int LETTERS = 140;

  private DatasetPage() {}

  static Node of(ProjectContext context, Entry dataset, Report report, ViewContext views) {
    List<Node> sections = new ArrayList<>();
    sections.add(
        Controls.paragraph(
            report.facts().stream()
                .map(fact -> say("cli.pair", fact.label(), fact.value()))
                .collect(joining("   ·   ")),
            Styles.TEXT_MUTED,
            "dataset-facts"));
    report
        .item(Timeline.FIGURE)
        .ifPresent(timeline -> sections.add(card(timeline, views, "opening-figure")));
    PostController posts = new PostController(context, dataset);
    CardGrid lists = new CardGrid(LIST_WIDTH);
    report
        .table(Contents.LARGEST)
        .ifPresent(
            table ->
                lists
                    .getChildren()
                    .add(
                        list(
                            table,
                            Column.Role.TEXT,
                            "post-link",
                            id -> PostCardPane.open(posts, id))));
    report
        .table(Contents.REPOSTED)
        .ifPresent(
            table ->
                lists
                    .getChildren()
                    .add(list(table, Column.Role.NAME, "user-link", posts::selectUser)));
    if (!lists.getChildren().isEmpty()) {
      sections.add(lists);
    }
    report
        .item(NetworkPicture.NAME)
        .ifPresent(network -> sections.add(card(network, views, "opening-network")));
    sections.addAll(
        List.of(questions(context, dataset), steps(dataset.as(Content.StoredDataset.class))));
    return SummaryPanel.of(Report.ofNotes(report.notes()), sections);
  }

  private static Node card(Item figure, ViewContext views, String style) {
    ItemCard card = Controls.styled(new ItemCard(views), style);
    card.show(figure);
    return card;
  }

  /** The first rows, each as its count and a link that reads as its text or name. */
  private static Node list(Table table, Column.Role role, String style, Consumer<String> open) {
    Column ids = table.columns().getFirst();
    Column texts = table.first(role).orElse(ids);
    GridPane grid = Controls.styled(new GridPane(), "opening-list");
    for (int row = 0; row < Math.min(LISTED, table.rows()); row++) {
      String id = ids.text(row);
      Label count =
          Controls.label(
              table.first(Column.Role.COUNT).orElseThrow().display(row), Styles.TEXT_BOLD);
      count.setMinWidth(Region.USE_PREF_SIZE);
      GridPane.setHalignment(count, HPos.RIGHT);
      grid.addRow(
          row,
          count,
          Controls.link(
              texts.text(row).isEmpty() ? id : Posts.opening(texts.text(row), LETTERS),
              () -> open.accept(id),
              style));
    }
    return new VBox(
        6,
        Controls.explained(
            Controls.label(table.title().format(), "section-title"), table.caption().format()),
        grid);
  }

  /** Descriptions come before models. The overview is this page itself. */
  private static Node questions(ProjectContext context, Entry dataset) {
    CardGrid cards = new CardGrid(QUESTION_WIDTH);
    context
        .jobs()
        .load(
            () -> new ReportController(context).readiness(dataset),
            all ->
                FrameScheduler.add(
                    cards,
                    all.stream()
                        .filter(ready -> !(ready.study() instanceof Overview))
                        .sorted(Comparator.comparing(ready -> ready.study() instanceof Analysis<?>))
                        .toList(),
                    ready ->
                        cards.getChildren().add(new QuestionCard(context, ready, dataset.id()))));
    return Controls.section("window.page.can-answer", cards);
  }

  private static Node steps(Content.StoredDataset dataset) {
    VBox steps = new VBox(6);
    for (Message step : dataset.steps()) {
      steps
          .getChildren()
          .add(Controls.paragraph(say("window.page.step", steps.getChildren().size() + 1, step)));
    }
    return Controls.section("window.page.steps", steps);
  }
}

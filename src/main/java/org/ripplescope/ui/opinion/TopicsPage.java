package org.ripplescope.ui.opinion;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.study.topics.TopicBrowser;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;

/** The topics of a dataset, and the words, texts, users and course of the chosen one. */
public final class TopicsPage extends VBox {
  private final ProjectContext context;
  private final Entry dataset;
  private final LatestTaskRunner opening = new LatestTaskRunner();
  private final TextField count = new TextField(TopicBrowser.COUNT.defaultText());
  private final ComboBox<String> source =
      Choices.of(
          Names.all(TopicBrowser.Source.class),
          TopicBrowser.TEXTS.defaultText(),
          name -> say("text.page.texts." + name));
  private final Label sampled = Controls.label("", Styles.TEXT_MUTED);
  private final TextList list = new TextList();
  private final StackPane body = Controls.grow(new StackPane());
  private final SplitPane results;
  private final ItemSlot words;
  private final TextList posts;
  private final ItemSlot users;
  private final ItemSlot overTime;
  private @Nullable TopicBrowser browser;
  private @Nullable Job job;

  public TopicsPage(ProjectContext context, Entry dataset, ViewContext views) {
    this.context = context;
    this.dataset = dataset;
    Controls.styled(this, "explore");

    ItemTabs sheets = new ItemTabs(views);
    words = sheets.add(say("text.page.words"));
    posts = sheets.add(say("text.page.posts"), new TextList());
    users = sheets.add(say("text.page.users"));
    overTime = new ItemSlot(views);
    if (!Double.isNaN(dataset.as(Content.StoredDataset.class).counts().firstTime())) {
      sheets.add(say("text.page.over-time"), overTime);
    }
    source.setId("topic-texts");
    source.setAccessibleText(TopicBrowser.TEXTS.label().format());
    Choices.onChosen(source, _ -> find());
    results = new SplitPane();
    FrameScheduler.add(
        results,
        List.<Node>of(list, sheets),
        half -> {
          results.getItems().add(half);
          results.setDividerPositions(0.42);
        });
    list.setId("topics");
    list.getSelectionModel().selectedItemProperty().subscribe(this::open);
    count.setPrefColumnCount(4);
    count.setOnAction(_ -> find());
    count.setAccessibleText(TopicBrowser.COUNT.label().format());
    body.setMinHeight(0);
    getChildren()
        .addAll(
            Controls.row(
                Controls.label(TopicBrowser.COUNT.label().format()),
                Controls.explained(count, TopicBrowser.COUNT.help().format()),
                Controls.explained(source, TopicBrowser.TEXTS.help().format()),
                findButton(),
                sampled,
                Controls.spacer(),
                views.exportButton(list::shown)),
            body);
    find();
  }

  private Button findButton() {
    return Controls.button(say("text.page.find"), Feather.PLAY, this::find);
  }

  private void find() {
    if (job != null) {
      job.cancel();
    }
    Map<String, String> typed =
        Map.of(
            TopicBrowser.COUNT.name(),
            count.getText(),
            TopicBrowser.TEXTS.name(),
            source.getValue());
    job =
        context
            .jobs()
            .start(
                Message.of("text.stage.topics"),
                progress -> {
                  TopicBrowser found =
                      new ReportController(context).topics(dataset, typed, progress);
                  return Map.entry(found, found.overview());
                },
                found -> show(found.getKey(), found.getValue()),
                cause ->
                    body.getChildren().setAll(Controls.placeholder(Feather.HASH, cause.format())));
    body.getChildren().setAll(new JobPlaceholder(job, findButton()));
  }

  private void show(TopicBrowser found, Table overview) {
    browser = found;
    sampled.setText(found.sampled().map(Message::format).orElse(""));
    list.show(overview);
    list.getSelectionModel().selectFirst();
    body.getChildren().setAll(results);
  }

  private void open(@Nullable Integer topic) {
    TopicBrowser shown = browser;
    if (shown != null && topic != null) {
      opening.<Runnable>submit(
          _ -> {
            Figure likeliest = shown.wordBars(topic);
            Table typical = shown.posts(topic);
            Table writers = shown.users(topic);
            Optional<Figure> course = shown.overTime(topic);
            return () -> {
              course.ifPresent(overTime::show);
              words.show(likeliest);
              posts.show(typical);
              users.show(writers);
            };
          },
          Runnable::run);
    }
  }
}

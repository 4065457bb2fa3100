package org.ripplescope.ui.opinion;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.OpinionModel;
import org.ripplescope.analysis.opinion.Recency;
import org.ripplescope.analysis.opinion.Topic;
import org.ripplescope.analysis.opinion.TopicResult;
import org.ripplescope.analysis.opinion.views.LeaderEvidence;
import org.ripplescope.analysis.opinion.views.LeaderTable;
import org.ripplescope.analysis.opinion.views.OpinionReport;
import org.ripplescope.analysis.opinion.views.TopicAnswer;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.option.Options;
import org.ripplescope.project.Origin;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Table;
import org.ripplescope.study.coding.Documents;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.CodingController;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.PageChoices;
import org.ripplescope.ui.kit.Views;

/** Ranks users on the topic as it is typed, and shows what is behind the selected one. */
public final class LeadersPage extends VBox {
  private static final Duration TYPING_PAUSE = Duration.millis(200);
  private static final String USUAL_HALF_LIFE = "180";

  private final OpinionModel model;
  private final LatestTaskRunner asking = new LatestTaskRunner();
  private final LatestTaskRunner explaining = new LatestTaskRunner();
  private final TextField query = new TextField();
  private final CheckBox recent = new CheckBox(say("opinion.page.recent"));
  private final TextField halfLife = new TextField();
  private final Label finding = Controls.paragraph("");
  private final Label status = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
  private final Label who = Controls.label("", Styles.TEXT_BOLD);
  private final StackPane body = Controls.grow(new StackPane(Controls.loading()));
  private final SplitPane results;
  private final ItemSlot bars;
  private final ItemSlot table;
  private final TextList posts;
  private final TextList comments;
  private final ItemSlot polarity;
  private @Nullable Discussion discussion;
  private @Nullable TopicResult result;
  private @Nullable LeaderEvidence behind;
  private @Nullable String explained;
  private Map<Integer, Integer> corrections = Map.of();

  /** Opens on the run's own topic. The first answer is a task, since it may have text to index. */
  public static LeadersPage of(PageContext context) {
    OpinionModel model = context.fitted().model(OpinionModel.class);
    Inputs inputs = context.fitted().inputs();
    LeadersPage page = new LeadersPage(model, inputs.dataset(), context.views());
    page.offerCorrections(context, inputs.dataset());
    page.prepare(context, inputs);
    return page;
  }

  LeadersPage(OpinionModel model, Dataset data, ViewContext views) {
    this.model = model;
    Controls.styled(this, "explore");
    ItemTabs ranking = new ItemTabs(views);
    bars = ranking.add(say("opinion.page.chart"));
    table = ranking.add(say("opinion.page.table"));
    ItemTabs evidence = new ItemTabs(views);
    posts = evidence.add(say("opinion.posts"), new TextList());
    comments = evidence.add(say("opinion.comments"), new TextList());
    polarity = evidence.add(say("opinion.page.polarity"));
    who.setId("opinion-user");
    results = new SplitPane(ranking, Controls.styled(new VBox(who, evidence), "detail"));
    body.setMinHeight(0);
    finding.setId("opinion-finding");
    status.setId("opinion-status");
    getChildren().addAll(controls(data), finding, status, body);
    Views.follow(this, views.selectedUser(), () -> explain(views.selectedUser().get()));
  }

  /** Corrections are stored in a coding, and read back from there so that Undo shows. */
  private void offerCorrections(PageContext context, Dataset data) {
    CodingController codings = new CodingController(context.project());
    Origin.Input input = context.entry().datasets().getFirst();
    Documents documents = new Documents(data);
    if (!data.interactions().text().anyPresent()) {
      return;
    }
    comments.offerSentiments(
        (row, tone) -> {
          int interaction = Objects.requireNonNull(behind).interaction(row);
          codings.correct(input, documents.item(documents.ofInteraction(interaction)), tone);
        });
    getChildren()
        .add(Controls.paragraph(say("opinion.page.correct"), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    LatestTaskRunner reading = new LatestTaskRunner();
    Views.follow(
        this,
        context.project().workspace().manifest(),
        () ->
            reading.submit(
                _ -> codings.corrections(input, data),
                read -> {
                  if (!read.equals(corrections)) {
                    corrections = read;
                    ask(explained);
                  }
                }));
  }

  private void prepare(PageContext context, Inputs inputs) {
    Button again =
        Controls.button(say("opinion.page.start"), Feather.PLAY, () -> prepare(context, inputs));
    Job job =
        context
            .project()
            .jobs()
            .start(
                Message.of("opinion.page.preparing"),
                progress ->
                    Discussion.of(inputs, model.options(), progress.slice(0, 0.4))
                        .indexed(progress.slice(0.4, 1)),
                this::open);
    body.getChildren().setAll(new JobPlaceholder(job, again));
  }

  void open(Discussion ready) {
    discussion = ready;
    ask();
  }

  private Node controls(Dataset data) {
    boolean text = data.posts().text().anyPresent();
    query.setText(model.options().get(Topic.QUERY));
    query.setDisable(!text);
    Region search =
        (Region)
            Views.search(
                query, "opinion-query", say(text ? "opinion.page.prompt" : "opinion.page.no-text"));
    Optional<Double> days = model.options().get(Recency.HALF_LIFE).filter(value -> value > 0);
    recent.setId("opinion-recent");
    recent.setSelected(days.isPresent());
    recent.setMinWidth(USE_PREF_SIZE);
    halfLife.setText(days.map(Column.Numbers::exact).orElse(USUAL_HALF_LIFE));
    halfLife.setPrefColumnCount(4);
    halfLife.setAccessibleText(Recency.HALF_LIFE.label().format());
    Label unit =
        Controls.label(say(data.clock().dated() ? "opinion.page.days" : "opinion.page.units"));
    unit.setMinWidth(USE_PREF_SIZE);
    PauseTransition pause = new PauseTransition(TYPING_PAUSE);
    pause.setOnFinished(_ -> ask());
    for (TextField field : List.of(query, halfLife)) {
      field.textProperty().subscribe(pause::playFromStart);
      field.setOnAction(
          _ -> {
            pause.stop();
            ask();
          });
    }
    recent.setOnAction(_ -> ask());
    PageChoices.keep(this, "opinion-query", query.textProperty());
    Node busy = Controls.icon(Feather.LOADER);
    busy.visibleProperty().bind(asking.busy());
    HBox row = Controls.row(Controls.grow(search), busy);
    if (model.method().options().contains(Recency.HALF_LIFE) && Recency.possible(data)) {
      row.getChildren()
          .addAll(
              Controls.explained(recent, Recency.HALF_LIFE.help().format()),
              Controls.shownWhen(Controls.row(halfLife, unit), recent.selectedProperty()));
    }
    return row;
  }

  private void ask() {
    ask(null);
  }

  /** Then explains this user, or else the first. */
  private void ask(@Nullable String user) {
    Discussion ready = discussion;
    if (ready != null) {
      String typed = query.getText();
      String days = recent.isSelected() ? halfLife.getText() : Recency.HALF_LIFE.defaultText();
      Map<Integer, Integer> corrected = corrections;
      asking.submit(
          progress -> result(ready.corrected(corrected), typed, days, user, progress),
          Runnable::run,
          this::refuse);
    }
  }

  /** Works off the FX thread, and returns what that thread should then do. */
  private Runnable result(
      Discussion ready, String typed, String days, @Nullable String user, Progress progress) {
    Options options = model.options().with(Topic.QUERY, typed).with(Recency.HALF_LIFE, days);
    TopicResult found =
        model
            .method()
            .result(ready, typed.isBlank() ? options : options.with(Topic.COLUMN, ""), progress);
    LeaderTable ranking = new LeaderTable(found);
    Answer answer = TopicAnswer.of(found, ranking, progress);
    if (ranking.size() == 0) {
      throw new InputException(answer.doubts().getFirst());
    }
    Table rows = ranking.table(ranking.size());
    Figure figure = ranking.bars();
    String verdict =
        answer.sentences().stream().map(Message::format).collect(Collectors.joining(" "));
    String said =
        Stream.concat(
                Stream.of(Message.of("opinion.page.found", ranking.size(), found.topic().name())),
                OpinionReport.caveats(found).stream())
            .map(Message::format)
            .collect(Collectors.joining(" "));
    return () -> {
      result = found;
      finding.setText(verdict);
      status.setText(
          corrections.isEmpty()
              ? said
              : said + " " + say("opinion.page.corrections", corrections.size()));
      bars.show(figure);
      table.show(rows);
      if (results.getParent() == null) {
        body.getChildren().setAll(results);
      }
      explain(user == null ? rows.column("user").text(0) : user);
    };
  }

  private void refuse(Message cause) {
    result = null;
    finding.setText("");
    status.setText("");
    body.getChildren().setAll(Controls.placeholder(Feather.SEARCH, cause.format()));
  }

  private void explain(@Nullable String id) {
    TopicResult shown = result;
    if (shown != null && id != null) {
      explaining.submit(_ -> evidence(shown, id), Runnable::run);
    }
  }

  private Runnable evidence(TopicResult shown, String id) {
    Users users = shown.data().users();
    int user = new IdIndex(users.id()).find(id);
    if (user == Ints.MISSING) {
      return () -> {};
    }
    LeaderEvidence evidence = new LeaderEvidence(shown, user);
    Table written = evidence.posts();
    Table received = evidence.comments();
    Figure shares = evidence.polarity();
    return () -> {
      who.setText(
          say(
              "opinion.page.behind",
              users.label(user),
              written.rows(),
              shown.topic().reception().count(user)));
      posts.show(written);
      if (behind != null && behind.hasSameComments(evidence)) {
        comments.update(received);
      } else {
        comments.show(received);
      }
      behind = evidence;
      explained = id;
      polarity.show(shares);
    };
  }
}

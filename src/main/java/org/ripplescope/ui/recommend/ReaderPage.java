package org.ripplescope.ui.recommend;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.views.Audience;
import org.ripplescope.analysis.recommend.views.Briefing;
import org.ripplescope.analysis.recommend.views.BriefingReport;
import org.ripplescope.data.Users;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.ui.view.Backstage;
import org.ripplescope.ui.view.Views;
import org.ripplescope.workbench.Fitted;

/** Pick a user, and see their posts and bloggers with reasons, their history and their ties. */
public final class ReaderPage extends VBox {
  private static final String STYLESHEET =
      Objects.requireNonNull(ReaderPage.class.getResource("/org/ripplescope/ui/recommend.css"))
          .toExternalForm();
  private static final int OFFERED = 200;

  private final ObjectProperty<@Nullable String> selectedUser;
  private final Backstage backstage = new Backstage();
  private final ComboBox<String> picker = new ComboBox<>();
  private final Label heading = Controls.label("", Styles.TEXT_MUTED);
  private final Label problem = Controls.problem();
  private final PicksPane posts;
  private final PicksPane bloggers;
  private final FigureView chart;
  private final FigureView network;
  private final Map<Tab, Supplier<Item>> exports = new HashMap<>();
  private final TabPane tabs = new TabPane();
  private final Map<String, Consumer<Table>> tables = new HashMap<>();

  private Report shown = Report.EMPTY;
  private String shownUser = "";

  /** What was found about a user, or why nothing was. */
  private record Answer(@Nullable Briefing briefing, String problem) {}

  public static ReaderPage of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    return new ReaderPage(
        () -> new Audience(fitted.model(RecommendModel.class), fitted.inputs().dataset()),
        context.session().dark(),
        context.selectedUser(),
        context.export());
  }

  ReaderPage(
      Supplier<Audience> source,
      ObservableBooleanValue dark,
      ObjectProperty<@Nullable String> selectedUser,
      Consumer<Item> export) {
    this.selectedUser = selectedUser;
    getStylesheets().addAll(Views.STYLESHEET, STYLESHEET);
    getStyleClass().add("reader");
    posts = new PicksPane("reader-posts", selectedUser::set);
    bloggers = new PicksPane("reader-bloggers", selectedUser::set);
    chart = new FigureView(dark, selectedUser);
    network = new FigureView(dark, selectedUser);
    addTab("recommend.page.posts", posts, () -> item("post-reasons"));
    addTab("recommend.page.bloggers", bloggers, () -> item("blogger-reasons"));
    addTab("recommend.page.chart", chart, chart::shown);
    addTable("recommend.page.history", "user-history");
    addTab("recommend.page.network", network, network::shown);
    addTable("recommend.page.ties", "trust-ties");
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tabs.getStyleClass().add(Styles.DENSE);
    picker.setId("reader-user");
    picker.setEditable(true);
    picker.setPromptText(say("recommend.page.pick"));
    picker.setAccessibleText(say("recommend.page.pick"));
    heading.setId("reader-heading");
    Runnable exportTab =
        () ->
            Optional.ofNullable(exports.get(tabs.getSelectionModel().getSelectedItem()))
                .filter(_ -> !shownUser.isEmpty())
                .ifPresent(item -> export.accept(item.get()));
    Button share = Controls.iconButton(say("recommend.page.export"), Feather.SHARE, exportTab);
    share.setId("reader-export");
    getChildren()
        .addAll(
            Controls.row(picker, heading, Controls.spacer(), share), problem, Controls.grow(tabs));
    backstage.submit(_ -> source.get(), this::open);
  }

  private void addTab(String key, Node content, Supplier<Item> item) {
    Tab tab = new Tab(say(key), content);
    tabs.getTabs().add(tab);
    exports.put(tab, item);
  }

  private void addTable(String key, String name) {
    StackPane slot = Controls.styled(new StackPane(Controls.loading()), "reader-table");
    tables.put(name, table -> slot.getChildren().setAll(new TablePane(table, selectedUser)));
    addTab(key, slot, () -> item(name));
  }

  private Item item(String name) {
    return shown.item(name).orElseThrow();
  }

  private void open(Audience loaded) {

    Users users = loaded.data().users();
    int[] active = loaded.mostActive(OFFERED);
    Arrays.stream(active).mapToObj(users::label).forEach(picker.getItems()::add);
    picker
        .valueProperty()
        .subscribe(
            (_, typed) -> {
              if (typed != null && !typed.isBlank()) {
                int listed = picker.getSelectionModel().getSelectedIndex();
                boolean picked = listed >= 0 && typed.equals(picker.getItems().get(listed));
                choose(picked ? users.id().get(active[listed]) : typed, loaded);
              }
            });
    Views.follow(
        this,
        selectedUser,
        () -> {
          String id = selectedUser.get();
          if (id == null ? shownUser.isEmpty() : !id.equals(shownUser)) {
            String user = id == null ? users.id().get(active[0]) : id;
            backstage.submit(progress -> answer(loaded, user, progress), this::show);
          }
        });
  }

  /** Selects the user everywhere, once their id is known. */
  private void choose(String idOrName, Audience audience) {
    backstage.submit(
        progress -> answer(audience, idOrName, progress),
        answer -> {
          show(answer);
          if (answer.briefing != null) {
            selectedUser.set(shownUser);
          }
        });
  }

  private static Answer answer(Audience audience, String user, Progress progress) {
    try {
      return new Answer(Briefing.of(audience, user, progress), "");
    } catch (InputException e) {
      return new Answer(null, e.message().format());
    }
  }

  private void show(Answer answer) {
    problem.setText(answer.problem);
    Briefing briefing = answer.briefing;
    if (briefing == null) {
      return;
    }

    shownUser = briefing.user().id();
    shown = BriefingReport.of(briefing);
    heading.setText(
        say(
            "recommend.page.heading",
            briefing.user().label(),
            briefing.history().rows(),
            briefing.ties().rows()));
    posts.show(briefing.posts());
    bloggers.show(briefing.bloggers());
    chart.setFigure((Figure) item("score-parts"));
    network.setFigure(briefing.network());
    tables.forEach((name, slot) -> slot.accept((Table) item(name)));
  }
}

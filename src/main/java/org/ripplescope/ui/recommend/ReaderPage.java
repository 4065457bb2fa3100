package org.ripplescope.ui.recommend;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.ripplescope.analysis.recommend.RecommendModel;
import org.ripplescope.analysis.recommend.views.ServedUsers;
import org.ripplescope.analysis.recommend.views.UserRecommendations;
import org.ripplescope.analysis.recommend.views.UserReport;
import org.ripplescope.data.Users;
import org.ripplescope.report.Report;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.workbench.Fitted;

/** Pick a user, and see their posts and bloggers with reasons, their history and their ties. */
public final class ReaderPage extends VBox {
  private static final int OFFERED = 200;

  private final ObjectProperty<@Nullable String> selectedUser;
  private final LatestTaskRunner asking = new LatestTaskRunner();
  private final ComboBox<String> picker =
      Choices.picker("reader-user", say("recommend.page.pick"), this::choose);
  private final Label heading = Controls.label("", Styles.TEXT_MUTED);
  private final Label problem = Controls.problem();
  private final PicksPane posts;
  private final PicksPane bloggers;
  private final ItemSlot chart;
  private final ItemSlot history;
  private final ItemSlot network;
  private final ItemSlot ties;
  private final ServedUsers audience;

  /** The ids of the users in the picker, whose names need not be unique. */
  private final List<String> offered;

  private String shownUser = "";

  public static Node of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    return of(
        () -> ServedUsers.of(fitted.model(RecommendModel.class), fitted.inputs().dataset()),
        context.views());
  }

  static Node of(Supplier<ServedUsers> source, ViewContext views) {
    return Views.loaded(
        _ -> {
          ServedUsers loaded = source.get();
          return Map.entry(loaded, loaded.mostActive(OFFERED));
        },
        loaded -> new ReaderPage(loaded.getKey(), loaded.getValue(), views));
  }

  private ReaderPage(ServedUsers audience, int[] active, ViewContext views) {
    this.audience = audience;
    selectedUser = views.selectedUser();
    Controls.styled(this, "explore");
    ItemTabs sheets = new ItemTabs(views);
    posts =
        sheets.add(say("recommend.page.posts"), new PicksPane("reader-posts", selectedUser::set));
    bloggers =
        sheets.add(
            say("recommend.page.bloggers"), new PicksPane("reader-bloggers", selectedUser::set));
    chart = sheets.add(say("recommend.page.chart"));
    history = sheets.add(say("recommend.page.history"));
    network = sheets.add(say("recommend.page.network"));
    ties = sheets.add(say("recommend.page.ties"));
    heading.setId("reader-heading");
    getChildren().addAll(Controls.row(picker, heading), problem, sheets);
    Users users = audience.data().users();
    offered = Arrays.stream(active).mapToObj(users.id()::get).toList();
    picker.getItems().setAll(Arrays.stream(active).mapToObj(users::label).toList());
    Views.follow(
        this,
        selectedUser,
        () -> {
          String id = selectedUser.get();
          if (id == null ? shownUser.isEmpty() : !id.equals(shownUser)) {
            recommendTo(id == null ? offered.getFirst() : id, () -> {});
          }
        });
  }

  /** Selects the user everywhere, once their id is known. */
  private void choose(String typed) {
    int listed = picker.getSelectionModel().getSelectedIndex();
    boolean picked = listed >= 0 && typed.equals(picker.getItems().get(listed).strip());
    recommendTo(picked ? offered.get(listed) : typed, () -> selectedUser.set(shownUser));
  }

  private void recommendTo(String idOrName, Runnable then) {
    asking.submit(
        progress -> {
          UserRecommendations picks = UserRecommendations.of(audience, idOrName, progress);
          return Map.entry(picks, UserReport.of(picks));
        },
        found -> {
          show(found.getKey(), found.getValue());
          then.run();
        },
        refusal -> problem.setText(refusal.format()));
  }

  private void show(UserRecommendations picks, Report report) {
    problem.setText("");
    shownUser = picks.user().id();
    heading.setText(
        say(
            "recommend.page.heading",
            picks.user().label(),
            picks.history().rows(),
            picks.ties().rows()));
    posts.show(picks.posts(), report.item("post-reasons").orElseThrow());
    bloggers.show(picks.bloggers(), report.item("blogger-reasons").orElseThrow());
    chart.show(report.item("score-parts").orElseThrow());
    history.show(report.item("user-history").orElseThrow());
    network.show(picks.network());
    ties.show(report.item("trust-ties").orElseThrow());
  }
}

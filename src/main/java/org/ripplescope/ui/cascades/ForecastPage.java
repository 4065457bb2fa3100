package org.ripplescope.ui.cascades;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.explore.FactColumn;
import org.ripplescope.ui.explore.ItemCard;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.figure.TimeBar;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.workbench.Fitted;

/**
 * Replays a cascade under a time slider, with the model's forecast from that moment beside what
 * really happened.
 */
public final class ForecastPage extends VBox {

  /** The slider starts after this many users, or halfway through a smaller cascade. */
  private static final int FIRST_SHOWN = 10;

  /** Fitting the check again takes about half as long as the run did. */
  private static final double QUICK_SECONDS = 30;

  private final LatestTaskRunner opening = new LatestTaskRunner();
  private final LatestTaskRunner forecasting = new LatestTaskRunner();
  private final ComboBox<String> picker =
      Choices.picker("forecast-post", say("forecast.pick"), this::open);
  private final Label provenance = Controls.label("", "provenance");
  private final Label problem = Controls.problem();
  private final FactColumn facts = new FactColumn();
  private final ItemSlot tree;
  private final ItemSlot growth;
  private final ItemCard candidates;
  private final TimeBar timeBar = new TimeBar(this::forecast);
  private final CascadeForecasts forecasts;
  private @Nullable CascadeReplay replay;

  /**
   * A run's own model has seen every cascade, unless it had a split. So the page uses the model of
   * the run's check: at once where that is quick to fit again, and otherwise on request.
   */
  public static Node of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    Function<Progress, CascadeForecasts> heldOut =
        progress -> forecasts(fitted.checked(progress).<Fitted<?>>map(run -> run).orElse(fitted));
    if (!fitted.refitted() || fitted.run().seconds() <= QUICK_SECONDS) {
      return of(fitted.refitted() ? heldOut : _ -> forecasts(fitted), null, context.views());
    }
    StackPane slot = new StackPane();
    Runnable refit = () -> slot.getChildren().setAll(of(heldOut, null, context.views()));
    slot.getChildren().add(of(_ -> forecasts(fitted), refit, context.views()));
    return slot;
  }

  private static CascadeForecasts forecasts(Fitted<?> fitted) {
    return new CascadeForecasts(
        fitted.model(CascadeModel.class),
        fitted.inputs().dataset(),
        fitted.run().options(),
        fitted.run().origin().seed());
  }

  static Node of(
      Function<Progress, CascadeForecasts> source, @Nullable Runnable refit, ViewContext views) {
    return Views.loaded(
        progress -> {
          CascadeForecasts loaded = source.apply(progress);
          return Map.entry(loaded, loaded.offered());
        },
        loaded -> new ForecastPage(loaded.getKey(), loaded.getValue(), refit, views));
  }

  private ForecastPage(
      CascadeForecasts forecasts, List<String> posts, @Nullable Runnable refit, ViewContext views) {
    this.forecasts = forecasts;
    ItemTabs figures = new ItemTabs(views);
    tree = figures.add(say("forecast.tree"));
    growth = figures.add(say("forecast.growth"));
    figures.setPrefSize(1, 1);
    candidates = new ItemCard(views);
    Controls.styled(this, "explore", "forecast");
    provenance.setId("forecast-provenance");
    Label name = Controls.label(say("forecast.cascade"), Styles.TEXT_MUTED);
    name.setMinWidth(USE_PREF_SIZE);
    HBox cards = new HBox(figures, Controls.styled(new VBox(facts, candidates), "side-column"));
    cards.setMinHeight(0);
    HBox top =
        Controls.row(
            name,
            picker,
            Controls.spacer(),
            Controls.shownWhen(provenance, provenance.textProperty().isNotEmpty()));
    if (refit != null) {
      Button button =
          Controls.button(say("forecast.refit"), Feather.REFRESH_CW, refit, Styles.SMALL);
      top.getChildren()
          .add(
              Controls.explained(
                  Controls.named("forecast-refit", button), say("forecast.refit.help")));
    }
    getChildren().addAll(top, problem, timeBar, Controls.grow(Controls.styled(cards, "cards")));
    picker.getItems().setAll(posts);
    picker.getSelectionModel().selectFirst();
  }

  private void open(String post) {
    opening.submit(
        progress -> forecasts.replay(post, progress),
        found -> {
          problem.setText(found.isEmpty() ? say("forecast.no-cascade", post) : "");
          found.ifPresent(this::show);
        });
  }

  private void show(CascadeReplay opened) {
    replay = null;
    timeBar.setTimes(opened.ages(), opened.unit());
    timeBar.moveTo(Math.min(FIRST_SHOWN, opened.size() / 2));
    replay = opened;
    String key = opened.trained ? "forecast.trained" : "forecast.unseen";
    provenance.setText(say(key));
    provenance.setTooltip(Controls.tooltip(say(key + ".help")));
    provenance.setGraphic(
        Controls.icon(opened.trained ? Feather.ALERT_TRIANGLE : Feather.CHECK_CIRCLE));
    provenance.pseudoClassStateChanged(PseudoClass.getPseudoClass("trained"), opened.trained);
    forecast();
  }

  private void forecast() {
    CascadeReplay asked = replay;
    if (asked != null) {
      int members = timeBar.arrived();
      forecasting.submit(
          progress -> asked.after(members, progress),
          this::present,
          cause -> problem.setText(cause.format()));
    }
  }

  private void present(CascadeReplay.Moment moment) {
    facts.show(moment.facts());
    tree.show(moment.tree());
    growth.show(moment.growth());
    candidates.show(moment.candidates());
  }
}

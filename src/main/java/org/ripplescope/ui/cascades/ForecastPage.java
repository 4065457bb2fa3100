package org.ripplescope.ui.cascades;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.explore.FactRow;
import org.ripplescope.ui.explore.ItemCard;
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

  private final LatestTaskRunner opening = new LatestTaskRunner();
  private final LatestTaskRunner forecasting = new LatestTaskRunner();
  private final ComboBox<String> picker =
      Choices.picker("forecast-post", say("forecast.pick"), this::open);
  private final Label provenance = Controls.label("", "provenance");
  private final Label problem = Controls.problem();
  private final FactRow facts = new FactRow(true);
  private final ItemCard growth;
  private final ItemCard candidates;
  private final TimeBar timeBar = new TimeBar(this::forecast);
  private final CascadeForecasts forecasts;
  private @Nullable CascadeReplay replay;

  public static Node of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    return of(
        () ->
            new CascadeForecasts(
                fitted.model(CascadeModel.class),
                fitted.inputs().dataset(),
                fitted.run().options(),
                fitted.run().origin().seed()),
        context.views());
  }

  static Node of(Supplier<CascadeForecasts> source, ViewContext views) {
    return Views.loaded(
        _ -> {
          CascadeForecasts loaded = source.get();
          return Map.entry(loaded, loaded.offered());
        },
        loaded -> new ForecastPage(loaded.getKey(), loaded.getValue(), views));
  }

  private ForecastPage(CascadeForecasts forecasts, List<String> posts, ViewContext views) {
    this.forecasts = forecasts;
    growth = new ItemCard(views);
    candidates = new ItemCard(views);
    Controls.styled(this, "explore", "forecast");
    provenance.setId("forecast-provenance");
    Label name = Controls.label(say("forecast.cascade"), Styles.TEXT_MUTED);
    name.setMinWidth(USE_PREF_SIZE);
    HBox cards = new HBox(growth, candidates);
    cards.setMinHeight(0);
    getChildren()
        .addAll(
            Controls.row(
                name,
                picker,
                Controls.spacer(),
                Controls.shownWhen(provenance, provenance.textProperty().isNotEmpty())),
            problem,
            timeBar,
            facts,
            Controls.grow(Controls.styled(cards, "cards")));
    picker.getItems().setAll(posts);
    picker.getSelectionModel().selectFirst();
  }

  private void open(String post) {
    opening.submit(
        _ -> forecasts.replay(post),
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
    growth.show(moment.growth());
    candidates.show(moment.candidates());
  }
}

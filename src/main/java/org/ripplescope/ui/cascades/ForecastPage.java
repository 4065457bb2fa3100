package org.ripplescope.ui.cascades;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.cascades.CascadeModel;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.figure.TimeBar;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.ui.view.Backstage;
import org.ripplescope.ui.view.Views;
import org.ripplescope.workbench.Fitted;

/**
 * Replays a cascade under a time slider, with the model's forecast from that moment beside what
 * really happened.
 */
public final class ForecastPage extends VBox {
  private static final String STYLESHEET =
      Objects.requireNonNull(ForecastPage.class.getResource("/org/ripplescope/ui/cascades.css"))
          .toExternalForm();

  /** The slider starts after this many users, or halfway through a smaller cascade. */
  private static final int FIRST_SHOWN = 10;

  private final ObjectProperty<@Nullable String> selectedUser;
  private final Consumer<Item> export;
  private final Backstage opening = new Backstage();
  private final Backstage forecasting = new Backstage();
  private final ComboBox<String> picker = new ComboBox<>();
  private final Label provenance = Controls.label("", "provenance");
  private final Label problem = Controls.problem();
  private final HBox facts = Controls.styled(new HBox(), "forecast-facts");
  private final FigureView growth;
  private final StackPane tableSlot = new StackPane(Controls.loading());
  private final TimeBar timeBar = new TimeBar(this::forecast);
  private @Nullable TablePane candidates;
  private @Nullable Story story;

  public static ForecastPage of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    return new ForecastPage(
        () ->
            new Hindsight(
                fitted.model(CascadeModel.class),
                fitted.inputs().dataset(),
                fitted.run().options(),
                fitted.run().origin().seed()),
        context.session().dark(),
        context.selectedUser(),
        context.export());
  }

  ForecastPage(
      Supplier<Hindsight> source,
      ObservableBooleanValue dark,
      ObjectProperty<@Nullable String> selectedUser,
      Consumer<Item> export) {
    this.selectedUser = selectedUser;
    this.export = export;
    growth = new FigureView(dark, selectedUser);
    getStylesheets().addAll(Views.STYLESHEET, STYLESHEET);
    getStyleClass().add("forecast");
    picker.setId("forecast-post");
    picker.setEditable(true);
    picker.setPromptText(say("forecast.pick"));
    picker.setAccessibleText(say("forecast.pick"));
    provenance.setId("forecast-provenance");
    Label name = Controls.label(say("forecast.cascade"), Styles.TEXT_MUTED);
    name.setMinWidth(USE_PREF_SIZE);
    HBox views =
        new HBox(
            half(say("forecast.growth"), growth, () -> story == null ? null : growth.shown()),
            half(
                say("cascades.predict.next"),
                tableSlot,
                () -> candidates == null ? null : candidates.shown()));
    views.setMinHeight(0);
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
            Controls.grow(Controls.styled(views, "forecast-views")));
    opening.submit(
        _ -> {
          Hindsight hindsight = source.get();
          return Map.entry(hindsight, hindsight.offered());
        },
        loaded -> offer(loaded.getKey(), loaded.getValue()));
  }

  private Node half(String title, Region view, Supplier<@Nullable Item> shown) {
    Runnable action = () -> Optional.ofNullable(shown.get()).ifPresent(export);
    HBox header =
        Controls.row(
            Controls.label(title, Styles.TEXT_BOLD),
            Controls.spacer(),
            Controls.iconButton(say("forecast.export", title), Feather.SHARE, action));
    view.setMinSize(0, 0);
    VBox half = new VBox(Controls.styled(header, "forecast-header"), Controls.grow(view));
    half.setMinSize(0, 0);
    half.setPrefWidth(1);
    return Controls.grow(Controls.styled(half, "forecast-card"));
  }

  private void offer(Hindsight hindsight, List<String> posts) {
    picker.getItems().setAll(posts);
    picker
        .valueProperty()
        .subscribe(
            (_, typed) -> {
              if (typed != null && !typed.isBlank()) {
                opening.submit(_ -> hindsight.story(typed.strip()), found -> open(typed, found));
              }
            });
    picker.getSelectionModel().selectFirst();
  }

  private void open(String post, Optional<Story> found) {
    problem.setText(found.isEmpty() ? say("forecast.no-cascade", post) : "");
    found.ifPresent(this::show);
  }

  private void show(Story opened) {
    story = null;
    timeBar.setTimes(opened.ages(), opened.unit());
    timeBar.moveTo(Math.min(FIRST_SHOWN, opened.size() / 2));
    story = opened;
    String key = opened.trained ? "forecast.trained" : "forecast.unseen";
    provenance.setText(say(key));
    provenance.setTooltip(Controls.tooltip(say(key + ".help")));
    provenance.setGraphic(
        Controls.icon(opened.trained ? Feather.ALERT_TRIANGLE : Feather.CHECK_CIRCLE));
    provenance.pseudoClassStateChanged(PseudoClass.getPseudoClass("trained"), opened.trained);
    forecast();
  }

  private void forecast() {
    Story asked = story;
    if (asked != null) {
      int members = timeBar.arrived();
      forecasting.submit(progress -> asked.after(members, progress), this::present);
    }
  }

  private void present(Story.Moment moment) {
    facts.getChildren().setAll(moment.facts().stream().map(ForecastPage::card).toList());
    growth.setFigure(moment.growth());
    if (candidates == null) {
      candidates = new TablePane(moment.candidates(), selectedUser);
      tableSlot.getChildren().setAll(candidates);
    } else {
      candidates.setTable(moment.candidates());
    }
  }

  private static Node card(Report.Fact fact) {
    VBox card =
        new VBox(
            Controls.label(fact.label().format(), "field-label"),
            Controls.label(fact.value().format(), "fact-value"),
            Controls.label(fact.help().format(), "field-label"));
    card.setMinWidth(0);
    card.setPrefWidth(1);
    return Controls.grow(Controls.styled(card, "forecast-card", "forecast-fact"));
  }
}

package org.ripplescope.ui.drivers;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.drivers.DriverModel;
import org.ripplescope.analysis.drivers.DriverOptions;
import org.ripplescope.analysis.drivers.views.SpreadMap;
import org.ripplescope.analysis.drivers.views.WhatIf;
import org.ripplescope.analysis.drivers.views.WhatIf.Question;
import org.ripplescope.data.Ints;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.spread.Reach;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.explore.FactColumn;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.workbench.Fitted;

/** Lets the user change the drivers and the probabilities, and watch what comes of it. */
public final class WhatIfPage extends HBox {

  /** A question with what is known of its answer; only a full one has each driver's gain. */
  private record Answer(Question question, Reach reach, List<Report.Fact> facts, boolean full) {}

  private final WhatIf whatIf;
  private final LatestTaskRunner glancing = new LatestTaskRunner();
  private final LatestTaskRunner refining = new LatestTaskRunner();
  private final LatestTaskRunner mapping = new LatestTaskRunner();
  private final LatestTaskRunner drawing = new LatestTaskRunner();
  private final FactColumn facts = new FactColumn();

  /** The power of ten by which every probability is multiplied. */
  private final Slider boost = new Slider(-1, 1, 0);

  private final Label boostReading = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
  private final DriverChips chips;
  private final FigureView view;
  private final StackPane stage = Controls.styled(new StackPane(Controls.loading()), "framed");
  private final SpreadPlayer player;
  private final Button exportTable;
  private final Button exportFigure;
  private Question question;
  private @Nullable Answer answer;
  private @Nullable SpreadMap map;

  /** The page, which says that it is working until the network has been read. */
  public static Node of(PageContext context) {
    Fitted<?> fitted = context.fitted();
    return Views.loaded(
        progress ->
            new WhatIf(fitted.model(DriverModel.class), fitted.inputs().dataset(), progress),
        loaded -> new WhatIfPage(loaded, context));
  }

  private WhatIfPage(WhatIf whatIf, PageContext context) {
    this.whatIf = whatIf;
    question = whatIf.original();
    Controls.styled(this, "explore", "what-if");
    chips = new DriverChips(whatIf.users(), users -> ask(question.with(users)), this::toggle);
    view = new FigureView(context.views().dark(), context.views().selectedUser());
    view.setId("what-if-map");
    view.setTables(context.report().tables());
    view.setOnUserClicked(id -> toggle(Objects.requireNonNull(map).userOf(id)));
    player = new SpreadPlayer(world -> whatIf.spread(whatIf.original(), world), this::draw);
    exportTable =
        Controls.iconButton(
            say("whatif.export-table"),
            Feather.LIST,
            () -> table().ifPresent(context.views().export()));
    exportFigure = context.views().exportButton(() -> Optional.of(view.shown()));
    exportTable.setId("what-if-table");
    exportFigure.setDisable(true);
    Button reset =
        Controls.button(say("whatif.reset"), Feather.ROTATE_CCW, this::reset, Styles.FLAT);
    reset.setId("what-if-reset");
    Button clear =
        Controls.button(
            say("whatif.clear"),
            Feather.X,
            () -> ask(new Question(Ints.of(), question.boost())),
            Styles.FLAT);
    clear.setId("what-if-clear");
    chips.offer(clear, Controls.explained(reset, say("whatif.reset.help")), exportTable);
    stage.setMinSize(0, 0);
    setMinSize(0, 0);
    VBox picture =
        new VBox(Controls.grow(stage), Controls.row(Controls.grow(player), exportFigure));
    picture.setMinSize(0, 0);
    picture.setPrefWidth(0);
    getChildren()
        .addAll(
            Controls.grow(picture),
            Controls.styled(new VBox(facts, boostControl(), Controls.grow(chips)), "side-column"));
    FrameScheduler.fill(this);
    ask(question);
    mapping.submit(
        whatIf::map,
        laidOut -> {
          map = laidOut;
          draw();
        },
        this::fail);
  }

  private void fail(Message cause) {
    stage.getChildren().setAll(Controls.failure(cause));
  }

  private Node boostControl() {
    boost.setId("what-if-boost");
    boost.setAccessibleText(say("whatif.boost.help"));
    boost.setBlockIncrement(0.05);
    // In steps, so that the run's own probabilities can be found again.
    boost
        .valueProperty()
        .map(power -> Math.pow(10, Math.round(20 * power.doubleValue()) / 20.0))
        .subscribe((_, factor) -> ask(new Question(question.drivers(), factor)));
    return Controls.explained(
        Controls.styled(new VBox(boost, boostReading), "what-if-boost"), say("whatif.boost.help"));
  }

  private void toggle(int user) {
    ask(question.toggling(user));
  }

  private void reset() {
    boost.setValue(0);
    ask(whatIf.original());
  }

  /** A glance always arrives, so the figures keep moving while the slider does. */
  private void ask(Question asked) {
    if (asked.drivers().size() > DriverOptions.MOST_DRIVERS) {
      chips.complain(say("whatif.too-many", DriverOptions.MOST_DRIVERS));
      return;
    }
    question = asked;
    boostReading.setText(
        say("whatif.boost", asked.boost(), Column.Numbers.readable(whatIf.meanProbability())));
    chips.show(asked.drivers(), List.of());
    exportTable.setDisable(true);
    player.setWorlds(world -> whatIf.spread(asked, world));
    refining.cancel();
    glancing.submit(
        _ -> answer(asked, whatIf::glance, false),
        rough -> {
          show(rough);
          if (asked.equals(question)) {
            refining.submit(
                progress -> answer(asked, each -> whatIf.answer(each, progress), true),
                full -> {
                  if (asked.equals(question)) {
                    chips.show(asked.drivers(), full.reach().steps());
                    exportTable.setDisable(asked.drivers().size() == 0);
                    show(full);
                  }
                });
          }
        },
        this::fail);
  }

  private Answer answer(Question asked, Function<Question, Reach> simulate, boolean full) {
    Reach reach = simulate.apply(asked);
    return new Answer(
        asked, reach, whatIf.facts(asked, reach, simulate.apply(whatIf.original())), full);
  }

  private void show(Answer latest) {
    answer = latest;
    facts.show(latest.facts());
    draw();
  }

  private Optional<Table> table() {
    return Optional.ofNullable(answer)
        .filter(Answer::full)
        .map(full -> whatIf.table(full.question(), full.reach()));
  }

  private void draw() {
    SpreadMap laidOut = map;
    Answer known = answer;
    if (laidOut == null || known == null) {
      return;
    }
    Optional<SpreadPlayer.Moment> moment = player.moment();
    drawing.submit(
        _ ->
            moment
                .map(now -> laidOut.moment(now.spread(), now.round()))
                .orElseGet(
                    () -> laidOut.chances(known.question().drivers().toArray(), known.reach())),
        figure -> {
          view.setFigure(figure);
          if (view.getParent() == null) {
            stage.getChildren().setAll(view);
            exportFigure.setDisable(false);
          }
        },
        this::fail);
  }
}

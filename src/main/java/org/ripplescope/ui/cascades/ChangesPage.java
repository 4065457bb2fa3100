package org.ripplescope.ui.cascades;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Manifest;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.ReportController;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;
import org.ripplescope.workbench.InfluenceChanges;

/** Sets two periods, two groups or two runs side by side. */
public final class ChangesPage extends VBox {
  private enum Sides {
    PERIODS,
    GROUPS,
    RUNS
  }

  private final PageContext context;
  private final ReportController reports;
  private final InfluenceChanges changes;
  private final LatestTaskRunner asking = new LatestTaskRunner();
  private final ComboBox<Sides> sides =
      Choices.of(
          List.of(Sides.values()), Sides.PERIODS, kind -> say("changes.page." + Names.of(kind)));
  private final TextField time = Controls.named("changes-time", new TextField());
  private final ComboBox<String> column =
      Choices.picker("changes-column", say("changes.page.column"), _ -> ask());
  private final ComboBox<String> run =
      Choices.picker("changes-run", say("changes.page.run"), _ -> ask());
  private final StackPane body = Controls.grow(new StackPane(Controls.loading()));
  private final VBox results;
  private final ItemSlot figure;
  private final ItemSlot table;

  public static Node of(PageContext context) {
    return Views.loaded(
        progress -> {
          InfluenceChanges loaded =
              new ReportController(context.project()).changes(context.entry(), progress);
          return Map.entry(loaded, loaded.columns());
        },
        loaded -> new ChangesPage(context, loaded.getKey(), loaded.getValue()));
  }

  private ChangesPage(PageContext context, InfluenceChanges changes, List<String> columns) {
    this.context = context;
    this.changes = changes;
    reports = new ReportController(context.project());
    Controls.styled(this, "explore");
    ItemTabs sheets = new ItemTabs(context.views());
    figure = sheets.add(say("changes.figure"));
    table = sheets.add(say("changes.page.table"));
    results = new VBox(8, new StackPane(), sheets);
    body.setMinHeight(0);
    sides.setId("changes-sides");
    sides.setAccessibleText(say("changes.title"));
    time.setPromptText(say("changes.page.time"));
    time.setAccessibleText(time.getPromptText());
    time.setPrefColumnCount(24);
    time.setOnAction(_ -> ask());
    run.setOnShowing(_ -> listRuns());
    Node busy = Controls.icon(Feather.LOADER);
    busy.visibleProperty().bind(asking.busy());
    getChildren()
        .addAll(
            Controls.row(
                Choices.onChosen(sides, _ -> ask()),
                shownFor(Sides.PERIODS, time),
                shownFor(Sides.GROUPS, column),
                shownFor(Sides.RUNS, run),
                busy),
            body);
    listRuns();
    column.getItems().setAll(columns);
    ask();
  }

  private Node shownFor(Sides kind, Node field) {
    return Controls.shownWhen(field, sides.valueProperty().isEqualTo(kind));
  }

  private void listRuns() {
    List<String> names = reports.comparable(context.entry());
    if (!names.equals(run.getItems())) {
      run.getItems().setAll(names);
    }
  }

  private void ask() {

    Sides kind = sides.getValue();
    String typed =
        switch (kind) {
          case PERIODS -> time.getText();
          case GROUPS -> Objects.requireNonNullElse(column.getValue(), "");
          case RUNS -> Objects.requireNonNullElse(run.getValue(), "");
        };
    if (kind != Sides.PERIODS && typed.isBlank()) {
      asking.cancel();
      refuse(Message.of("changes.page." + Names.of(kind) + ".help"));
    } else {
      Manifest manifest = context.project().manifest();
      asking.submit(
          progress ->
              switch (kind) {
                case PERIODS -> changes.at(typed, progress);
                case GROUPS -> changes.by(typed, progress);
                case RUNS ->
                    changes.against(reports.changes(manifest.named(typed), progress), progress);
              },
          this::show,
          this::refuse);
    }
  }

  private void show(Report report) {
    results.getChildren().set(0, new AnswerView(report.answer()));
    figure.show(report.figures().getFirst());
    table.show(report.mainTable().orElseThrow());
    body.getChildren().setAll(results);
  }

  private void refuse(Message cause) {
    body.getChildren().setAll(Controls.placeholder(Feather.TRENDING_UP, cause.format()));
  }
}

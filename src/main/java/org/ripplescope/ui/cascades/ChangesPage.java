package org.ripplescope.ui.cascades;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.task.Message;
import org.ripplescope.task.Names;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.AnswerView;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.workbench.InfluenceChanges;

/** Sets two periods, two groups or two runs side by side. */
public final class ChangesPage extends VBox {
  private enum Sides {
    PERIODS,
    GROUPS,
    RUNS
  }

  private final PageContext context;
  private final LatestTaskRunner opening = new LatestTaskRunner();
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
  private @Nullable InfluenceChanges changes;

  public ChangesPage(PageContext context) {
    this.context = context;
    Controls.styled(this, "explore");
    ItemTabs sheets = new ItemTabs(ViewContext.of(context));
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
    opening.<Runnable>submit(
        progress -> {
          InfluenceChanges ready =
              InfluenceChanges.of(context.fitted(), context.entry().name(), progress);
          List<String> columns = ready.columns();
          return () -> {
            changes = ready;
            column.getItems().setAll(columns);
            ask();
          };
        },
        Runnable::run,
        this::refuse);
  }

  private Node shownFor(Sides kind, Node field) {
    return Controls.shownWhen(field, sides.valueProperty().isEqualTo(kind));
  }

  private void listRuns() {
    List<String> names =
        context.workspace().manifest().get().entries().stream()
            .filter(
                entry -> InfluenceChanges.suits(entry) && !entry.id().equals(context.entry().id()))
            .map(Entry::name)
            .toList();
    if (!names.equals(run.getItems())) {
      run.getItems().setAll(names);
    }
  }

  private void ask() {
    InfluenceChanges ready = changes;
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
    } else if (ready != null) {
      Project project = context.workspace().project();
      asking.submit(
          progress ->
              switch (kind) {
                case PERIODS -> ready.at(typed, progress);
                case GROUPS -> ready.by(typed, progress);
                case RUNS ->
                    ready.against(
                        InfluenceChanges.of(project, project.manifest().named(typed), progress),
                        progress);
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

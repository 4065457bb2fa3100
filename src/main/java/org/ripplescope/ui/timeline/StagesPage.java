package org.ripplescope.ui.timeline;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.data.Doubles;
import org.ripplescope.project.Entry;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.timeline.StageList;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.ui.background.Job;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.controller.DatasetController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.TimelineController;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.figure.BoundaryHandles.Boundary;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.ui.figure.RangeBrush.Range;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** A timeline whose stages the user drags and names, over what marks the chosen stage. */
public final class StagesPage extends VBox {
  public static final String NAME = "move-stages";

  private final ProjectContext context;
  private final TimelineController controller;
  private final LatestTaskRunner loading = new LatestTaskRunner();
  private final FigureView figure;
  private final StageTabs tabs;
  private final ListView<String> list = Controls.named("stage-list", new ListView<>());
  private final TextField name = Controls.named("stage-name", new TextField());
  private final TextField start = Controls.named("stage-start", new TextField());
  private final Label problem = Controls.problem();
  private Entry entry;
  private @Nullable Shown shown;

  /** The stages that are on their way, on which a further change builds. */
  private @Nullable StageList intended;

  private @Nullable Job job;

  private record Shown(TimelineController.Loaded loaded, StageList stages, Doubles steps) {}

  public StagesPage(ProjectContext context, Entry entry, ViewContext views) {
    this.context = context;
    this.entry = entry;
    controller = new TimelineController(context);
    figure = new FigureView(views.dark(), views.selectedUser());
    figure.brush();
    tabs = new StageTabs(views);
    list.setAccessibleText(say("timeline.page.list"));
    list.getSelectionModel().selectedIndexProperty().subscribe(this::showStage);
    SplitPane below = new SplitPane(list, tabs);
    below.setDividerPositions(0.3);
    SplitPane halves =
        Controls.grow(new SplitPane(figure, new VBox(6, fields(), problem, Controls.grow(below))));
    halves.setOrientation(Orientation.VERTICAL);
    halves.setDividerPositions(0.46);
    halves.setMinHeight(0);
    below.setMinHeight(0);
    Controls.styled(this, "explore").getChildren().addAll(actions(views), halves);
    Views.follow(this, context.workspace().manifest(), this::follow);
    load();
  }

  private Node actions(ViewContext views) {
    return Controls.row(
        Controls.label(say("timeline.page.hint"), Styles.TEXT_MUTED),
        Controls.spacer(),
        button("split", Feather.PLUS, () -> change(this::added)),
        button("dataset", Feather.SCISSORS, this::makeDataset),
        Controls.named(
            "stages-reset",
            Controls.iconButton(say("timeline.page.reset"), Feather.ROTATE_CCW, () -> store(""))),
        views.exportButton(() -> Optional.ofNullable(shown).map(_ -> figure.shown())));
  }

  private static Button button(String key, Feather icon, Runnable action) {
    Button button = Controls.button(say("timeline.page." + key), icon, action);
    button.setMinWidth(USE_PREF_SIZE);
    return Controls.explained(
        Controls.named("stages-" + key, button), say("timeline.page." + key + ".help"));
  }

  private Node fields() {
    Button join =
        Controls.button(
            say("timeline.page.join"),
            Feather.MINUS,
            () -> change(stages -> stages.joined(chosen())));
    join.setId("stages-join");
    join.disableProperty().bind(list.getSelectionModel().selectedIndexProperty().lessThan(1));
    start.disableProperty().bind(join.disableProperty());
    HBox row = Controls.row();
    row.getChildren().addAll(field("name", name, StageList::name, StageList::renamed));
    row.getChildren().addAll(field("start", start, StageList::typedStart, StageList::moved));
    row.getChildren().add(join);
    row.setPadding(new Insets(6, 0, 0, 0));
    return row;
  }

  /** Gives a stage what was typed. */
  private interface Edit {
    StageList apply(StageList stages, int stage, String typed);
  }

  /** What is typed is kept on Enter, and when the focus leaves. */
  private List<Node> field(
      String key, TextField field, BiFunction<StageList, Integer, String> now, Edit edit) {
    Runnable keep =
        () -> {
          StageList stages = intended;
          if (stages != null
              && chosen() < stages.size()
              && !field.getText().strip().equals(now.apply(stages, chosen()))) {
            change(_ -> edit.apply(stages, chosen(), field.getText().strip()));
          }
        };
    field.setOnAction(_ -> keep.run());
    field
        .focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                keep.run();
              }
            });
    field.setAccessibleText(say("timeline.page." + key));
    return List.of(
        Controls.label(say("timeline.page." + key)),
        Controls.explained(field, say("timeline.page." + key + ".help")));
  }

  private int chosen() {
    return Math.max(0, list.getSelectionModel().getSelectedIndex());
  }

  /** An undo, or another program, changes the run too. */
  private void follow() {
    context
        .manifest()
        .withId(entry.id())
        .filter(latest -> !latest.content().equals(entry.content()))
        .ifPresent(
            latest -> {
              entry = latest;
              load();
            });
  }

  private void load() {
    Entry run = entry;
    loading.submit(_ -> controller.load(run), this::show, cause -> problem.setText(cause.format()));
  }

  private void show(TimelineController.Loaded loaded) {
    Report report = loaded.report();
    StageList stages = StageList.of(report);
    Figure timeline = (Figure) report.item("timeline").orElseThrow();
    shown =
        new Shown(
            loaded,
            stages,
            ((Chart) timeline.plot())
                .series().stream().findFirst().map(Chart.Series::x).orElse(Doubles.of()));
    intended = stages;
    figure.setFigure(timeline);
    showBoundaries(stages);
    int before = chosen();
    Table table = report.table("stages").orElseThrow();
    list.getItems()
        .setAll(
            IntStream.range(0, stages.size())
                .mapToObj(
                    s ->
                        say(
                            "timeline.page.line",
                            stages.name(s),
                            table.numbers("posts").get(s) + table.numbers("interactions").get(s)))
                .toList());
    list.getSelectionModel().select(Math.min(before, stages.size() - 1));
    showStage();
  }

  private void showBoundaries(StageList stages) {
    figure
        .boundaries()
        .show(
            IntStream.range(1, stages.size())
                .mapToObj(
                    s ->
                        new Boundary(
                            say("timeline.page.boundary", stages.name(s)),
                            stages.start(s),
                            stages.start(s - 1),
                            stages.end(s),
                            value -> {
                              list.getSelectionModel().select(s);
                              change(
                                  now ->
                                      now.moved(s, snapped(value, now.start(s - 1), now.end(s))));
                            }))
                .toList());
  }

  private void showStage() {
    StageList stages = intended;
    int stage = list.getSelectionModel().getSelectedIndex();
    if (shown != null && stages != null && stage >= 0 && stage < stages.size()) {
      name.setText(stages.name(stage));
      start.setText(stages.typedStart(stage));
      tabs.show(shown.loaded.report(), stage);
    }
  }

  /** The nearest edge of a step between two times, or the time itself if there is none. */
  private double snapped(double time, double after, double before) {
    return Objects.requireNonNull(shown).steps.stream()
        .filter(edge -> edge > after && edge < before)
        .boxed()
        .min(Comparator.comparingDouble(edge -> Math.abs(edge - time)))
        .orElse(time);
  }

  /** The brushed period, in whole steps. */
  private Optional<Range> brushed() {
    return Optional.ofNullable(figure.brush().range().get())
        .map(
            range -> {
              double from = snapped(range.from(), Double.NEGATIVE_INFINITY, range.to());
              return new Range(from, snapped(range.to(), from, Double.POSITIVE_INFINITY));
            });
  }

  private StageList added(StageList stages) {
    double from = stages.start(chosen());
    double to = stages.end(chosen());
    Range range = brushed().orElseGet(() -> new Range(snapped((from + to) / 2, from, to), to));
    figure.brush().range().set(null);
    return stages.added(range.from(), range.to());
  }

  private void makeDataset() {
    StageList stages = intended;
    if (stages != null) {
      Range range =
          brushed().orElseGet(() -> new Range(stages.start(chosen()), stages.end(chosen())));
      new DatasetController(context, entry)
          .deriveWindow(
              stages.clock().format(range.from()), stages.clock().format(range.to()), false);
    }
  }

  private void change(Function<StageList, StageList> change) {
    try {
      if (intended != null) {
        intended = change.apply(intended);
        showBoundaries(intended);
        store(intended.setting());
      }
    } catch (InputException wrong) {
      refuse(wrong.message());
    }
  }

  /** A newer setting holds every change of the one under way. */
  private void store(String setting) {
    problem.setText("");
    if (job != null) {
      job.cancel();
    }
    job = controller.restage(entry, setting, this::refuse);
  }

  private void refuse(Message cause) {
    problem.setText(cause.format());
    if (shown != null) {
      intended = shown.stages;
      showBoundaries(intended);
    }
  }
}

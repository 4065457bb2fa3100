package org.ripplescope.ui.shell;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.analysis.Domain;
import org.ripplescope.analysis.Method;
import org.ripplescope.analysis.Option;
import org.ripplescope.data.Reference;
import org.ripplescope.project.Manifest;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Gradually;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Generation;
import org.ripplescope.workbench.Request;

/** The options of a run or a comparison, with the button that starts it. */
final class SetupPanel extends VBox {
  private static final Domain.Whole SEEDS = new Domain.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final Setup initial;
  private final Analysis<?> analysis;
  private final Workspace workspace;
  private final AnalysisCommands commands;
  private final ToggleButton comparing = new ToggleButton(Controls.say("window.setup.compare"));
  private final List<ComboBox<String>> datasets = new ArrayList<>();
  private final ComboBox<String> method;
  private final Map<String, CheckBox> truth = new LinkedHashMap<>();
  private final TextField seed = new TextField();
  private final Label problem = Controls.problem();
  private final StackPane optionsSlot = new StackPane();
  private final SplitField split;
  private final DesignForm design;
  private OptionForm options;

  SetupPanel(
      Setup initial, Workspace workspace, AnalysisCommands commands, Consumer<Setup> replace) {
    this.initial = initial;
    this.analysis = initial.analysis();
    this.workspace = workspace;
    this.commands = commands;
    this.split = new SplitField(initial.split());
    this.design = new DesignForm(analysis, initial.design(), this::rebuildOptions);
    comparing.setSelected(initial.comparing());
    method =
        Choices.of(
            analysis.methods().stream().map(Method::id).toList(),
            initial.method(),
            id -> analysis.titleOf(analysis.method(id)).format());
    seed.setText(Long.toString(initial.seed()));
    this.options =
        new OptionForm(
            declared(),
            initial.settings().isEmpty() ? initial.tablesLastUsed(workspace) : initial.settings(),
            workspace::references);
    optionsSlot.getChildren().add(options);

    VBox form =
        Controls.styled(
            new VBox(Controls.paragraph(analysis.question().format(), Styles.TITLE_4), modes()),
            "form",
            "padded");
    for (int d = 0; d < analysis.datasetCount(); d++) {
      form.getChildren().add(datasetField(d, initial.datasets()));
    }
    form.getChildren()
        .addAll(
            Controls.shownWhen(methodField(), comparing.selectedProperty().not()),
            Controls.shownWhen(design, comparing.selectedProperty()),
            optionsSlot,
            Controls.label(Controls.say("window.setup.evaluation"), "section-title"),
            split);
    truthField(initial.truth()).ifPresent(form.getChildren()::add);
    form.getChildren()
        .add(
            Controls.field(
                Controls.say("window.setup.seed"), Controls.say("window.setup.seed.help"), seed));

    Button start = Controls.button("", Feather.PLAY, this::start, Styles.ACCENT);
    start.setId("start");
    start.setMaxWidth(Double.MAX_VALUE);
    start
        .textProperty()
        .bind(
            comparing
                .selectedProperty()
                .map(
                    on ->
                        Controls.say(
                            on ? "window.setup.start-compare" : "window.setup.start-run")));
    getChildren()
        .addAll(
            Controls.grow(Controls.scrolling(Gradually.fill(form))),
            Controls.styled(new VBox(problem, start), "panel-footer"));
    comparing.selectedProperty().subscribe(this::rebuildOptions);
    Choices.onChosen(method, _ -> rebuildOptions());
    // The anchors and answers of one generated dataset would be wrong for another.
    Choices.onChosen(
        datasets.getFirst(),
        name -> {
          Manifest manifest = workspace.manifest().get();
          Optional.ofNullable(name)
              .flatMap(manifest::find)
              .filter(Generation::generated)
              .filter(
                  dataset ->
                      getScene() != null
                          && datasets.getFirst().isFocused()
                          && !initial.datasets().contains(dataset.id()))
              .ifPresent(
                  dataset ->
                      replace.accept(
                          Setup.of(analysis, comparing.isSelected(), dataset.id())
                              .suggested(manifest, Optional.empty())));
        });
  }

  void start() {
    problem.setText("");
    Consumer<Message> refused =
        cause -> {
          if (getScene() == null) {
            commands.refuse(cause);
          } else {
            problem.setText(cause.format());
          }
        };
    try {
      Request request =
          new Request(
              analysis.id(),
              chosenDatasets(),
              options.settings(),
              split.split(),
              chosenTruth(),
              chosenSeed(),
              Parallel.threads(),
              null);
      if (comparing.isSelected()) {
        commands.compare(request, design.design(), refused);
      } else {
        commands.run(request, method.getValue(), refused);
      }
    } catch (InputException e) {
      refused.accept(e.message());
    }
  }

  /** What the form holds. A part that cannot be read yet is as it was at first. */
  Setup entered() {
    Manifest manifest = workspace.manifest().get();
    return new Setup(
        analysis,
        comparing.isSelected(),
        method.getValue(),
        chosenDatasets().stream().map(name -> manifest.named(name).id()).toList(),
        options.settings(),
        orElse(split::split, initial.split()),
        chosenTruth(),
        orElse(this::chosenSeed, initial.seed()),
        orElse(design::design, initial.design()));
  }

  private static <T extends @Nullable Object> T orElse(Supplier<T> part, T before) {
    try {
      return part.get();
    } catch (InputException unfinished) {
      return before;
    }
  }

  private List<String> chosenDatasets() {
    return datasets.stream().map(ComboBox::getValue).filter(Objects::nonNull).toList();
  }

  private List<String> chosenTruth() {
    return truth.entrySet().stream()
        .filter(table -> table.getValue().isSelected())
        .map(Map.Entry::getKey)
        .toList();
  }

  private long chosenSeed() {
    return SEEDS
        .parse(seed.getText().strip())
        .orElseThrow(() -> InputException.of("window.setup.seed.invalid"));
  }

  private Node modes() {
    ToggleButton running = new ToggleButton(Controls.say("window.setup.run"));
    running.setSelected(!comparing.isSelected());
    comparing.setId("mode-compare");
    ToggleGroup group = new ToggleGroup();
    for (ToggleButton mode : List.of(running, comparing)) {
      mode.setToggleGroup(group);
      // A second click would leave neither chosen.
      mode.setOnAction(_ -> mode.setSelected(true));
      Controls.grow(mode).setPrefWidth(1);
    }
    return new HBox(
        Controls.styled(running, Styles.LEFT_PILL), Controls.styled(comparing, Styles.RIGHT_PILL));
  }

  private Node datasetField(int position, List<String> chosenIds) {
    ComboBox<String> box =
        new DatasetChoice(
            workspace, position < chosenIds.size() ? chosenIds.get(position) : "", position);
    datasets.add(box);
    String label =
        analysis.datasetCount() == 1
            ? Controls.say("window.setup.dataset")
            : Controls.say("window.setup.dataset-of", (char) ('A' + position));
    return Controls.field(label, Controls.say("window.setup.dataset.help"), box);
  }

  private Node methodField() {
    method.setId("method");
    Label summary = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    summary
        .textProperty()
        .bind(method.valueProperty().map(id -> analysis.summaryOf(analysis.method(id)).format()));
    VBox field =
        Controls.field(
            Controls.say("window.setup.method"),
            Controls.say("window.setup.method.help"),
            Choices.explained(method, id -> analysis.summaryOf(analysis.method(id)).format()));
    field.getChildren().add(summary);
    return field;
  }

  /** Only where the analysis can be scored against a table that the project has. */
  private Optional<Node> truthField(List<String> chosen) {
    for (Reference.Type type : analysis.protocol().truthTypes()) {
      for (String name : workspace.references(type)) {
        CheckBox box = new CheckBox(name);
        box.setMnemonicParsing(false);
        box.setSelected(chosen.contains(name));
        truth.put(name, box);
      }
    }
    return truth.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Controls.field(
                Controls.say("window.setup.truth"),
                Controls.say("window.setup.truth.help"),
                new VBox(6, truth.values().toArray(Node[]::new))));
  }

  private List<Option<?>> declared() {
    return comparing.isSelected()
        ? design.options()
        : analysis.optionsOf(analysis.method(method.getValue()));
  }

  /** Keeps what the user has changed, where the new method has the same option. */
  private void rebuildOptions() {
    options = new OptionForm(declared(), options.settings(), workspace::references);
    optionsSlot.getChildren().setAll(options);
  }
}

package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.option.Domain;
import org.ripplescope.option.Option;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.Study;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.ui.controller.AnalysisController;
import org.ripplescope.ui.controller.ProjectContext;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.FrameScheduler;
import org.ripplescope.ui.kit.OptionForm;
import org.ripplescope.ui.model.Workspace;
import org.ripplescope.workbench.Request;

/** The options of a run or a comparison, with the button that starts it. */
public final class SetupPanel extends VBox {
  private static final Domain.Whole SEEDS = new Domain.Whole(Integer.MIN_VALUE, Integer.MAX_VALUE);

  private final Setup initial;
  private final Study study;
  private final Workspace workspace;
  private final ProjectContext context;
  private final AnalysisController analyses;
  private final List<ComboBox<String>> datasets = new ArrayList<>();
  private final TextField seed = new TextField();
  private final Label problem = Controls.problem();
  private final StackPane optionsSlot = new StackPane();

  /** Null for a study that fits no model. */
  private final @Nullable MethodFields fields;

  private OptionForm options;

  public SetupPanel(ProjectContext context, Setup initial) {
    this.initial = initial;
    this.study = initial.study();
    this.context = context;
    workspace = context.workspace();
    analyses = new AnalysisController(context);
    fields =
        study instanceof Analysis<?> analysis
            ? new MethodFields(analysis, initial, workspace, this::rebuildOptions)
            : null;
    seed.setText(Long.toString(initial.seed()));
    this.options =
        new OptionForm(
            declared(),
            initial.settings().isEmpty() ? initial.tablesLastUsed(workspace) : initial.settings(),
            workspace::references);
    showOptions();

    List<Node> parts = new ArrayList<>();
    for (int d = 0; d < study.datasetCount(); d++) {
      parts.add(datasetField(d, initial.datasets()));
    }
    if (fields == null) {
      parts.addFirst(Controls.paragraph(study.summary().format(), Styles.TEXT_MUTED));
      parts.add(optionsSlot);
    } else {
      parts.addFirst(fields.modes());
      parts.addAll(fields.methods());
      parts.add(optionsSlot);
      parts.addAll(fields.evaluation());
    }
    parts.addFirst(Controls.paragraph(study.question().format(), Styles.TITLE_4));
    parts.add(Controls.field(say("window.setup.seed"), say("window.setup.seed.help"), seed));
    VBox form = Controls.styled(new VBox(parts.toArray(Node[]::new)), "form", "padded");

    Button start =
        Controls.button(say("window.setup.start-run"), Feather.PLAY, this::start, Styles.ACCENT);
    start.setId("start");
    start.setMaxWidth(Double.MAX_VALUE);
    if (fields != null) {
      fields
          .comparing
          .selectedProperty()
          .subscribe(
              on ->
                  start.setText(say(on ? "window.setup.start-compare" : "window.setup.start-run")));
    }
    getChildren()
        .addAll(
            Controls.grow(Controls.scrolling(FrameScheduler.fill(form))),
            Controls.styled(new VBox(problem, start), "panel-footer"));
    // The anchors and answers of one generated dataset would be wrong for another.
    Choices.onChosen(
        datasets.getFirst(),
        name ->
            Optional.ofNullable(name)
                .flatMap(context.manifest()::find)
                .filter(analyses::suggestsOptions)
                .filter(_ -> getScene() != null && datasets.getFirst().isFocused())
                .map(Entry::id)
                .filter(id -> !initial.datasets().contains(id))
                .ifPresent(id -> analyses.ask(study, entered().comparing(), id)));
  }

  public void start() {
    problem.setText("");
    Consumer<Message> refused =
        cause -> {
          if (getScene() == null) {
            context.session().fail(cause);
          } else {
            problem.setText(cause.format());
          }
        };
    try {
      Request request =
          new Request(
              study.id(),
              chosenDatasets(),
              options.settings(),
              fields == null ? null : fields.split.split(),
              fields == null ? List.of() : fields.chosenTruth(),
              chosenSeed(),
              Parallel.threads(),
              null,
              initial.earlier());
      if (fields != null && fields.comparing.isSelected()) {
        analyses.compare(request, fields.design.design(), refused);
      } else {
        analyses.run(request, fields == null ? null : fields.method.getValue(), refused);
      }
    } catch (InputException e) {
      refused.accept(e.message());
    }
  }

  /** What the form holds. A part that cannot be read yet is as it was at first. */
  public Setup entered() {
    Manifest manifest = workspace.manifest().get();
    return new Setup(
        study,
        fields != null && fields.comparing.isSelected(),
        fields == null ? initial.method() : fields.method.getValue(),
        chosenDatasets().stream().map(name -> manifest.named(name).id()).toList(),
        options.settings(),
        fields == null ? null : orElse(fields.split::split, initial.split()),
        fields == null ? List.of() : fields.chosenTruth(),
        orElse(this::chosenSeed, initial.seed()),
        fields == null ? initial.design() : orElse(fields.design::design, initial.design()),
        initial.earlier());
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

  private long chosenSeed() {
    return SEEDS
        .parse(seed.getText().strip())
        .orElseThrow(() -> InputException.of("window.setup.seed.invalid"));
  }

  private Node datasetField(int position, List<String> chosenIds) {
    ComboBox<String> box =
        new DatasetChoice(
            workspace, position < chosenIds.size() ? chosenIds.get(position) : "", position);
    datasets.add(box);
    String label =
        study.datasetCount() == 1
            ? say("window.setup.dataset")
            : say("window.setup.dataset-of", (char) ('A' + position));
    return Controls.field(label, say("window.setup.dataset.help"), box);
  }

  /** Keeps what the user has changed, where the new method has the same option. */
  private void rebuildOptions() {
    options = new OptionForm(declared(), options.settings(), workspace::references);
    showOptions();
  }

  private void showOptions() {
    optionsSlot
        .getChildren()
        .setAll(
            OptionAids.added(
                options,
                study,
                context.jobs(),
                () -> analyses.data(datasets.getFirst().getValue())));
  }

  private List<Option<?>> declared() {
    return fields == null ? study.options() : fields.declared();
  }
}

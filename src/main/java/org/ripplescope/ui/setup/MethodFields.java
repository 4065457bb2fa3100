package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.ripplescope.analysis.Method;
import org.ripplescope.data.Reference;
import org.ripplescope.option.Option;
import org.ripplescope.study.Analysis;
import org.ripplescope.ui.controller.Setup;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.model.Workspace;

/** What the options of an analysis have beyond those of any study: methods and what to hold out. */
final class MethodFields {
  final ToggleButton comparing = new ToggleButton(say("window.setup.compare"));
  final ComboBox<String> method;
  final SplitField split;
  final DesignForm design;

  private final Analysis<?> analysis;
  private final Workspace workspace;
  private final List<String> initialTruth;
  private final Map<String, CheckBox> truth = new LinkedHashMap<>();

  /** {@code changed} is called when other options apply. */
  MethodFields(Analysis<?> analysis, Setup initial, Workspace workspace, Runnable changed) {
    this.analysis = analysis;
    this.workspace = workspace;
    initialTruth = initial.truth();
    split = new SplitField(initial.split());
    design = new DesignForm(analysis, initial.design(), changed);
    comparing.setSelected(initial.comparing());
    method =
        Choices.of(
            analysis.methods().stream().map(Method::id).toList(),
            initial.method(),
            id -> analysis.titleOf(analysis.method(id)).format());
    comparing.selectedProperty().subscribe(changed);
    Choices.onChosen(method, _ -> changed.run());
  }

  /** The method, or the design of a comparison. */
  List<Node> methods() {
    return List.of(
        Controls.shownWhen(methodField(), comparing.selectedProperty().not()),
        Controls.shownWhen(design, comparing.selectedProperty()));
  }

  List<Node> evaluation() {
    Node title = Controls.label(say("window.setup.evaluation"), "section-title");
    return Stream.concat(Stream.of(title, split), truthField(initialTruth).stream()).toList();
  }

  Node modes() {
    ToggleButton running = new ToggleButton(say("window.setup.run"));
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

  private Node methodField() {
    method.setId("method");
    Label summary = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    summary
        .textProperty()
        .bind(method.valueProperty().map(id -> analysis.summaryOf(analysis.method(id)).format()));
    VBox field =
        Controls.field(
            say("window.setup.method"),
            say("window.setup.method.help"),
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
                say("window.setup.truth"),
                say("window.setup.truth.help"),
                new VBox(6, truth.values().toArray(Node[]::new))));
  }

  List<String> chosenTruth() {
    return truth.entrySet().stream()
        .filter(table -> table.getValue().isSelected())
        .map(Map.Entry::getKey)
        .toList();
  }

  List<Option<?>> declared() {
    return comparing.isSelected()
        ? design.options()
        : analysis.optionsOf(analysis.method(method.getValue()));
  }
}

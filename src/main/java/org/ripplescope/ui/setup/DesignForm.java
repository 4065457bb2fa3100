package org.ripplescope.ui.setup;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.option.Option;
import org.ripplescope.study.Analysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Terms;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.workbench.Comparisons;

/** Chooses what a comparison tries: its methods, sweeps and repeats. */
public final class DesignForm extends VBox {
  private final Analysis<?> analysis;
  private final Map<Candidate, CheckBox> methods = new LinkedHashMap<>();
  private final VBox sweeps = Controls.styled(new VBox(), "form");
  private final TextField repeats = new TextField();

  /** The methods that the form ticked by itself; left as they are, the user has named none. */
  private final List<Candidate> unasked;

  /** Calls {@code changed} when the choice of methods does. */
  public DesignForm(Analysis<?> analysis, Comparisons.Design initial, Runnable changed) {
    this.analysis = analysis;
    getStyleClass().add("form");
    VBox boxes = new VBox(6);
    Stream<Candidate> plain =
        analysis.methods().stream().map(method -> new Candidate(method.id(), Map.of()));
    for (Candidate candidate :
        Stream.concat(plain, initial.candidates().stream()).distinct().toList()) {
      CheckBox box =
          new CheckBox(
              Terms.withId(
                  analysis.titleOf(analysis.method(candidate.method())), candidate.toString()));
      box.setId("compare-" + candidate);
      box.setMnemonicParsing(false);
      box.setWrapText(true);
      box.setSelected(
          initial.candidates().isEmpty()
              ? analysis.method(candidate.method()).comparedByDefault()
              : initial.candidates().contains(candidate));
      box.selectedProperty().subscribe(changed);
      methods.put(candidate, box);
      boxes
          .getChildren()
          .add(
              Controls.explained(
                  box, analysis.summaryOf(analysis.method(candidate.method())).format()));
    }
    unasked = initial.candidates().isEmpty() ? chosen() : List.of();
    repeats.setText(Integer.toString(initial.repeats()));
    initial.sweeps().forEach(sweep -> sweeps.getChildren().add(new SweepRow().showing(sweep)));
    Runnable toggle =
        () -> {
          boolean all = methods.values().stream().allMatch(CheckBox::isSelected);
          methods.values().forEach(box -> box.setSelected(!all));
        };
    Button all =
        Controls.button(
            say("window.design.all"), Feather.CHECK_SQUARE, toggle, Styles.SMALL, Styles.FLAT);
    all.setId("all-methods");
    Button add =
        Controls.button(
            say("window.design.add-sweep"),
            Feather.PLUS,
            () -> {
              sweeps.getChildren().add(new SweepRow());
              Focus.intoNew(sweeps.getChildren().getLast());
            },
            Styles.SMALL);
    add.setId("add-sweep");
    Option<Integer> option = Comparisons.Design.REPEATS;
    getChildren()
        .addAll(
            new VBox(
                4,
                Controls.row(
                    Controls.label(say("window.design.methods"), "field-label"),
                    Controls.spacer(),
                    all),
                boxes,
                Controls.paragraph(
                    say("window.design.companions"), Styles.TEXT_MUTED, Styles.TEXT_SMALL)),
            Controls.field(option.label().format(), option.help().format(), repeats),
            Controls.shownWhen(sweeps, Bindings.isNotEmpty(sweeps.getChildren())),
            Controls.explained(add, say("window.design.sweep.help")));
  }

  /**
   * The options of the chosen methods, each name once. Those of single methods are folded away, and
   * one whose default differs between methods starts blank, which leaves each its own.
   */
  List<Option<?>> options() {
    Map<String, Option<?>> byName = new LinkedHashMap<>();
    analysis.options().forEach(option -> byName.put(option.name(), option));
    for (Candidate candidate : chosen()) {
      for (Option<?> option : analysis.method(candidate.method()).options()) {
        byName.merge(
            option.name(),
            option.asAdvanced(),
            (first, next) ->
                first.defaultText().equals(next.defaultText())
                    ? first
                    : new Option<>(first.key(), first.domain(), "", true));
      }
    }
    return List.copyOf(byName.values());
  }

  Comparisons.Design design() {
    if (chosen().isEmpty()) {
      throw InputException.of("window.design.no-method");
    }
    return new Comparisons.Design(
        chosen().equals(unasked) ? List.of() : chosen(),
        sweeps.getChildren().stream().map(row -> ((SweepRow) row).sweep()).toList(),
        Comparisons.Design.REPEATS.parse(repeats.getText()));
  }

  private Optional<Option<?>> swept(String name) {
    return options().stream().filter(option -> option.name().equals(name)).findFirst();
  }

  private List<Candidate> chosen() {
    return methods.entrySet().stream()
        .filter(row -> row.getValue().isSelected())
        .map(Map.Entry::getKey)
        .toList();
  }

  private final class SweepRow extends VBox {
    private final ComboBox<String> option =
        Choices.of(
            List.of(),
            "",
            name -> swept(name).map(each -> Terms.withId(each.label(), name)).orElse(name));
    private final TextField values = new TextField();

    SweepRow() {
      super(6);
      Runnable fill = () -> option.getItems().setAll(options().stream().map(Option::name).toList());
      fill.run();
      option.setOnShowing(_ -> fill.run());
      option.setValue(null);
      Choices.explained(option, name -> swept(name).map(each -> each.help().format()).orElse(""));
      Controls.explained(option, say("window.design.sweep.help"));
      Controls.explained(values, say("window.design.sweep.values.help"));
      option.setPromptText(say("window.design.sweep.option"));
      option.getStyleClass().add("sweep-option");
      option.setAccessibleText(option.getPromptText());
      values.setPromptText(say("window.design.sweep.values"));
      values.getStyleClass().add("sweep-values");
      values.setAccessibleText(values.getPromptText());
      Button remove =
          Controls.iconButton(
              say("window.design.sweep.remove"),
              Feather.X,
              () -> sweeps.getChildren().remove(this));
      getChildren().addAll(Controls.row(Controls.grow(option), remove), values);
    }

    SweepRow showing(Sweep sweep) {
      option.setValue(sweep.option());
      values.setText(String.join(", ", sweep.values()));
      return this;
    }

    Sweep sweep() {
      if (option.getValue() == null || values.getText().isBlank()) {
        throw InputException.of("window.design.sweep.incomplete");
      }
      return Sweep.parse(option.getValue() + "=" + values.getText());
    }
  }
}

package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.ui.kit.Choices;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The active side's model and sliders, each with a button that sweeps it. */
final class RulesPanel extends VBox {
  /**
   * From this ratio of its ends, a slider is spaced by ratios, or small values could not be hit.
   */
  private static final double WIDE = 100;

  private final SandboxState state;
  private final Consumer<ToySlider> sweep;
  private final ComboBox<Contagion> model =
      Choices.explained(
          Choices.of(
              List.of(Contagion.values()), Contagion.THRESHOLD, each -> each.label().format()),
          each -> each.help().format());
  private final ComboBox<Rules.Chances> chances =
      Choices.of(List.of(), Rules.Chances.SAME, each -> each.label().format());
  private final VBox fields = Controls.styled(new VBox(), "knobs");
  private final Map<ToySlider, Slider> sliders = new LinkedHashMap<>();

  /** Whether the controls are being set to match the state, and so are not to be listened to. */
  private boolean matching;

  RulesPanel(SandboxState state, Consumer<ToySlider> sweep) {
    this.state = state;
    this.sweep = sweep;
    getStyleClass().add("rules-panel");
    model.setId("sandbox-model");
    model.setAccessibleText(say("simulation.option.model"));
    chances.setId("sandbox-chances");
    chances.setAccessibleText(say("sandbox.chances"));
    model.valueProperty().subscribe((_, chosen) -> change(rules -> rules.with(chosen)));
    chances.valueProperty().subscribe((_, chosen) -> change(rules -> rules.with(chosen)));
    model.setMaxWidth(Double.MAX_VALUE);
    chances.setMaxWidth(Double.MAX_VALUE);
    getChildren()
        .addAll(
            model,
            Controls.shownWhen(chances, model.valueProperty().isNotEqualTo(Contagion.THRESHOLD)),
            fields);
    Views.follow(this, state.sides(), this::follow);
  }

  private void change(UnaryOperator<Rules> change) {
    if (!matching) {
      state.adjust(state.current().with(change.apply(state.current().rules())), null);
    }
  }

  private void follow() {
    SandboxSetup setup = state.current();
    matching = true;
    setDisable(state.exercise().isPresent());
    model.setValue(setup.rules().model());
    List<Rules.Chances> offered =
        Stream.of(Rules.Chances.values())
            .filter(each -> each != Rules.Chances.LEARNED || setup.network().learned())
            .toList();
    if (!offered.equals(chances.getItems())) {
      chances.getItems().setAll(offered);
    }
    chances.setValue(setup.rules().chances());
    if (!setup.sliders().equals(List.copyOf(sliders.keySet()))) {
      sliders.clear();
      fields.getChildren().setAll(setup.sliders().stream().map(this::field).toList());
    }
    sliders.forEach(
        (knob, slider) -> {
          // One that is being dragged is ahead of the state, and is left there.
          if (!slider.isPressed() && value(knob, slider) != setup.get(knob)) {
            slider.setValue(position(knob, setup.get(knob)));
          }
        });
    matching = false;
  }

  private Node field(ToySlider knob) {
    Slider slider =
        new Slider(
            position(knob, knob.min()),
            position(knob, knob.max()),
            position(knob, state.current().get(knob)));
    String name = knob.key().substring(knob.key().lastIndexOf('.') + 1);
    slider.setId("slider-" + name);
    slider.setBlockIncrement(wide(knob) ? 0.2 : knob.notch());
    slider.getStyleClass().add(Styles.SMALL);
    sliders.put(knob, slider);
    ObservableValue<Double> value = slider.valueProperty().map(_ -> value(knob, slider));
    value.subscribe((_, to) -> turn(knob, to));
    Label reading = Controls.label("", "number");
    reading.setMinWidth(USE_PREF_SIZE);
    reading.textProperty().bind(value.map(knob::format));
    Label label = Controls.label(knob.label().format());
    label.setLabelFor(slider);
    Button button =
        Controls.iconButton(
            say("sandbox.sweep", knob.label()), Feather.TRENDING_UP, () -> sweep.accept(knob));
    return Controls.explained(
        new VBox(
            Controls.row(Controls.grow(label), reading, Controls.named("sweep-" + name, button)),
            slider),
        knob.help().format());
  }

  private void turn(ToySlider knob, double to) {
    if (matching) {
      return;
    }
    if (state.current().rules().sliders().contains(knob)) {
      state.adjust(state.current().with(knob, to), knob);
    } else {
      state.adjustLater(setup -> setup.with(knob, to), knob);
    }
  }

  private static boolean wide(ToySlider knob) {
    return knob.min() > 0 && knob.max() >= WIDE * knob.min();
  }

  private static double position(ToySlider knob, double value) {
    return wide(knob) ? Math.log(value) : value;
  }

  private static double value(ToySlider knob, Slider slider) {
    return knob.snap(wide(knob) ? Math.exp(slider.getValue()) : slider.getValue());
  }
}

package org.ripplescope.ui.lessons;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.ripplescope.lesson.Formula;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.ui.kit.Controls;

/** The toy's result as a short ranking, and its sliders. */
final class SliderPanel extends VBox {
  private final LessonState player;
  private final VBox readings = Controls.styled(new VBox(), "readings");
  private final VBox knobs = Controls.styled(new VBox(), "knobs");
  private final Map<ToySlider, Slider> sliders = new LinkedHashMap<>();

  SliderPanel(LessonState player) {
    this.player = player;
    getStyleClass().add("knob-panel");
    Label clicks = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    getChildren().addAll(knobs, readings, clicks);
    player
        .chapter()
        .map(player.lesson()::toy)
        .subscribe(
            toy -> {
              clicks.setText(toy.clickHelp().format());
              sliders.clear();
              knobs.getChildren().setAll(toy.knobs().stream().map(this::field).toList());
            });
    player.toyState().subscribe(this::follow);
    player.frame().subscribe(frame -> frame.ifPresent(this::list));
  }

  /** A slider that is being dragged is between two notches, and is left there. */
  private void follow(ToyState toyState) {
    sliders.forEach(
        (knob, slider) -> {
          if (knob.snap(slider.getValue()) != toyState.get(knob)) {
            slider.setValue(toyState.get(knob));
          }
        });
  }

  private Node field(ToySlider knob) {
    Slider slider = new Slider(knob.min(), knob.max(), player.toyState().get().get(knob));
    slider.setId("knob-" + sliders.size());
    slider.setBlockIncrement(knob.notch());
    slider.setMajorTickUnit(knob.notch());
    slider.setMinorTickCount(0);
    slider.setSnapToTicks(true);
    slider.getStyleClass().add(Styles.SMALL);
    slider.valueProperty().subscribe((_, value) -> player.turn(knob, value.doubleValue()));
    sliders.put(knob, slider);
    Label name = Controls.paragraph(knob.label().format());
    name.setLabelFor(slider);
    Label value = number("");
    value
        .textProperty()
        .bind(slider.valueProperty().map(at -> knob.format(knob.snap(at.doubleValue()))));
    return Controls.explained(
        new VBox(Controls.row(Controls.grow(name), value), slider), knob.help().format());
  }

  private void list(ToyFrame frame) {
    readings.setVisible(!frame.readings().isEmpty());
    readings.getChildren().setAll(Controls.paragraph(frame.heading().format(), "section-title"));
    boolean counts = frame.readings().stream().allMatch(each -> each.value() % 1 == 0);
    for (ToyFrame.Reading reading : frame.readings()) {
      double share = reading.value() / Math.max(1e-9, frame.readings().getFirst().value());
      HBox line =
          Controls.styled(
              Controls.row(
                  Controls.grow(Controls.label(reading.label().format())),
                  number(
                      counts
                          ? Long.toString(Math.round(reading.value()))
                          : Formula.decimal(reading.value()))),
              "reading");
      Region bar = Controls.styled(new Region(), "reading-bar");
      bar.maxWidthProperty().bind(line.widthProperty().multiply(Math.max(0, share)));
      readings.getChildren().add(Controls.styled(new StackPane(bar, line), "reading-line"));
    }
  }

  private static Label number(String text) {
    Label label = Controls.label(text, "number");
    label.setMinWidth(USE_PREF_SIZE);
    return label;
  }
}

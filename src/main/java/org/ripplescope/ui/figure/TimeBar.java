package org.ripplescope.ui.figure;

import static org.ripplescope.ui.kit.Controls.say;

import java.util.Arrays;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.KeyValue;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.ripplescope.report.Units;
import org.ripplescope.task.Message;
import org.ripplescope.ui.kit.Views;

/**
 * Play and a slider for a network whose nodes have times. The slider moves from one arrival to the
 * next, since most of a cascade happens in a sliver of its duration.
 */
public final class TimeBar extends HBox {
  private static final double SECONDS_PER_ARRIVAL = 0.4;
  private static final double MOST_SECONDS = 10;

  private final Slider slider = new Slider();
  private final Button play = Views.icon(new Button(), "play", Feather.PLAY, say("view.play"));
  private final Label reading = new Label();
  private final Timeline playing = new Timeline();

  /** Every node's time, ascending. */
  private double[] times = {};

  private Message unit = Message.NONE;

  public TimeBar(Runnable onMoved) {
    getStyleClass().addAll("view-bar", "time-bar");
    slider.setId("time");
    slider.setBlockIncrement(1);
    slider.setAccessibleText(say("view.time"));
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> playing.stop());
    slider
        .valueProperty()
        .map(Number::intValue)
        .addListener(
            (_, _, _) -> {
              describe();
              onMoved.run();
            });
    HBox.setHgrow(slider, Priority.ALWAYS);
    reading.setId("moment");
    play.setOnAction(_ -> toggle());
    playing
        .statusProperty()
        .subscribe(
            now ->
                play.setGraphic(
                    new FontIcon(now == Animation.Status.RUNNING ? Feather.PAUSE : Feather.PLAY)));
    sceneProperty().subscribe(_ -> playing.stop());
    getChildren().addAll(play, slider, reading);
    managedProperty().bind(visibleProperty());
    setVisible(false);
  }

  /** Goes to the end, unless the times are the same as before. */
  public void setTimes(double[] ascending, Message timeUnit) {
    unit = timeUnit;
    if (!Arrays.equals(times, ascending)) {
      playing.stop();
      times = ascending;
      slider.setMax(Math.max(0, times.length - 1));
      slider.setValue(slider.getMax());
    }
    setVisible(times.length > 1 && times[0] < times[times.length - 1]);
    describe();
  }

  /** The time at the slider; infinite at its end. */
  double moment() {
    int arrival = (int) slider.getValue();
    return arrival >= times.length - 1 ? Double.POSITIVE_INFINITY : times[arrival];
  }

  /** Goes to the last arrival by this time. */
  void setMoment(double moment) {
    moveTo(arrivedBy(moment));
  }

  /** The time at the slider, with its unit. */
  private Message momentInWords() {
    return Units.count(times[arrived() - 1], unit);
  }

  /** Goes to the moment at which this many have arrived. */
  public void moveTo(int arrivals) {
    slider.setValue(arrivals - 1);
  }

  /** How many have arrived by the time at the slider. */
  public int arrived() {
    return arrivedBy(moment());
  }

  private int arrivedBy(double moment) {
    return (int) Arrays.stream(times).takeWhile(time -> time <= moment).count();
  }

  private void describe() {
    reading.setText(
        times.length == 0 ? "" : say("view.arrived", momentInWords(), arrived(), times.length));
  }

  private void toggle() {
    if (playing.getStatus() == Animation.Status.RUNNING) {
      playing.stop();
      return;
    }
    if (slider.getValue() >= slider.getMax()) {
      slider.setValue(0);
    }
    double pace = Math.min(SECONDS_PER_ARRIVAL, MOST_SECONDS / times.length);
    Duration left = Duration.seconds(pace * (slider.getMax() - slider.getValue()));
    playing
        .getKeyFrames()
        .setAll(new KeyFrame(left, new KeyValue(slider.valueProperty(), slider.getMax())));
    playing.playFromStart();
  }
}

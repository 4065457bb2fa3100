package org.ripplescope.ui.lessons;

import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.ripplescope.lesson.Dials;
import org.ripplescope.lesson.Frame;
import org.ripplescope.lesson.Knob;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.lesson.Toy;
import org.ripplescope.ui.view.Backstage;

/**
 * Where the learner is in a lesson. Frames are computed off the FX thread, the newest request only.
 */
final class Player {
  private static final Duration A_STEP = Duration.seconds(2.5);

  private final Lesson lesson;
  private final Backstage backstage = new Backstage();
  private final Timeline clock = new Timeline(new KeyFrame(A_STEP, _ -> tick()));
  private final ReadOnlyObjectWrapper<Chapter> chapter = new ReadOnlyObjectWrapper<>(Chapter.IDEA);
  private final ReadOnlyObjectWrapper<Dials> dials;
  private final ReadOnlyObjectWrapper<Optional<Frame>> frame =
      new ReadOnlyObjectWrapper<>(Optional.empty());

  Player(Lesson lesson) {
    this.lesson = lesson;
    dials = new ReadOnlyObjectWrapper<>(lesson.opening(Chapter.IDEA));
    clock.setCycleCount(Animation.INDEFINITE);
    reset();
  }

  Lesson lesson() {
    return lesson;
  }

  Toy toy() {
    return lesson.toy(chapter.get());
  }

  ReadOnlyObjectProperty<Chapter> chapter() {
    return chapter.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Dials> dials() {
    return dials.getReadOnlyProperty();
  }

  /** Empty until the first has been computed. */
  ReadOnlyObjectProperty<Optional<Frame>> frame() {
    return frame.getReadOnlyProperty();
  }

  ObservableValue<Boolean> playing() {
    return clock.statusProperty().isEqualTo(Animation.Status.RUNNING);
  }

  void open(Chapter next) {
    chapter.set(next);
    reset();
  }

  void reset() {
    setUp(lesson.opening(chapter.get()));
  }

  void setUp(Dials state) {
    pause();
    show(state);
  }

  void turn(Knob knob, double value) {
    if (knob.snap(value) != dials.get().get(knob)) {
      show(dials.get().with(knob, value));
    }
  }

  /** Steps go round, so that a button never has to be disabled and lose the focus. */
  void step(int by) {
    setUp(dials.get().at(Math.floorMod(dials.get().step() + by, toy().lastStep() + 1)));
  }

  void playOrPause() {
    if (clock.getStatus() == Animation.Status.RUNNING) {
      pause();
    } else {
      step(1);
      if (!atEnd()) {
        clock.playFromStart();
      }
    }
  }

  void pause() {
    clock.stop();
  }

  private void tick() {
    show(dials.get().at(dials.get().step() + 1));
    if (atEnd()) {
      pause();
    }
  }

  private boolean atEnd() {
    return dials.get().step() == toy().lastStep();
  }

  private void show(Dials state) {
    dials.set(state);
    Toy toy = toy();
    backstage.submit(_ -> toy.frame(state), computed -> frame.set(Optional.of(computed)));
  }
}

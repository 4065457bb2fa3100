package org.ripplescope.ui.lessons;

import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.lesson.MovedNodes;
import org.ripplescope.lesson.Toy;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.ui.background.LatestTaskRunner;

/**
 * Where the learner is in a lesson. Frames are computed off the FX thread, the newest request only.
 */
final class LessonState {
  private static final Duration A_STEP = Duration.seconds(2.5);

  private final Lesson lesson;
  private final LatestTaskRunner framing = new LatestTaskRunner();
  private final Timeline clock = new Timeline(new KeyFrame(A_STEP, _ -> tick()));
  private final ReadOnlyObjectWrapper<Chapter> chapter = new ReadOnlyObjectWrapper<>(Chapter.IDEA);
  private final ReadOnlyObjectWrapper<ToyState> toyState;
  private final ReadOnlyObjectWrapper<Optional<ToyFrame>> frame =
      new ReadOnlyObjectWrapper<>(Optional.empty());

  private final ReadOnlyObjectWrapper<MovedNodes> moved =
      new ReadOnlyObjectWrapper<>(MovedNodes.NONE);

  LessonState(Lesson lesson) {
    this.lesson = lesson;
    toyState = new ReadOnlyObjectWrapper<>(lesson.opening(Chapter.IDEA));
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

  ReadOnlyObjectProperty<ToyState> toyState() {
    return toyState.getReadOnlyProperty();
  }

  /** Empty until the first has been computed. */
  ReadOnlyObjectProperty<Optional<ToyFrame>> frame() {
    return frame.getReadOnlyProperty();
  }

  ObservableValue<Boolean> playing() {
    return clock.statusProperty().isEqualTo(Animation.Status.RUNNING);
  }

  ReadOnlyObjectProperty<MovedNodes> moved() {
    return moved.getReadOnlyProperty();
  }

  void arrange(MovedNodes places) {
    moved.set(places);
  }

  /** The nodes stay where they were dragged for as long as the toy does. */
  void open(Chapter next) {
    if (!lesson.toy(next).equals(toy())) {
      arrange(MovedNodes.NONE);
    }
    chapter.set(next);
    setUp(lesson.opening(next));
  }

  void reset() {
    arrange(MovedNodes.NONE);
    setUp(lesson.opening(chapter.get()));
  }

  /** A click beside the nodes lets go of one that was singled out. */
  void click(int node) {
    ToyState now = toyState.get();
    if (node >= 0) {
      setUp(now.clicking(node, toy().picks()));
    } else if (!toy().picks()) {
      setUp(new ToyState(now.moved(), now.step()));
    }
  }

  void setUp(ToyState state) {
    pause();
    show(state);
  }

  void turn(ToySlider knob, double value) {
    if (knob.snap(value) != toyState.get().get(knob)) {
      show(toyState.get().with(knob, value));
    }
  }

  /** Steps go round, so that a button never has to be disabled and lose the focus. */
  void step(int by) {
    setUp(toyState.get().at(Math.floorMod(toyState.get().step() + by, toy().lastStep() + 1)));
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
    show(toyState.get().at(toyState.get().step() + 1));
    if (atEnd()) {
      pause();
    }
  }

  private boolean atEnd() {
    return toyState.get().step() == toy().lastStep();
  }

  private void show(ToyState state) {
    toyState.set(state);
    Toy toy = toy();
    framing.submit(_ -> toy.frame(state), computed -> frame.set(Optional.of(computed)));
  }
}

package org.ripplescope.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.lesson.Toy;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.lesson.Toys;
import org.ripplescope.project.Project;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.task.Language;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.figure.NetworkBoard;
import org.ripplescope.ui.shell.WindowFixture;

/** Follows each lesson through the real window, as a learner does. */
class LessonPageTest extends WindowFixture {
  private static final Map<String, String> PAGES =
      Map.of(
          "cascades",
          "forecast",
          "opinion",
          "search",
          "drivers",
          "what-if",
          "recommend",
          "reader",
          "alignment",
          "review");

  /** Waits until the story and the formulas are those of this state. */
  private void expect(Toy toy, ToyState toyState) {
    ToyFrame frame = toy.frame(toyState);
    Node page = shown(".lesson");
    await(
        () ->
            ((Label) page.lookup(".story")).getText().equals(frame.story().format())
                && frame.equations().stream()
                    .allMatch(
                        equation ->
                            page.lookup(".formulas")
                                .getAccessibleText()
                                .contains(equation.live().plain())));
  }

  /** Presses a control without the mouse, which also reaches one that is scrolled out of sight. */
  private void key(String query, KeyCode key) {
    Node control = shown(query);
    // Until the user touches a key, the focus follows a page that is still being filled.
    type(KeyCode.SHIFT);
    interact(control::requestFocus);
    type(key);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cascades", "opinion", "drivers", "recommend", "alignment"})
  void aLessonLeadsFromTheWelcomePageToItsSamplesRun(String analysis) {
    Lesson lesson = Studies.analysis(analysis).lesson().orElseThrow();
    Toy toy = lesson.model();
    key("#welcome-learn-" + analysis, KeyCode.SPACE);
    expect(toy, lesson.opening(Chapter.IDEA));
    click("#lesson-step");
    expect(toy, lesson.opening(Chapter.IDEA).at(1));

    click("#lesson-next");
    ToyState usual = lesson.opening(Chapter.FORMULA);
    ToySlider knob = toy.knobs().getFirst();
    key("#knob-0", KeyCode.RIGHT);
    expect(toy, usual.with(knob, knob.start() + knob.notch()));
    click("#lesson-reset");
    expect(toy, usual);
    assertThat(((Slider) shown("#knob-0")).getValue()).isEqualTo(knob.start());

    key("#chapter-formula", KeyCode.RIGHT);
    for (Exercise exercise : lesson.exercises()) {
      key("#lesson-try-" + lesson.exercises().indexOf(exercise), KeyCode.SPACE);
      expect(toy, exercise.before());
      assertThat(lookup(".answer").match(Node::isVisible).queryAllAs(Label.class))
          .noneMatch(label -> label.getText().contains(exercise.answer().format()));
      // The first guess has the focus.
      type(KeyCode.SPACE);
      expect(toy, exercise.dials());
      assertThat(lookup(".answer").match(Node::isVisible).queryAllAs(Label.class))
          .map(Label::getText)
          .containsExactly(
              (exercise.right() == 0 ? "You guessed right. " : "Not what you guessed. ")
                  + exercise.answer());
    }

    click("#lesson-next");
    expect(lesson.failure(), lesson.opening(Chapter.FAILURE));
    click("#lesson-next");
    click("#lesson-next");
    assertThat(((RadioButton) shown("#item-" + PAGES.get(analysis))).isSelected()).isTrue();
    await(Workers::idle);
    assertThat(session.notices()).isEmpty();
    assertThat(session.workspace().get().orElseThrow().project().name()).isEqualTo(lesson.sample());
  }

  private Point2D place(int node) {
    NetworkBoard board = (NetworkBoard) shown("#lesson-board");
    await(() -> Workers.idle() && board.onScreen(node).isPresent());
    return board.onScreen(node).orElseThrow();
  }

  @Test
  void aClickSeedsADragLastsAndBothLeadOn() {
    Lesson lesson = Toys.lesson("thresholds");
    key("#welcome-learn-thresholds", KeyCode.SPACE);
    click("#chapter-sample");
    ToyState usual = lesson.opening(Chapter.SAMPLE);
    expect(lesson.model(), usual);
    Point2D from = place(6);
    Point2D to = from.add(-20, 70);
    drag(from).dropTo(to);
    assertThat(place(6).distance(to)).isLessThan(5);
    clickOn(to);
    expect(lesson.model(), usual.clicking(6, true));
    // A longer story above it can shift the whole picture.
    assertThat(place(6).distance(to)).isLessThan(place(6).distance(from));

    click("#lesson-next");
    shown("It starts with A, B, G, among 10 users. Press Step or Play.");
  }

  @Test
  void aChangeOfLanguageKeepsThePlace() {
    Lesson lesson = Studies.analysis("recommend").lesson().orElseThrow();
    key("#welcome-learn-recommend", KeyCode.SPACE);
    click("#chapter-failure");
    click("#lesson-step");
    try {
      interact(() -> session.speak(Language.CHINESE));
      shown("何时失效");
      expect(lesson.failure(), lesson.opening(Chapter.FAILURE).at(0));
    } finally {
      Language.ENGLISH.use();
    }
  }

  @Test
  void aLessonOpensBesideAProjectExportsAndIsFreedWhilePlaying() {
    Project project = open(org.ripplescope.data.Toy.random(30, 1));
    key(".learn-drivers", KeyCode.SPACE);
    Lesson lesson = Studies.analysis("drivers").lesson().orElseThrow();
    expect(lesson.model(), lesson.opening(Chapter.IDEA));
    assertThat(session.workspace().get().orElseThrow().project().folder())
        .isEqualTo(project.folder());

    click("#lesson-export");
    Path file = home.resolve("toy.svg");
    fill("#path", file.toString());
    click("#confirm");
    await(() -> session.exportFolder().isPresent());
    assertThat(file).content(StandardCharsets.UTF_8).contains("Ann");

    key("#lesson-play", KeyCode.SPACE);
    expect(lesson.model(), lesson.opening(Chapter.IDEA).at(2));
    WeakReference<Node> page = new WeakReference<>(shown(".lesson"));
    push(KeyCode.SHORTCUT, KeyCode.W);
    click(".ask-cascades");
    await(
        () -> {
          System.gc();
          return page.get() == null;
        });
  }
}

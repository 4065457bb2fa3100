package org.ripplescope.ui.lessons;

import static org.ripplescope.ui.kit.Controls.paragraph;
import static org.ripplescope.ui.kit.Controls.say;
import static org.ripplescope.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;

/** The text of the open chapter, with what it offers to do, and the way on. */
final class LessonGuide extends VBox {
  private final LessonState player;

  LessonGuide(LessonState player, Runnable openRun) {
    this.player = player;
    getStyleClass().add("guide");
    VBox text = styled(new VBox(), "guide-text");
    ScrollPane scroller = Controls.grow(Controls.scrolling(text));
    Button back = LessonPage.button("back", say("lesson.back"), Feather.ARROW_LEFT, () -> turn(-1));
    Button next =
        LessonPage.button(
            "next",
            "",
            Feather.ARROW_RIGHT,
            () -> {
              if (player.chapter().get() == Chapter.SAMPLE) {
                openRun.run();
              } else {
                turn(1);
              }
            });
    next.setContentDisplay(ContentDisplay.RIGHT);
    player
        .chapter()
        .subscribe(
            chapter -> {
              text.getChildren().setAll(contents(chapter));
              scroller.setVvalue(0);
              back.setDisable(chapter == Chapter.IDEA);
              next.setText(say(chapter == Chapter.SAMPLE ? "lesson.run" : "lesson.next"));
              next.getStyleClass().remove(Styles.ACCENT);
              if (chapter == Chapter.SAMPLE) {
                next.getStyleClass().add(Styles.ACCENT);
              }
            });
    getChildren()
        .addAll(scroller, styled(Controls.row(back, Controls.spacer(), next), "guide-footer"));
  }

  private void turn(int by) {
    player.open(Chapter.values()[player.chapter().get().ordinal() + by]);
  }

  private List<Node> contents(Chapter chapter) {
    Lesson lesson = player.lesson();
    List<Node> parts = new ArrayList<>();
    parts.add(
        paragraph(
            (chapter == Chapter.IDEA ? lesson.title() : chapter.title()).format(), Styles.TITLE_3));
    lesson.text(chapter).format().lines().forEach(line -> parts.add(paragraph(line, "prose")));
    if (chapter == Chapter.TRY) {
      lesson.exercises().forEach(exercise -> parts.add(card(exercise)));
    }
    return parts;
  }

  /** The answer shows while the toy is in the state that it speaks of. */
  private Node card(Exercise exercise) {
    BooleanProperty asked = new SimpleBooleanProperty();
    VBox card = styled(new VBox(), "exercise");
    Button button =
        styled(
            LessonPage.button(
                "try-" + player.lesson().exercises().indexOf(exercise),
                say("lesson.try"),
                Feather.SLIDERS,
                () -> {
                  player.setUp(exercise.dials());
                  asked.set(true);
                  Focus.afterLayout(getScene(), () -> Focus.reveal(card));
                }),
            Styles.SMALL);
    button.setAccessibleHelp(exercise.question().format());
    Label answer = paragraph(exercise.answer().format(), "answer");
    card.getChildren()
        .addAll(
            Controls.row(Controls.grow(paragraph(exercise.question().format())), button),
            Controls.shownWhen(answer, asked.and(player.toyState().isEqualTo(exercise.dials()))));
    return card;
  }
}

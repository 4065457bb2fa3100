package org.ripplescope.ui.lessons;

import static org.ripplescope.ui.kit.Controls.paragraph;
import static org.ripplescope.ui.kit.Controls.say;
import static org.ripplescope.ui.kit.Controls.styled;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Lesson;
import org.ripplescope.lesson.Lesson.Chapter;
import org.ripplescope.ui.kit.Controls;

/** The text of the open chapter, with what it offers to do, and the way on. */
final class LessonGuide extends VBox {
  private final LessonState player;

  LessonGuide(LessonState player, Runnable onward) {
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
                onward.run();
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
              next.setText(
                  say(
                      chapter != Chapter.SAMPLE
                          ? "lesson.next"
                          : player.lesson().sample().isEmpty() ? "lesson.sandbox" : "lesson.run"));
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
            (chapter == Chapter.IDEA ? lesson.title() : lesson.title(chapter)).format(),
            Styles.TITLE_3));
    lesson.text(chapter).format().lines().forEach(line -> parts.add(paragraph(line, "prose")));
    if (chapter == Chapter.TRY) {
      lesson.exercises().forEach(exercise -> parts.add(new ExerciseCard(player, exercise)));
    }
    return parts;
  }
}

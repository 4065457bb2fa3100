package org.ripplescope.ui.lessons;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Focus;
import org.ripplescope.ui.kit.Views;

/** A thing to try. It asks for a guess, and only then sets up the toy and gives the answer. */
final class ExerciseCard extends VBox {
  private final LessonState player;
  private final Exercise exercise;
  private final BooleanProperty guessing = new SimpleBooleanProperty();
  private final Label answer = Controls.paragraph("", "answer");
  private final Button start;

  ExerciseCard(LessonState player, Exercise exercise) {
    this.player = player;
    this.exercise = exercise;
    getStyleClass().add("exercise");
    int number = player.lesson().exercises().indexOf(exercise);
    FlowPane guesses =
        Controls.styled(
            new FlowPane(Controls.label(say("lesson.guess"), Styles.TEXT_MUTED)), "guesses");
    List<String> lines = exercise.guesses().format().lines().toList();
    for (int line = 0; line < lines.size(); line++) {
      int guess = line;
      Button button = Controls.styled(new Button(lines.get(line)), Styles.SMALL);
      button.setOnAction(_ -> reveal(guess));
      guesses.getChildren().add(Controls.named("guess-" + number + "-" + line, button));
    }
    start =
        LessonPage.button(
            "try-" + number,
            say("lesson.try"),
            Feather.SLIDERS,
            () -> ask(guesses.getChildren().get(1)));
    start.setAccessibleHelp(exercise.question().format());
    getChildren()
        .addAll(
            Controls.row(
                Controls.grow(Controls.paragraph(exercise.question().format())),
                Controls.styled(start, Styles.SMALL)),
            Controls.shownWhen(guesses, guessing),
            Controls.shownWhen(answer, answer.textProperty().isNotEmpty()));
    // The answer goes once the toy has left the state that it speaks of.
    Views.follow(this, player.toyState(), () -> answer.setText(""));
  }

  private void ask(Node firstGuess) {
    answer.setText("");
    player.setUp(exercise.before());
    guessing.set(true);
    firstGuess.requestFocus();
    Focus.afterLayout(getScene(), () -> Focus.reveal(this));
  }

  private void reveal(int guess) {
    start.requestFocus();
    guessing.set(false);
    player.setUp(exercise.dials());
    answer.setText(
        say(
            guess == exercise.right() ? "lesson.guess.right" : "lesson.guess.wrong",
            exercise.answer()));
    Focus.afterLayout(getScene(), () -> Focus.reveal(this));
  }
}

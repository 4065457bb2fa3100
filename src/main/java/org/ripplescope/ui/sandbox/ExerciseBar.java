package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** The question of the exercise that is being tried, and how close the try has come. */
final class ExerciseBar extends HBox {
  private final SandboxState state;
  private final LatestTaskRunner scoring = new LatestTaskRunner();
  private final Label question = Controls.paragraph("", Styles.TEXT_BOLD);
  private final Label verdict =
      Controls.named("exercise-verdict", Controls.paragraph("", "answer"));
  private final Button best =
      Controls.button(say("sandbox.exercise.best"), Feather.EYE, this::showBest);
  private SandboxExercise.@Nullable Score score;

  ExerciseBar(SandboxState state) {
    this.state = state;
    Controls.styled(this, "row", "exercise-bar");
    managedProperty().bind(visibleProperty());
    Runnable leave = () -> state.restart(Sides.of(state.sides().get().all()));
    getChildren()
        .addAll(
            Controls.grow(new VBox(question, verdict)),
            Controls.named(
                "exercise-check",
                Controls.button(
                    say("sandbox.exercise.check"), Feather.CHECK, this::check, Styles.ACCENT)),
            Controls.named("exercise-best", best),
            Controls.named(
                "exercise-leave",
                Controls.iconButton(say("sandbox.exercise.leave"), Feather.X, leave)));
    Views.follow(this, state.sides(), this::follow);
  }

  private void follow() {
    scoring.cancel();
    setVisible(state.exercise().isPresent());
    score = null;
    best.setDisable(true);
    state
        .exercise()
        .ifPresent(
            exercise -> {
              question.setText(
                  say("sandbox.sentences", exercise.question(), exercise.goal()).strip());
              verdict.setText(
                  say(
                      "sandbox.exercise.used",
                      exercise.aim().count(state.current().picks()),
                      exercise.budget()));
            });
  }

  private void check() {
    SandboxExercise exercise = state.exercise().orElseThrow();
    Picks tried = state.current().picks();
    verdict.setText(say("sandbox.exercise.checking"));
    state.goTo(SandboxState.END);
    scoring.submit(
        progress -> exercise.score(tried, progress),
        scored -> {
          if (state.exercise().isPresent() && tried.equals(state.current().picks())) {
            score = scored;
            verdict.setText(scored.verdict().format());
            best.setDisable(scored.share() >= 1);
          }
        });
  }

  private void showBest() {
    if (score != null) {
      state.restart(state.current().with(score.bestPicks()));
    }
  }
}

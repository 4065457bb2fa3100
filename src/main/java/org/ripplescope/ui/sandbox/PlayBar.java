package org.ripplescope.ui.sandbox;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.spread.Contagion;
import org.ripplescope.ui.kit.Controls;
import org.ripplescope.ui.kit.Views;

/** Steps and plays through a run. */
final class PlayBar extends HBox {
  /** A long run is played faster, so that it takes about this long at most. */
  private static final double LONGEST_SECONDS = 20;

  private static final double FASTEST = 12;

  private final SandboxState state;
  private final Timeline clock = new Timeline(new KeyFrame(Duration.seconds(1), _ -> tick()));
  private final Label place =
      Controls.named("sandbox-place", Controls.label("", Styles.TEXT_MUTED));
  private final Button another;

  PlayBar(SandboxState state) {
    this.state = state;
    Controls.styled(this, "row", "play-bar");
    clock.setCycleCount(Animation.INDEFINITE);
    Button play =
        Controls.named("sandbox-play", Controls.button("", Feather.PLAY, this::playOrPause));
    clock
        .statusProperty()
        .subscribe(
            status -> {
              boolean on = status == Animation.Status.RUNNING;
              play.setText(say(on ? "lesson.pause" : "lesson.play"));
              play.setGraphic(Controls.icon(on ? Feather.PAUSE : Feather.PLAY));
            });
    another = button("another", Feather.SHUFFLE, state::nextRun);
    getChildren()
        .addAll(
            button("reset", Feather.SKIP_BACK, () -> state.goTo(0)),
            button("back", Feather.CHEVRON_LEFT, () -> state.stepBy(-1)),
            Controls.named(
                "sandbox-step",
                Controls.button(
                    say("lesson.step"), Feather.CHEVRON_RIGHT, () -> step(1), Styles.ACCENT)),
            play,
            button("end", Feather.SKIP_FORWARD, () -> state.goTo(SandboxState.END)),
            another,
            place);
    Views.follow(this, state.frame(), () -> state.frame().get().ifPresent(this::show));
    // A running clock would keep the closed page in memory.
    sceneProperty().subscribe((_, _) -> clock.stop());
  }

  void step(int by) {
    clock.stop();
    state.stepBy(by);
  }

  private Button button(String id, Feather icon, Runnable action) {
    Runnable paused =
        () -> {
          clock.stop();
          action.run();
        };
    return Controls.named(
        "sandbox-" + id, Controls.iconButton(say("sandbox.player." + id), icon, paused));
  }

  private void show(SandboxFrame frame) {
    boolean exact =
        frame.playbacks().stream()
            .allMatch(side -> side.setup().rules().model() == Contagion.THRESHOLD);
    another.setDisable(exact);
    place.setText(
        say(
            exact ? "sandbox.place" : "sandbox.place.run",
            frame.step(),
            frame.lastStep(),
            frame.playbacks().getFirst().run() + 1));
  }

  private void playOrPause() {
    if (clock.getStatus() == Animation.Status.RUNNING) {
      clock.stop();
      return;
    }
    if (atEnd()) {
      state.goTo(0);
    } else {
      state.stepBy(1);
    }
    clock.setRate(
        Math.clamp(
            state.frame().get().map(SandboxFrame::lastStep).orElse(0) / LONGEST_SECONDS,
            1,
            FASTEST));
    clock.playFromStart();
  }

  private void tick() {
    if (atEnd()) {
      clock.stop();
    } else {
      state.stepBy(1);
    }
  }

  private boolean atEnd() {
    return state.frame().get().map(frame -> frame.step() == frame.lastStep()).orElse(true);
  }
}

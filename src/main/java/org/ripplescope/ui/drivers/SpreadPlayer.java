package org.ripplescope.ui.drivers;

import static org.ripplescope.ui.kit.Controls.say;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.ui.background.LatestTaskRunner;
import org.ripplescope.ui.kit.Controls;

/** Plays or steps through one simulated spread, a round at a time. */
final class SpreadPlayer extends HBox {
  private static final Duration ROUND = Duration.millis(800);

  /** A spread at the end of one of its rounds. */
  record Moment(SpreadTrace spread, int round) {}

  private final Runnable onMoved;
  private final LatestTaskRunner simulating = new LatestTaskRunner();
  private final Timeline playing = new Timeline(new KeyFrame(ROUND, _ -> move(1)));
  private final Button play = button("play", Feather.PLAY, say("whatif.play"), this::toggle);
  private final Button back =
      button("back", Feather.CHEVRON_LEFT, say("whatif.back"), () -> step(-1));
  private final Button stop = button("stop", Feather.SQUARE, say("whatif.stop"), this::stop);
  private final Label reading = Controls.paragraph("", Styles.TEXT_MUTED);
  private IntFunction<SpreadTrace> worlds;
  private int world;

  /** Counts the requests, so that a spread which is no longer wanted is dropped. */
  private int requests;

  private @Nullable Moment moment;

  /** {@code worlds} simulates the spread with a given number. */
  SpreadPlayer(IntFunction<SpreadTrace> worlds, Runnable onMoved) {
    this.worlds = worlds;
    this.onMoved = onMoved;
    getStyleClass().add("spread-player");
    setMinWidth(0);
    reading.setId("spread-moment");
    playing.setCycleCount(Animation.INDEFINITE);
    playing
        .statusProperty()
        .subscribe(
            now ->
                play.setGraphic(
                    Controls.icon(now == Animation.Status.RUNNING ? Feather.PAUSE : Feather.PLAY)));
    sceneProperty().subscribe(_ -> playing.stop());
    getChildren()
        .addAll(
            play,
            back,
            button("step", Feather.CHEVRON_RIGHT, say("whatif.step"), () -> step(1)),
            button("another", Feather.SHUFFLE, say("whatif.another"), this::another),
            stop,
            reading);
    describe(null);
  }

  /** What is being shown; empty while no spread is. */
  Optional<Moment> moment() {
    return Optional.ofNullable(moment);
  }

  /** Takes the spreads of another question, and leaves the one being shown. */
  void setWorlds(IntFunction<SpreadTrace> newWorlds) {
    worlds = newWorlds;
    leave();
  }

  private static Button button(String id, Ikon icon, String name, Runnable action) {
    Button button = Controls.iconButton(name, icon, action);
    button.setId("spread-" + id);
    return button;
  }

  private void toggle() {
    if (playing.getStatus() == Animation.Status.RUNNING) {
      playing.stop();
      return;
    }
    if (moment == null || moment.round() == moment.spread().lastRound()) {
      start();
    }
    playing.playFromStart();
  }

  private void step(int rounds) {
    playing.stop();
    if (moment == null) {
      start();
    } else {
      move(rounds);
    }
  }

  private void another() {
    world++;
    leave();
    toggle();
  }

  private void stop() {
    leave();
    onMoved.run();
  }

  private void leave() {
    requests++;
    playing.stop();
    describe(null);
  }

  private void start() {
    int request = ++requests;
    int number = world;
    IntFunction<SpreadTrace> source = worlds;
    simulating.submit(
        _ -> source.apply(number),
        spread -> {
          if (request == requests) {
            describe(new Moment(spread, 0));
            onMoved.run();
          }
        });
  }

  private void move(int rounds) {
    if (moment != null) {
      int last = moment.spread().lastRound();
      int round = Math.clamp((long) moment.round() + rounds, 0, last);
      if (round == last) {
        playing.stop();
      }
      describe(new Moment(moment.spread(), round));
      onMoved.run();
    }
  }

  private void describe(@Nullable Moment now) {
    moment = now;
    stop.setDisable(now == null);
    back.setDisable(now == null || now.round() == 0);
    reading.setText(
        now == null
            ? say("whatif.idle")
            : say(
                "whatif.moment",
                world + 1,
                now.round(),
                now.spread().lastRound(),
                now.spread().repostersBy(now.round()),
                now.spread().exposedBy(now.round())));
  }
}

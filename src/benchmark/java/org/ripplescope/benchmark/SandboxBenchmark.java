package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.ripplescope.render.network.NetworkDrawing;
import org.ripplescope.spread.Contagion;
import org.ripplescope.task.Names;
import org.ripplescope.ui.figure.NetworkBoard;
import org.ripplescope.ui.shell.Pilot;

/**
 * How soon the sandbox's picture follows a slider, in the real window. The argument is the number
 * of users, 2,000 unless given.
 */
public final class SandboxBenchmark {
  private static final int WARM_UP = 30;
  private static final int MOVES = 30;

  /** A move that changes nothing in the picture is given up after this long, and not counted. */
  private static final long UNCHANGED_NANOS = 400_000_000;

  private SandboxBenchmark() {}

  public static void main(String[] args) throws IOException {
    int users = args.length == 0 ? 2000 : Integer.parseInt(args[0]);
    try (Pilot pilot = Pilot.launchPatiently(Files.createTempDirectory("sandbox"))) {
      pilot.act(
          () -> {
            pilot.stage().setWidth(1366);
            pilot.stage().setHeight(768);
          });
      pilot.act(() -> find("#welcome-sandbox", Button.class).fire());
      pilot.act(() -> choose("network", "small-world"));
      pilot.act(() -> find("#slider-users", Slider.class).setValue(Math.log(users)));
      pilot.act(() -> choose("suggest", "seeds"));
      pilot.act(() -> find("#confirm", Button.class).fire());
      pilot.act(() -> find("#sandbox-end", Button.class).fire());
      for (Contagion model : Contagion.values()) {
        pilot.act(
            () ->
                find("#sandbox-model", ComboBox.class).getSelectionModel().select(model.ordinal()));
        time(
            pilot,
            model,
            switch (model) {
              case THRESHOLD -> "threshold";
              case LINEAR_THRESHOLD -> "scale";
              default -> "infection";
            });
        if (model == Contagion.SIR) {
          time(pilot, model, "rewire");
        }
      }
    }
    Platform.exit();
  }

  /** From each move until the network for it is on the screen. The next move follows at once. */
  private static void time(Pilot pilot, Contagion model, String name) {
    Slider slider = Pilot.fx(() -> find("#slider-" + name, Slider.class));
    NetworkBoard board = Pilot.fx(() -> find("#board-0", NetworkBoard.class));
    DescriptiveStatistics millis = new DescriptiveStatistics();
    pilot.act(() -> slider.setValue(0));
    for (int move = 0; move < WARM_UP + MOVES; move++) {
      double to = slider.getMax() * (0.02 + 0.02 * (move % MOVES));
      NetworkDrawing before = Pilot.fx(board::drawing).orElseThrow();
      long start = System.nanoTime();
      Platform.runLater(() -> slider.setValue(to));
      boolean redrawn = false;
      while (!redrawn && System.nanoTime() - start < UNCHANGED_NANOS) {
        LockSupport.parkNanos(1_000_000);
        redrawn = !Pilot.fx(board::drawing).orElseThrow().equals(before);
      }
      if (redrawn && move >= WARM_UP) {
        millis.addValue((System.nanoTime() - start) / 1e6);
      }
    }
    System.out.printf(
        "%s\t%s\tmedian %.0f ms\tnine in ten %.0f ms\tof %d moves%n",
        Names.of(model), name, millis.getPercentile(50), millis.getPercentile(90), millis.getN());
  }

  private static <T> T find(String selector, Class<T> type) {
    return type.cast(Pilot.shown(selector).getFirst());
  }

  private static void choose(String menu, String item) {
    find("#sandbox-" + menu, MenuButton.class).getItems().stream()
        .filter(each -> ("sandbox-" + item).equals(each.getId()))
        .findFirst()
        .orElseThrow()
        .fire();
  }
}

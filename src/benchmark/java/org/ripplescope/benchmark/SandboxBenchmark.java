package org.ripplescope.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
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
    double[] millis = new double[WARM_UP + MOVES];
    pilot.act(() -> slider.setValue(0));
    for (int move = 0; move < millis.length; move++) {
      double to = slider.getMax() * (0.02 + 0.02 * (move % MOVES));
      NetworkDrawing before = Pilot.fx(board::drawing).orElseThrow();
      long start = System.nanoTime();
      Platform.runLater(() -> slider.setValue(to));
      while (Pilot.fx(board::drawing).orElseThrow().equals(before)) {
        LockSupport.parkNanos(1_000_000);
      }
      millis[move] = (System.nanoTime() - start) / 1e6;
    }
    Arrays.sort(millis, WARM_UP, millis.length);
    System.out.printf(
        "%s\t%s\tmedian %.0f ms\tnine in ten %.0f ms%n",
        Names.of(model), name, millis[WARM_UP + MOVES / 2], millis[WARM_UP + MOVES * 9 / 10 - 1]);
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

package org.ripplescope.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import org.ripplescope.ui.background.Workers;

/**
 * Clicks through the window and closes it, if the property {@code ripplescope.tour} asks: {@code
 * welcome} to time the start, {@code samples} to fill the start-up cache or check a package. It
 * prints a line for each page once that has been drawn.
 */
final class StartupTour extends AnimationTimer {
  private static final int PAGES_OF_A_SAMPLE = 4;

  private final Scene scene;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private boolean begun;
  private boolean settled;
  private boolean thorough = true;

  private StartupTour(Scene scene) {
    this.scene = scene;
  }

  static void startIfAsked(Scene scene) {
    String asked = System.getProperty("ripplescope.tour");
    if (asked != null) {
      StartupTour tour = new StartupTour(scene);
      tour.steps.add(() -> drawn("welcome"));
      if (asked.equals("samples")) {
        tour.steps.add(tour::openSamples);
      }
      tour.start();
    }
  }

  /** Takes a step once the page has been complete for a whole frame. */
  @Override
  public void handle(long now) {
    // The welcome page is complete with its samples; the work that goes on is for later pages.
    boolean complete = Workers.idle() || (!begun && !samples().isEmpty());
    if (steps.isEmpty()) {
      stop();
      Platform.exit();
    } else if (settled && complete) {
      settled = false;
      begun = true;
      steps.removeFirst().run();
    } else {
      settled = complete;
    }
  }

  private List<ButtonBase> samples() {
    return buttons("*", button -> String.valueOf(button.getId()).startsWith("sample-"));
  }

  private void openSamples() {
    for (ButtonBase sample : samples()) {
      steps.add(sample::fire);
      steps.add(() -> turnPages(sample.getId()));
    }
  }

  private void turnPages(String sample) {
    List<ButtonBase> pages = buttons(".contents-pane *", _ -> true);
    // All of the first sample's, so that every kind of figure is met.
    int stride = thorough ? 1 : Math.ceilDiv(pages.size(), PAGES_OF_A_SAMPLE);
    thorough = false;
    for (int p = 0; p < pages.size(); p += stride) {
      ButtonBase page = pages.get(p);
      steps.addFirst(() -> drawn(sample + ": " + page.getText()));
      steps.addFirst(page::fire);
    }
  }

  private List<ButtonBase> buttons(String selector, Predicate<ButtonBase> wanted) {
    return scene.getRoot().lookupAll(selector).stream()
        .filter(ButtonBase.class::isInstance)
        .map(ButtonBase.class::cast)
        .filter(wanted)
        .toList();
  }

  private static void drawn(String page) {
    // A snapshot waits its turn on the render thread, so it returns when the frame is finished.
    new Group().snapshot(null, null);
    System.out.println(page);
  }
}

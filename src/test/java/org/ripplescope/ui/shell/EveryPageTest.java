package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.Test;
import org.ripplescope.workbench.Samples;

class EveryPageTest extends WindowFixture {
  /**
   * A screen of 1280 by 720, which is also 1920 by 1080 at 150%, less a task bar and a title bar.
   */
  private static final double WIDTH = 1280;

  private static final double HEIGHT = 640;

  private Pilot shrink() {
    Pilot pilot = new Pilot(window, session, commands);
    pilot.act(
        () -> {
          window.setWidth(WIDTH);
          window.setHeight(HEIGHT);
        });
    return pilot;
  }

  @Test
  void fitsASmallScreenAndIsReachedByTheTabKey() {
    Pilot pilot = shrink();
    List<String> steps = new ArrayList<>();
    Map<String, String> faults = new LinkedHashMap<>();
    Tour.Watcher audit =
        (name, step) -> {
          step.take();
          steps.add(name);
          Pilot.fx(() -> Audit.faults(WIDTH, HEIGHT))
              .forEach(fault -> faults.putIfAbsent(fault, name));
        };
    audit.watch("welcome", pilot::settle);
    // The first has a run of every analysis, and the second a comparison.
    for (String sample : List.of("simulated-community", "simulated-drivers")) {
      Tour tour = new Tour(pilot, Samples.named(sample).folder(), home.resolve("copies"), audit);
      tour.open();
      tour.forms();
      // With the options still open on the right, which leaves a page the least room.
      tour.pages();
      if (!steps.contains("import")) {
        tour.dialogs();
        tour.styling();
        tour.lessons();
        tour.work();
        tour.importing();
      }
      tour.close();
    }

    assertThat(steps)
        .contains("style panel")
        .anyMatch(name -> name.endsWith("/review"))
        .anyMatch(name -> name.endsWith("/what-if"));
    assertThat(faults).isEmpty();
  }

  @Test
  void theAuditSeesEachKindOfFault() {
    Pilot pilot = shrink();
    pilot.act(
        () -> {
          Button skipped = new Button("skipped");
          skipped.setFocusTraversable(false);
          Button wide = new Button("wide");
          wide.setMinWidth(2 * WIDTH);
          window.getScene().setRoot(new VBox(skipped, new Button(), wide));
        });

    assertThat(
            Pilot.fx(() -> Audit.faults(WIDTH, HEIGHT)).stream()
                .map(fault -> fault.replaceFirst(" Button.*", "")))
        .containsExactlyInAnyOrder("Tab does not reach", "no name for", "no room for");
  }
}

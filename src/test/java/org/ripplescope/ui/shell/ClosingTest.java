package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.task.Language;
import org.ripplescope.workbench.Samples;

class ClosingTest extends WindowFixture {
  @Test
  void closedPagesAndAClosedProjectAreCollected() {
    Pilot pilot = new Pilot(window, session, commands);
    List<WeakReference<Object>> pages = new ArrayList<>();
    Path sample =
        Samples.all().stream()
            .map(Samples.Sample::folder)
            .filter(folder -> folder.endsWith("simulated-opinions"))
            .findFirst()
            .orElseThrow();
    Tour tour =
        new Tour(
            pilot,
            sample,
            home.resolve("copy"),
            (_, step) -> {
              step.take();
              Pilot.fx(
                      () ->
                          Stream.of(
                                  ".page",
                                  ".explore",
                                  ".table-pane",
                                  ".figure-view",
                                  ".lesson",
                                  ".dialog-pane")
                              .flatMap(selector -> Pilot.shown(selector).stream())
                              .toList())
                  .forEach(node -> pages.add(new WeakReference<>(node)));
            });
    tour.open();
    tour.pages();
    assertThat(pages).hasSizeGreaterThan(20);
    assertThat(survivors(pilot, pages)).isEmpty();

    tour.forms();
    tour.dialogs();
    tour.lessons();
    tour.work();
    pages.add(new WeakReference<>(Pilot.fx(pilot::view)));
    pages.add(new WeakReference<>(Pilot.fx(() -> session.workspace().get().orElseThrow())));
    tour.close();
    assertThat(survivors(pilot, pages)).isEmpty();
  }

  @Test
  void theControlsOfAnEarlierLanguageAreCollected() {
    Pilot pilot = new Pilot(window, session, commands);
    List<WeakReference<Object>> parts =
        Pilot.fx(
            () ->
                Stream.of(".welcome", ".task-bar", ".notices")
                    .map(selector -> new WeakReference<Object>(Pilot.shown(selector).getFirst()))
                    .toList());
    try {
      pilot.act(() -> session.speak(Language.CHINESE));
    } finally {
      pilot.act(() -> session.speak(Language.ENGLISH));
    }
    assertThat(survivors(pilot, parts)).isEmpty();
  }

  /** JavaFX lets go of a node only some frames after it has left the screen. */
  private static List<String> survivors(Pilot pilot, List<WeakReference<Object>> references) {
    for (int round = 0;
        round < 10 && references.stream().anyMatch(each -> !each.refersTo(null));
        round++) {
      pilot.settle();
      System.gc();
    }
    return references.stream()
        .map(WeakReference::get)
        .filter(Objects::nonNull)
        .map(Object::toString)
        .distinct()
        .toList();
  }
}

package org.ripplescope.ui.entry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import org.junit.jupiter.api.Test;
import org.ripplescope.project.Pin;
import org.ripplescope.project.Project;
import org.ripplescope.ui.background.Workers;
import org.ripplescope.ui.shell.Audit;
import org.ripplescope.ui.shell.Pilot;
import org.ripplescope.ui.shell.WindowFixture;
import org.ripplescope.workbench.Pins;

class PinsPageTest extends WindowFixture {
  @Test
  void aSearchAndAFigureArePinnedOrderedWrittenAboutAndExported() throws IOException {
    click("#sample-simulated-opinions");
    shown(".lead-figure .easel");
    Project project = session.workspace().get().orElseThrow().project();
    Supplier<List<Pin>> pins = () -> Pins.of(project.manifest()).map(Pins::in).orElse(List.of());
    click(".pin-item");
    await(() -> pins.get().size() == 1);
    click("#item-search");
    fill("#opinion-query", "economy");
    await(() -> lookup("#opinion-status").queryLabeled().getText().contains("economy"));
    click(".pin-item");
    await(() -> pins.get().size() == 2);
    String search = pins.get().getLast().id();

    interact(session.notices()::clear);
    click("#entry-report");
    await(() -> Pilot.shown(".pin").size() == 2);
    assertThat(Pilot.fx(() -> Audit.faults(window.getWidth(), window.getHeight()))).isEmpty();
    interact(() -> ((Button) Pilot.shown(".pin-up").getLast()).fire());
    await(() -> pins.get().getFirst().id().equals(search));
    await(Workers::idle);
    interact(() -> ((TextArea) Pilot.shown(".pin-text").getFirst()).setText("经济话题另有其人。"));
    await(() -> pins.get().getFirst().text().equals("经济话题另有其人。"));

    click(".write-report");
    click("#confirm");
    Path file = project.folder().resolve("exports/simulated-opinions-report.html");
    await(() -> Files.exists(file));
    assertThat(Files.readString(file))
        .containsSubsequence("Findings", "经济话题另有其人。", "economy", "Figure", "basketball", "Methods");
  }
}

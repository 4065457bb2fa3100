package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.Clipboard;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.figure.FigureView;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** From a crawler's file to a figure for a paper, as a new user goes. */
class FigurePathTest extends WindowFixture {
  private static final Path CRAWL =
      Path.of("src/test/resources/org/ripplescope/ingest/examples/weibo-search.csv");

  @Test
  void aDroppedCrawlerFileBecomesATwoPanelPdf() throws IOException {
    interact(() -> commands.drop(List.of(CRAWL.toAbsolutePath())));
    await(() -> lookup("#confirm").tryQuery().filter(button -> !button.isDisabled()).isPresent());
    click("#confirm");
    click("#item-cascade-size");
    click("#style");
    fill("#style-title", "转发规模");
    await(() -> "转发规模".equals(style("weibo-search", "cascade-size").get("title")));
    click("#combine");
    click("Cascade duration · weibo-search");
    click("#confirm");
    shown("#item-figure");
    assertThat(lookup("Figures").queryAll()).isNotEmpty();
    click(".export");
    click("#confirm");
    Path pdf = project().folder().resolve("exports/combined-figure.pdf");
    await(() -> Files.exists(pdf));
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      assertThat(new PDFTextStripper().getText(document))
          .containsSubsequence("(a)", "(b)", "Cascade duration");
      PDRectangle sheet = document.getPage(0).getMediaBox();
      Bounds paper = shown(".figure-paper").getLayoutBounds();
      assertThat(paper.getWidth() / paper.getHeight())
          .isCloseTo(sheet.getWidth() / sheet.getHeight(), within(0.03));
    }
    assertThat(style("combined", "cascade-size")).containsEntry("title", "转发规模");
  }

  @Test
  void thePanelRefusesRetriesFollowsUndoAndResets() {
    click("#sample-simulated-cascades");
    click("#item-loss");
    click("#style");
    fill("#style-x-max", "10");
    await(() -> style("sent-lis", "loss").containsKey("x-max"));
    fill("#style-x-min", "20");
    await(
        () ->
            lookup(".style-panel .problem").queryAllAs(Label.class).stream()
                .anyMatch(label -> label.getText().contains("must be below")));
    fill("#style-x-max", "30");
    await(() -> style("sent-lis", "loss").equals(Map.of("x-min", "20", "x-max", "30")));
    project().undo();
    await(() -> lookup("#style-x-min").queryTextInputControl().getText().isEmpty());
    interact(() -> lookup("#style-palette").<String>queryComboBox().setValue("greyscale"));
    click("#style-to-all");
    await(() -> style("sent-lis", "roc").equals(Map.of("palette", "greyscale")));
    click("#style-reset");
    await(() -> style("sent-lis", "loss").isEmpty());

    interact(() -> lookup("#item-diffusion").queryAs(ButtonBase.class).fire());
    shown("#style-moment");
    Slider time = (Slider) shown("#time");
    interact(() -> time.setValue(5));
    click("#zoom-in");
    await(() -> style("sent-lis", "diffusion").keySet().containsAll(List.of("moment", "zoom")));
    click("#copy");
    await(() -> Clipboard.getSystemClipboard().hasImage());
    click("#style-reset");
    await(() -> time.getValue() == time.getMax());
  }

  @Test
  void aMomentOfTheSpreadPlayerIsStyledAndBecomesAPanel() {
    click("#sample-simulated-drivers");
    click("#item-what-if");
    shown("#what-if-map .easel");
    click("#spread-step");
    await(() -> lookup("#what-if-map").queryAs(FigureView.class).shown().name().equals("spread"));
    click("#style");
    fill("#style-title", "Round 0");
    await(() -> "Round 0".equals(style("reverse-sampling", "spread").get("title")));
    click("#combine");
    click("#confirm");
    await(() -> "Round 0".equals(style("combined", "spread").get("title")));
  }

  @Test
  void aRerunKeepsTheStylesOfTheResultThatItStartedFrom() {
    Project project = open(Toy.random(60, 1));
    for (String title : List.of("Mine", "Later")) {
      Entry run =
          Runs.run(
              project,
              Request.of("cascades", Map.of("epochs", "2")).named(title),
              "ct-lis",
              Progress.NONE);
      Figures.store(project, run, Map.of("loss", Map.of("title", title)));
    }
    await(
        () ->
            session.workspace().get().orElseThrow().manifest().get().revision()
                == project.manifest().revision());
    clickOn(from(shown(".project-tree")).lookup("Mine").queryLabeled());
    click(".again");
    click("#start");
    await(() -> project.manifest().find("ct-lis").isPresent());
    assertThat(style("ct-lis", "loss")).containsEntry("title", "Mine");
  }

  private Project project() {
    return session.workspace().get().orElseThrow().project();
  }

  /** As it is on the disk. */
  private Map<String, String> style(String entry, String figure) {
    return project().manifest().find(entry).map(found -> found.style(figure)).orElse(Map.of());
  }
}

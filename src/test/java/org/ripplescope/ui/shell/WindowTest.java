package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.Toggle;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.ripplescope.data.Toy;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedCascades;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

class WindowTest extends WindowFixture {
  private void chooseMethod(String id) {
    click(".ask-cascades");
    shown("#method");
    ComboBox<String> method = lookup("#method").queryComboBox();
    interact(() -> method.setValue(id));
  }

  private List<String> tabs() {
    return lookup(".pages").queryAs(TabPane.class).getTabs().stream().map(Tab::getText).toList();
  }

  @Test
  void clicksLeadFromTheWelcomePageToAPdf() throws IOException {
    click("#sample-simulated-cascades");
    click("#item-loss");
    click(".export");
    click("#confirm");
    await(() -> !session.notices().isEmpty());
    Path pdf = home.resolve("Ripplescope/Samples/simulated-cascades/exports/sent-lis-loss.pdf");
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      assertThat(new PDFTextStripper().getText(document)).containsIgnoringCase("loss");
    }
  }

  @Test
  void cancelStopsARunAndStoresNothing() {
    Project project = open(new SimulatedCascades(300, 1500, 1, Progress.NONE).dataset());
    chooseMethod("sent-lis");
    fill("#option-epochs", "1000");
    click("#start");
    shown("#live-figure");
    click(".cancel-task");
    await(() -> session.jobs().running().isEmpty());
    assertThat(project.manifest().entries()).hasSize(1);
    assertThat(tabs()).containsExactly("Overview");
  }

  @Test
  void theAnswerShowsBeforeTheRunHasEnded() {
    Project project = open(new SimulatedCascades(60, 200, 1, Progress.NONE).dataset());
    CompletableFuture<Entry> ran = new CompletableFuture<>();
    CompletableFuture<Boolean> seen = new CompletableFuture<>();
    Function<Progress, Boolean> work =
        progress -> {
          ran.complete(Runs.run(project, Request.of("cascades", Map.of()), "fast-lis", progress));
          return seen.join();
        };
    try {
      interact(
          () ->
              commands
                  .view()
                  .get()
                  .orElseThrow()
                  .showWhile(session.jobs().start(Message.text("run"), work, _ -> {})));
      await(ran::isDone);
      assertThat(from(shown("#live-answer")).lookup(".label").queryAllAs(Label.class))
          .map(Label::getText)
          .contains(Entries.report(project, ran.join()).answer().finding().format())
          .noneMatch(text -> text.contains("Next user"));
    } finally {
      seen.complete(true);
    }
  }

  @Test
  void aResultIsBackAfterClosingAndReopening() {
    open(Toy.random(60, 1));
    chooseMethod("ct-lis");
    click("#start");
    click("#item-influence");
    Table before = ((TablePane) shown(".table-pane")).shown();
    interact(session::closeProject);
    click(".recent");
    assertThat(((Toggle) shown("#item-influence")).isSelected()).isTrue();
    assertThat(((TablePane) shown(".table-pane")).shown()).isNotSameAs(before).isEqualTo(before);

    click(before.column("user").text(0));
    shown(".user-card");
    assertThat(from(shown(".user-card")).lookup(before.column("influence").display(0)).queryAll())
        .isNotEmpty();
  }

  @Test
  void aBadOptionIsExplainedWhereItWasTyped() {
    Project project = open(Toy.random(60, 1));
    chooseMethod("ct-lis");
    fill("#option-epochs", "many");
    click("#start");
    await(
        () ->
            lookup(".panel-footer .problem")
                .queryLabeled()
                .getText()
                .startsWith("epochs must be a whole number"));
    assertThat(project.manifest().entries()).hasSize(1);
  }

  @Test
  void aComparisonOpensOnItsAnswerAndFillsItsTable() {
    open(Toy.random(60, 1));
    click(".compare-cascades");
    click("#all-methods");
    click("#compare-ct-lis");
    click("#start");
    await(() -> !Pilot.shown(".answer").isEmpty() && session.jobs().running().isEmpty());
    await(
        () ->
            Pilot.shown(".finding").stream()
                .anyMatch(line -> ((Label) line).getText().startsWith("CT LIS leads")));
    click("#item-summary");
    TablePane summary = (TablePane) shown(".table-pane");
    await(() -> summary.shown().column("trials").text(1).equals("10"));
    assertThat(summary.shown().column("method").text(1)).isEqualTo("popularity");
  }

  @Test
  void preparingOpensTheNewDatasetAndUndoClosesIt() {
    Project project = open(Toy.random(60, 1));
    click("toy");
    click(".prepare");
    fill("#option-sample", "0.5");
    click("#confirm");
    await(() -> tabs().contains("toy-filtered"));
    assertThat(Datasets.load(project, project.manifest().named("toy-filtered")).posts().size())
        .isEqualTo(30);
    click("Edit");
    click("Undo add toy-filtered");
    await(() -> !tabs().contains("toy-filtered"));
    assertThat(project.manifest().entries()).hasSize(1);
  }

  @Test
  void theWindowFollowsChangesFromOutside() {
    Project project = open(Toy.random(10, 1));
    click("toy");
    Entries.rename(
        Project.open(project.folder()), project.manifest().named("toy"), "renamed_elsewhere");
    await(() -> tabs().contains("renamed_elsewhere"));
    assertThat(tabs()).doesNotContain("toy");
  }

  @Test
  void runningOutOfMemoryFailsTheTaskAndNotTheWindow() {
    open(Toy.random(10, 1));
    interact(
        () ->
            session
                .jobs()
                .start(Message.text("huge"), _ -> new long[Integer.MAX_VALUE - 8], _ -> {}));
    await(() -> !session.notices().isEmpty());
    assertThat(session.notices().getFirst().message().format()).contains("B of memory");
    click("toy");
    shown(".dataset-facts");
    assertThat(session.jobs().running()).isEmpty();
  }

  @Test
  void theChosenDatasetStaysChosenWhenItIsRenamed() {
    Project project = open(Toy.random(10, 1));
    Datasets.add(project, "second", Toy.random(10, 2), List.of());
    shown("second");
    click(".ask-cascades");
    shown(".dataset");
    ComboBox<String> box = lookup(".dataset").queryComboBox();
    interact(() -> box.setValue("second"));
    Entries.rename(project, project.manifest().named("second"), "renamed");
    await(() -> box.getItems().contains("renamed"));
    assertThat(box.getValue()).isEqualTo("renamed");
  }

  @Test
  void theWindowFollowsAProjectThatIsRestoredFromACopy() throws IOException {
    Project project = open(Toy.random(10, 1));
    Path manifest = project.folder().resolve(Project.MANIFEST);
    byte[] copy = Files.readAllBytes(manifest);
    click("toy");
    Entries.rename(project, project.manifest().named("toy"), "later");
    await(() -> tabs().contains("later"));
    Files.write(manifest, copy);
    await(() -> tabs().contains("toy"));
    assertThat(tabs()).doesNotContain("later");
  }

  @Test
  void aDatasetExportsInEachFormatThatTheDialogOffers() {
    Project project = open(Toy.random(60, 1));
    click("toy");
    shown(".dataset-facts");
    for (String format : List.of("xlsx", "gexf", "graphml")) {
      click(".export-all");
      click("#format-" + format);
      click("#confirm");
      Path file = project.folder().resolve("exports/toy." + format);
      await(() -> Files.exists(file) && session.jobs().running().isEmpty());
      assertThat(
              Importer.read(List.of(file), ImportOptions.DEFAULTS, Progress.NONE)
                  .dataset()
                  .users()
                  .size())
          .isEqualTo(40);
    }
  }
}

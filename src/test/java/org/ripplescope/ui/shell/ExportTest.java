package org.ripplescope.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.ripplescope.Programs;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.data.Toy;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import org.ripplescope.ui.table.TablePane;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Request;

class ExportTest extends WindowFixture {
  private Path confirmed(Project project, String file) {
    Path path = project.folder().resolve("exports").resolve(file);
    click("#confirm");
    await(() -> Files.exists(path) && lookup("#confirm").tryQuery().isEmpty());
    return path;
  }

  private String copied(String start) {
    await(() -> String.valueOf(Clipboard.getSystemClipboard().getString()).contains(start));
    String[] text = new String[1];
    interact(() -> text[0] = Clipboard.getSystemClipboard().getString());
    return text[0];
  }

  @Test
  void comparesThreeMethodsAndExportsTheTable() throws IOException {
    Project project = open(Toy.random(60, 1));
    click(".compare-cascades");
    click("#all-methods");
    List.of("ct-jaccard", "ct-bernoulli", "popularity")
        .forEach(method -> click("#compare-" + method));
    click("#start");
    await(() -> !Pilot.shown(".finding").isEmpty() && session.jobs().running().isEmpty());
    click("#item-summary");
    TablePane summary = (TablePane) shown(".table-pane");
    await(() -> summary.shown().column("trials").text(2).equals("10"));
    String best = summary.shown().columns().get(1).display(0);

    click(".export");
    click("#format-tex");
    assertThat(Files.readString(confirmed(project, "comparison-summary.tex")))
        .contains(
            "\\toprule",
            "CT Jaccard & ",
            "CT Bernoulli & ",
            "Popularity & ",
            "\\textbf{",
            best.replace("±", "\\textpm{}"));

    click(".export");
    click("#format-md");
    click(".copy");
    assertThat(copied("| CT Jaccard |")).contains(best);

    click(".write-report");
    assertThat(Files.readString(confirmed(project, "comparison-report.html")))
        .contains(
            best,
            "95% interval",
            "10 folds",
            "goyal2010",
            "--methods ct-jaccard,ct-bernoulli,popularity");
  }

  @Test
  void anOpenComparisonShowsTheTrialsThatTheCommandLineAdds() {
    Project project = open(Toy.random(60, 1));
    Comparisons.Design design =
        new Comparisons.Design(List.of(new Candidate("popularity", Map.of())), List.of(), 1);
    Comparisons.create(project, Request.of("cascades", Map.of()).named("outside"), design);
    click("outside");
    click("#item-summary");
    TablePane summary = (TablePane) shown(".table-pane");
    shown(".resume");

    Programs.ripplescope("compare", project.folder(), "cascades", "--resume", "--name", "outside");

    await(
        () ->
            summary.shown().column("trials").text(0).equals("10")
                && !lookup(".resume").query().isVisible());
  }

  @Test
  void pseudonymsHoldForFilesAndCopiesAndAPngTakesItsResolution() throws IOException {
    Project project = open(Toy.random(20, 1));
    List<String> expected =
        Programs.ripplescope("export", project.folder(), "toy", "users", "--pseudonyms")
            .lines()
            .toList();
    click("toy");
    click("#item-users");
    click(".export");
    click("#pseudonyms");
    assertThat(Files.readString(confirmed(project, "users.csv"))).contains(expected);

    click(".table-cell.user");
    push(KeyCode.SHORTCUT, KeyCode.C);
    assertThat(copied("u-").lines()).containsExactlyElementsOf(expected.subList(0, 2));

    click("#item-cascade-size");
    click(".export");
    click("#format-png");
    fill("#dpi", "3");
    click("#confirm");
    shown(".problem");
    fill("#dpi", "100");
    assertThat(ImageIO.read(confirmed(project, "cascade-size.png").toFile()).getWidth())
        .isBetween(628, 632);
  }

  @Test
  void asksBeforeReplacingAnOriginalAndBeforeLeavingResultsBehind() throws IOException {
    Project project = open(Toy.random(60, 1));
    Entry data = project.manifest().entries().getFirst();
    Path original = project.folder().resolve("exports").resolve("export.xlsx");
    Files.createDirectories(original.getParent());
    Files.writeString(original, "mine");
    project.addOriginals(List.of(original));

    click("toy");
    click(".export-all");
    click("#format-xlsx");
    click("#pseudonyms");
    click("#short-codes");
    click("#confirm");
    shown("#replace");
    assertThat(original).hasContent("mine");
    click("#replace");
    await(() -> lookup("#confirm").tryQuery().isEmpty());
    assertThat(
            Importer.read(List.of(original), ImportOptions.DEFAULTS, Progress.NONE)
                .dataset()
                .users()
                .id()
                .stream())
        .contains("U1", "U2");

    Programs.ripplescope("run", project.folder(), "overview", "--name", "counted");
    shown("counted");
    click(".page-header .menu-button");
    click("Delete");
    click("#with-results");
    assertThat(project.manifest().withId(data.id())).isPresent();
    click("#confirm");
    await(() -> project.manifest().entries().isEmpty());
  }
}

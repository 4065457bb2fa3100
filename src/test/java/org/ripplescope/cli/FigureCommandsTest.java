package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.cli.CliTest.cli;
import static org.ripplescope.cli.CliTest.ok;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.data.Toy;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Report;
import org.ripplescope.workbench.Combinations;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Entries;
import org.ripplescope.workbench.Figures;
import org.ripplescope.workbench.Samples;

class FigureCommandsTest {
  @TempDir Path folder;
  private String project;

  @BeforeEach
  void runOnAToy() {
    project = folder.resolve("project").toString();
    Datasets.add(Project.at(Path.of(project)), "toy", Toy.random(60, 1), List.of());
    run();
  }

  @Test
  void aStoredStyleIsExportedOverriddenInheritedAndUndone() throws IOException {
    ok("style", project, "ct-lis", "loss", "--set", "title=损失 <1>", "--set", "width=4in");
    assertThat(svg("ct-lis", "loss")).contains("损失 &lt;1&gt;", "width=\"288.0pt\"");
    assertThat(svg("ct-lis", "loss", "--set", "title=Once")).contains(">Once<", "288.0pt");
    assertThat(ok("style", project, "ct-lis", "loss"))
        .contains("width=4in", "y-scale=auto")
        .doesNotContain("Once", "zoom");
    run();
    ok("duplicate", project, "ct-lis", "copy");
    ok("rename", project, "ct-lis", "renamed");
    for (String name : List.of("ct-lis-2", "copy", "renamed")) {
      assertThat(svg(name, "loss")).as(name).contains("损失");
    }
    ok("run", project, "cascades", "--method", "sent-lis", "--set", "epochs=2");
    assertThat(svg("sent-lis", "loss")).doesNotContain("损失");
    ok("style", project, "copy", "--reset");
    assertThat(svg("copy", "loss")).doesNotContain("损失");
    ok("undo", project);
    assertThat(svg("copy", "loss")).contains("损失");
  }

  @Test
  void settingsThatDoNotSuitHereStayStoredUntilTheyAreChanged() {
    store("ct-lis", "loss", Map.of("font", "Not Installed", "y-min", "9000000000"));
    assertThat(cli("style", project, "ct-lis", "--set", "title=Mine").err())
        .contains("font=Not Installed");
    assertThat(entry("ct-lis").style("loss")).containsOnlyKeys("font", "y-min", "title");
    Report report = Entries.report(Project.open(Path.of(project)), entry("ct-lis"));
    assertThat(Figures.withLookOf(report.figures().getFirst(), entry("ct-lis"), report).get("loss"))
        .containsOnlyKeys("y-min", "title");
    ok("style", project, "ct-lis", "loss", "--set", "font=auto");
    assertThat(entry("ct-lis").style("loss")).containsOnlyKeys("y-min", "title");
    ok("style", project, "ct-lis", "loss", "--reset");
    assertThat(entry("ct-lis").style("loss")).isEmpty();

    ok("combine", project, "both", "ct-lis", "loss");
    store("both", Combinations.WHOLE, Map.of("font", "Not Installed"));
    ok("combine", project, "both", "toy", "cascade-size", "--append");
    assertThat(entry("both").style(Combinations.WHOLE)).containsOnlyKeys("font");
  }

  private Entry entry(String name) {
    return Project.open(Path.of(project)).manifest().named(name);
  }

  private void store(String name, String figure, Map<String, String> style) {
    Figures.store(Project.open(Path.of(project)), entry(name), Map.of(figure, style));
  }

  @Test
  void aComparisonThatIsMadeAgainKeepsItsStyles() {
    String[] compare = {
      "compare", project, "cascades", "--methods", "popularity,ct-jaccard", "--split", "folds:3"
    };
    ok(compare);
    ok("style", project, "comparison", "--set", "palette=greyscale");
    ok(compare);
    assertThat(ok("style", project, "comparison-2").lines())
        .isNotEmpty()
        .allMatch(line -> line.endsWith("palette=greyscale"));
  }

  @Test
  void aRefusedStyleStoresNothing() {
    long revision = Project.open(Path.of(project)).manifest().revision();
    assertThat(
            cli("style", project, "ct-lis", "loss", "--set", "title=x", "--set", "y-min=9e9")
                .status())
        .isEqualTo(2);
    assertThat(cli("style", project, "ct-lis", "influence").err()).contains("is a table");
    assertThat(cli("combine", project, "f", "ct-lis").err()).contains("two words");
    assertThat(cli("combine", project, "f", "ct-lis", "loss", "--set", "x-min=1").status())
        .isEqualTo(2);
    assertThat(Project.open(Path.of(project)).manifest().revision()).isEqualTo(revision);
  }

  @Test
  void panelsComeFromSeveralEntriesAndMomentsAndOutliveThem() throws IOException {
    ok("style", project, "ct-lis", "loss", "--set", "title=Mine");
    ok("combine", project, "both", "ct-lis", "loss", "toy", "cascade-size", "--set", "columns=1");
    ok(
        "combine",
        project,
        "both",
        "ct-lis",
        "diffusion",
        "--append",
        "--about",
        "p7",
        "--set-panel",
        "moment=0");
    ok("delete", project, "ct-lis");
    ok("clear-history", project);
    assertThat(svg("both"))
        .containsSubsequence("(a)", "Mine", "(b)", "Cascade size", "(c)", ", 0 time");
    ok("style", project, "both", "cascade-size", "--set", "title=Sizes");
    ok("combine", project, "both", "--keep", "b,a");
    assertThat(svg("both"))
        .containsSubsequence("(a)", "Sizes", "(b)", "Mine")
        .doesNotContain("(c)");
    ok("export", project, "both", "figure", "--to", folder.resolve("data.csv").toString());
    assertThat(folder.resolve("data.csv"))
        .content(StandardCharsets.UTF_8)
        .contains("panel,series,x,y", "(b),");
  }

  @Test
  void aMomentOfASimulatedSpreadIsAFigure() throws IOException {
    project =
        new Samples.Sample(Path.of("sample-projects/simulated-drivers"), "", "")
            .copyInto(folder)
            .folder()
            .toString();
    List<Long> reposters = new ArrayList<>();
    for (String moment : List.of("spread:1,round:0", "spread:1")) {
      Path data = folder.resolve("moment.csv");
      ok(
          "export",
          project,
          "reverse-sampling",
          "spread",
          "--about",
          moment,
          "--to",
          data.toString());
      reposters.add(
          Files.readString(data).lines().filter(line -> line.endsWith(",Repost")).count());
    }
    assertThat(reposters.getFirst()).isZero();
    assertThat(reposters.getLast()).isPositive();
    assertThat(
            cli(
                    "combine",
                    project,
                    "f",
                    "reverse-sampling",
                    "spread",
                    "--about",
                    "spread:1,round:999")
                .err())
        .contains("ends with round");
  }

  private void run() {
    ok("run", project, "cascades", "--method", "ct-lis", "--set", "epochs=2");
  }

  private String svg(String... what) throws IOException {
    Path file = folder.resolve("out.svg");
    ok(
        Stream.of(List.of("export", project), List.of(what), List.of("--to", file.toString()))
            .flatMap(List::stream)
            .toArray(String[]::new));
    return Files.readString(file);
  }

  @Test
  void aNameMayStartLikeAnOption() {
    ok("prepare", project, "toy", "--set", "min-activity=2", "--name=-hot");
    ok("run", project, "cascades", "--method", "popularity", "--dataset=-hot", "--name=-h");
    assertThat(Project.at(Path.of(project)).manifest().find("-h")).isPresent();
  }

  @Test
  void settingsReachTheFiguresOfAWholeDataset() throws IOException {
    Path out = folder.resolve("all");
    ok("export", project, "toy", "--to", out.toString(), "--set", "width=4in", "--set", "dpi=36");
    try (Stream<Path> files = Files.list(out)) {
      Path drawing = files.filter(file -> file.toString().endsWith(".svg")).findAny().orElseThrow();
      assertThat(drawing).content(StandardCharsets.UTF_8).contains("width=\"288.0pt\"");
    }
  }

  @Test
  void aDatasetReplacesAnEarlierExportButNoOriginal() throws IOException {
    Path original = Files.writeString(folder.resolve("users.csv"), "mine");
    String[] export = {"export", project, "toy", "--to", folder.toString(), "--set", "dpi=36"};
    assertThat(cli(export).err()).contains("would replace", "users.csv");
    assertThat(original).hasContent("mine");
    Files.delete(original);
    ok(export);
    ok(export);
  }
}

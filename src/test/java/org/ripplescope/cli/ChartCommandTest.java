package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.cli.CliTest.cli;
import static org.ripplescope.cli.CliTest.ok;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChartCommandTest {
  private static final List<String> NAMES = List.of("张小凡", "Maribel Quist", "陆雪琪");

  @TempDir Path folder;
  private String project;

  @BeforeEach
  void importPosts() throws IOException {
    project = folder.resolve("project").toString();
    String posts =
        IntStream.range(0, 120)
            .mapToObj(
                i ->
                    "p%s,acct%s,2023-05-%02d 10:00,(帖子%s) Tj,%s,%s,%s,%s\n"
                        .formatted(
                            i,
                            i % 3,
                            1 + i % 20,
                            i,
                            i % 4 == 0 ? "rumor" : "=1+1",
                            i % 2 == 0 ? "Elm Street" : "Oak Lane",
                            i,
                            70_001 + i))
            .collect(Collectors.joining("", "post,user,time,text,label,home,likes,salary\n", ""));
    String users =
        IntStream.range(0, 3)
            .mapToObj(u -> "acct" + u + "," + NAMES.get(u) + "\n")
            .collect(Collectors.joining("", "user,name\n", ""));
    ok(
        "import",
        project,
        Files.writeString(folder.resolve("posts.csv"), posts).toString(),
        Files.writeString(folder.resolve("users.csv"), users).toString(),
        "--name",
        "data");
  }

  @Test
  void aChartIsStoredStyledCombinedReportedAndUndone() throws IOException {
    chart("labels", "kind=bars", "x=label", "y=likes", "summary=sum", "where=likes < 8");
    assertThat(exported("labels", "csv").lines().skip(1)).containsExactly("'=1+1,24", "rumor,4");
    chart("parts", "kind=area", "x=time", "group=label", "panels=home");
    ok("style", project, "parts", "--set", "rename=rumor=谣言", "--set", "y-label=每日");
    ok("combine", project, "both", "labels", "figure", "parts", "figure");
    assertThat(cli("combine", project, "labels", "parts", "figure", "--append").err())
        .contains("not a combined figure");
    assertThat(exported("labels", "html")).contains("8 rows of Posts", "summary=sum");
    ok("delete", project, "data");
    assertThat(exported("both", "svg"))
        .contains("(c)", ">Oak Lane<", ">每日<")
        .containsOnlyOnce(">谣言<");
    ok("undo", project);
    assertThat(cli("chart", project, "data", "nothing").err()).contains("posts");
    assertThat(cli("chart", project, "data", "posts", "--name", "LABELS").err()).contains("LABELS");
  }

  @Test
  void pseudonymsTreatAChartAsTheyDoItsTable() throws IOException {
    chart("people", "kind=bars", "x=user", "group=home", "panels=label", "where=name != 陆雪琪");
    chart("fits", "kind=scatter", "x=time", "y=likes", "group=user", "panels=home");
    chart("cells", "kind=heatmap", "x=home", "y=name");
    chart("pay", "kind=ccdf", "x=salary");
    ok(
        "style",
        project,
        "people",
        "--set",
        "annotations=text 5,1 见 张小凡",
        "--set",
        "hide=Oak Lane",
        "--set",
        "rename=Elm Street=张小凡的家");
    ok(
        "combine", project, "all", "people", "figure", "fits", "figure", "cells", "figure", "pay",
        "figure");
    assertThat(exported("all", "csv")).contains("Maribel Quist", "Elm Street", "70001");
    for (String file :
        List.of(
            "all.svg", "all.csv", "people.csv", "people.html", "fits.csv", "fits.svg", "pay.csv")) {
      assertThat(exported(file.split("\\.", -1)[0], file.split("\\.", -1)[1], "--pseudonyms"))
          .as(file)
          .doesNotContain(NAMES)
          .doesNotContain("acct", "Elm", "Oak", "70001");
    }
    assertThat(exported("people", "svg", "--pseudonyms"))
        .contains(">rumor<")
        .doesNotContain("[withheld]");
    assertThat(exported("pay", "csv", "--pseudonyms", "--keep", "salary")).contains("70001");
  }

  @Test
  void aTableIsAPdfWithEveryRowAndItsHeaderOnEachPage() throws IOException {
    Path file = folder.resolve("posts.pdf");
    ok("export", project, "data", "posts", "--to", file.toString());
    try (PDDocument document = Loader.loadPDF(file.toFile())) {
      String text = new PDFTextStripper().getText(document);
      assertThat(document.getNumberOfPages())
          .isGreaterThan(1)
          .isEqualTo(text.split("salary", -1).length - 1);
      assertThat(text)
          .containsSubsequence(IntStream.range(0, 120).mapToObj(i -> i + ") Tj").toList());
    }
  }

  private void chart(String name, String... settings) {
    List<String> line = new ArrayList<>(List.of("chart", project, "data", "posts", "--name", name));
    List.of(settings).forEach(setting -> line.addAll(List.of("--set", setting)));
    ok(line.toArray(String[]::new));
  }

  private String exported(String name, String extension, String... options) throws IOException {
    Path file = folder.resolve("out." + extension);
    List<String> line = new ArrayList<>(List.of("export", project, name, "--to", file.toString()));
    line.addAll(List.of(options));
    ok(line.toArray(String[]::new));
    return Files.readString(file);
  }
}

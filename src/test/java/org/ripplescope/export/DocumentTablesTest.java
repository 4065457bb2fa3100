package org.ripplescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.Programs;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.report.Table;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Markdown and LaTeX, as the programs that read them see them. */
class DocumentTablesTest {
  private static final List<String> AWKWARD =
      List.of(
          "a_b 5% R&D #1",
          "微博用户_张三 100% #话题#",
          "[3pt] opens a row",
          "*starred* and **bold**",
          "$x^2$ ~home {braces}",
          "C:\\dir\\input{x} \\\\",
          "a|b \\| c",
          "<b>html</b> &amp; <!--",
          "[link](page.html) ![i](x)",
          "`code` ~~gone~~ :smile:",
          "http://localhost www.localhost",
          "=SUM(A1) @user",
          "it's \"so\" -- ,, !` <<",
          "first line\nsecond line",
          "smile 😀 café");

  @TempDir Path folder;

  private static Table scores() {
    return table(
        "scores",
        Column.of("method", Message.NONE, Column.Role.TEXT, Texts.of("ranker", "ct_lis")),
        new Column.Numbers(
            Column.Header.of("mrr", Message.NONE, Column.Role.MEASURE),
            Doubles.of(0.26512, -0.1),
            Doubles.of(0.0123, 0.25),
            Ints.of(0),
            null),
        Column.of("p", Message.NONE, Column.Role.MEASURE, Doubles.of(Double.NaN, 3.2e-9)));
  }

  private static Table awkward() {
    return table(
        "awkward",
        Column.of("[a|b]_%", Message.NONE, Column.Role.TEXT, Texts.of(AWKWARD)),
        Column.of(
            "n", Message.NONE, Column.Role.COUNT, Doubles.generate(AWKWARD.size(), row -> row)));
  }

  private static Table table(String name, Column... columns) {
    return new Table(
        name,
        Message.text("On #" + name + " [1]"),
        Message.text("α = 5% & more"),
        List.of(columns));
  }

  private static String text(Table table, String extension) {
    return TableFiles.text(table, extension, Progress.NONE);
  }

  @Test
  void scoresReadAsOnTheScreen() {
    assertThat(text(scores(), "md"))
        .endsWith(
            """
            | Method | MRR | p |
            | --- | ---: | ---: |
            | ranker | **0.265 ± 0.012** |  |
            | ct\\_lis | -0.10 ± 0.25 | 3.20e-09 |
            """);
    assertThat(text(scores(), "tex"))
        .contains(
            """
            \\toprule
            Method & MRR & p \\\\
            \\midrule
            ranker & \\textbf{0.265 \\textpm{} 0.012} &  \\\\
            ct\\_lis & \\textminus{}0.10 \\textpm{} 0.25 & 3.20$\\times10^{-9}$ \\\\
            \\bottomrule
            """)
        .doesNotContain("xelatex");
  }

  @Test
  void gitHubsParserFindsEveryCellAsText() throws IOException, InterruptedException {
    TableFiles.write(awkward(), folder.resolve("t.md"), Progress.NONE);
    String html =
        Programs.run(
            folder,
            "cmark-gfm",
            "--unsafe",
            "-e",
            "table",
            "-e",
            "autolink",
            "-e",
            "strikethrough",
            "t.md");
    assertThat(Pattern.compile("<td>(.*)</td>").matcher(html).results().map(cell -> cell.group(1)))
        .containsExactlyElementsOf(
            AWKWARD.stream()
                .map(
                    cell ->
                        cell.replace("&", "&amp;")
                            .replace("<", "&lt;")
                            .replace(">", "&gt;")
                            .replace("\"", "&quot;")
                            .replace("\n", "<br>"))
                .toList());
    assertThat(html).contains("<th>[a|b]_%</th>", "<strong>On #awkward [1]</strong>");
  }

  @Test
  void latexCompilesWithThePackagesThatItNamesAndPrintsEveryCell()
      throws IOException, InterruptedException {
    Programs.need("xelatex");
    assumeTrue(
        Programs.run(folder, "sh", "-c", "kpsewhich xeCJK.sty FandolSong-Regular.otf || true")
                .lines()
                .count()
            == 2,
        "xeCJK is not installed");
    List<Column> wide =
        new ArrayList<>(
            List.of(
                Column.of(
                    "user",
                    Message.NONE,
                    Column.Role.TEXT,
                    Texts.generate(90, row -> "user_" + row))));
    for (int c = 0; c < 14; c++) {
      int column = c;
      wide.add(
          Column.of(
              "column_" + c,
              Message.NONE,
              Column.Role.TEXT,
              Texts.generate(90, row -> "r" + row + "c" + column + "x")));
    }
    wide.add(
        Column.of(
            "text",
            Message.NONE,
            Column.Role.TEXT,
            Texts.generate(90, row -> row == 7 ? "/path".repeat(30) + " 很长".repeat(30) : "")));
    Table large = table("large", wide.toArray(Column[]::new));
    String tables =
        List.of(scores(), awkward(), large, large.head(3)).stream()
            .map(each -> text(each, "tex"))
            .collect(Collectors.joining());
    String preamble =
        tables
            .lines()
            .filter(line -> line.startsWith("%   "))
            .map(line -> line.substring(1))
            .collect(Collectors.joining("\n"));
    Files.writeString(
        folder.resolve("paper.tex"),
        "\\documentclass{article}\n"
            + preamble
            + "\n\\begin{document}\n"
            + tables
            + "\\end{document}\n");

    Programs.run(
        folder,
        "xelatex",
        "-interaction=nonstopmode",
        "-halt-on-error",
        "-no-shell-escape",
        "paper.tex");

    assertThat(Programs.text(folder.resolve("paper.log")))
        .doesNotContain("Missing character", "Overfull \\hbox", "Float too large");
    String printed =
        Programs.run(folder, "pdftotext", "-raw", "-enc", "UTF-8", "paper.pdf", "-")
            .replaceAll("\\s", "");
    assertThat(printed).contains("0.265±0.012", "r0c0x", "r89c13x", "[a|b]_%", "On#awkward[1]");
    for (String cell : AWKWARD) {
      assertThat(printed).contains(cell.replace("😀", "[U+1F600]").replaceAll("\\s", ""));
    }
  }
}

package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Analysis;
import org.ripplescope.workbench.Analyses;
import org.ripplescope.workbench.Samples;

/** The manual's example runs as it is printed, and its links lead somewhere. */
class ManualTest {
  @TempDir Path folder;

  @Test
  void theExampleRuns() throws IOException {
    Path demo =
        new Samples.Sample(Path.of("sample-projects/simulated-cascades"), "", "")
            .copyInto(folder)
            .folder();
    String page = Files.readString(Path.of("docs/command-line.md"));
    List<String> commands =
        page.substring(page.indexOf("```sh"))
            .lines()
            .filter(line -> line.startsWith("./ripplescope "))
            .toList();
    assertThat(commands).isNotEmpty();
    for (String command : commands) {
      String[] args =
          Arrays.stream(command.split(" "))
              .skip(1)
              .map(
                  word ->
                      word.equals("demo")
                          ? demo.toString()
                          : word.matches(".*\\.(csv|pdf)") ? folder.resolve(word).toString() : word)
              .toArray(String[]::new);
      StringWriter err = new StringWriter();
      assertThat(new Cli(Writer.nullWriter(), err, _ -> {}).execute(args))
          .as(() -> command + "\n" + err)
          .isZero();
    }
    assertThat(folder.resolve("loss.pdf")).isNotEmptyFile();
  }

  @Test
  void everyAnalysisHasAPageWithTheSameHeadings() throws IOException {
    for (Analysis<?> analysis : Analyses.ALL) {
      assertThat(Files.readAllLines(Path.of("docs", analysis.id() + ".md")))
          .filteredOn(line -> line.startsWith("## "))
          .map(line -> line.substring(3))
          .containsExactly(
              "Data",
              "Options",
              "Methods",
              "Departures from the paper",
              "Results",
              "Scoring",
              "Measured",
              "Limits");
    }
  }

  @Test
  void everyLinkBetweenPagesHasATarget() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      for (Path page :
          Stream.concat(
                  Stream.of(Path.of("README.md")),
                  docs.filter(file -> file.toString().endsWith(".md")))
              .toList()) {
        Pattern.compile("]\\(([\\w./-]+\\.(?:md|png))[#)]")
            .matcher(Files.readString(page))
            .results()
            .forEach(
                link ->
                    assertThat(page.resolveSibling(link.group(1))).as(page.toString()).exists());
      }
    }
  }
}

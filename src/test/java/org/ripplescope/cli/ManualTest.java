package org.ripplescope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.study.Analysis;
import org.ripplescope.study.registry.Studies;
import org.ripplescope.workbench.Samples;

/** The manual's commands run as they are printed, and its links lead somewhere. */
class ManualTest {
  private static final Pattern SHELL = Pattern.compile("(?ms)^```sh\\n(.*?)^```");
  private static final Pattern COMMAND = Pattern.compile("(?m)^ *(\\./)?ripplescope [a-z].*");
  private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");
  private static final Pattern LINK = Pattern.compile("]\\(([\\w./-]*)(?:#([\\w-]+))?\\)");

  /** Its commands take minutes, and are run by the program that writes it. */
  private static final Path GALLERY = Path.of("docs/gallery.md");

  @TempDir Path folder;

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of(Path.of("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .toList();
    }
  }

  /** The {@code sh} blocks of a page run one after the other, in one folder. */
  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void theExamplesRun(Path page) throws IOException {
    for (MatchResult block : SHELL.matcher(Files.readString(page)).results().toList()) {
      for (String line : block.group(1).lines().toList()) {
        List<String> words = words(line);
        if (line.startsWith("cp -r ")) {
          Path copy = new Samples.Sample(Path.of(words.get(2)), "", "").copyInto(folder).folder();
          Files.move(copy, folder.resolve(words.get(3)));
          continue;
        }
        if (line.startsWith("printf ")) {
          Files.writeString(folder.resolve(words.getLast()), words.get(1).translateEscapes());
          continue;
        }
        assertThat(line).startsWith("./ripplescope ");
        StringWriter err = new StringWriter();
        assertThat(execute(words, err)).as(() -> line + "\n" + err).isZero();
        if (words.contains("--to")) {
          assertThat(folder.resolve(words.get(words.indexOf("--to") + 1))).as(line).exists();
        }
      }
    }
  }

  static Stream<Path> pagesWithExamples() throws IOException {
    return pages().stream()
        .filter(page -> !page.equals(GALLERY) && SHELL.matcher(read(page)).find());
  }

  /** Some need the reader's own data, but every option in them must exist. */
  @Test
  void allCommandsAreWellFormed() throws IOException {
    List<String> commands =
        pages().stream()
            .flatMap(page -> COMMAND.matcher(read(page).replace("\\\n", "")).results())
            .map(MatchResult::group)
            .filter(line -> !line.matches(".*(ripplescope (benchmark|generate)|\\[|--spark).*"))
            .toList();
    assertThat(commands).hasSizeGreaterThan(10);
    assertThat(complaint("ripplescope run study cascades --no-such-option")).contains("--help");
    assertThat(commands).allSatisfy(line -> assertThat(complaint(line)).doesNotContain("--help"));
  }

  private String complaint(String line) {
    StringWriter err = new StringWriter();
    execute(words(line), err);
    return err.toString();
  }

  /** This process cannot change its working folder, so paths are given in full. */
  private int execute(List<String> words, Writer err) {
    List<String> args = new ArrayList<>();
    for (int w = 1; w < words.size(); w++) {
      String word = words.get(w);
      boolean path =
          (w == 2 && !args.contains("methods"))
              || words.get(w - 1).equals("--to")
              || (args.contains("import") && word.matches("[^=]*\\.\\w+"));
      args.add(path ? folder.resolve(word).toString() : word);
    }
    return new Cli(Writer.nullWriter(), err, _ -> {}).execute(args.toArray(String[]::new));
  }

  private static List<String> words(String line) {
    return WORD.matcher(line.replaceFirst("\\s+# .*", ""))
        .results()
        .map(
            word ->
                Stream.of(1, 2, 3)
                    .map(word::group)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow())
        .toList();
  }

  private static String read(Path page) {
    try {
      return Files.readString(page);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void everyAnalysisHasAPageWithTheSameHeadings() throws IOException {
    for (Analysis<?> analysis : Studies.analyses()) {
      assertThat(Files.readAllLines(Path.of("docs", analysis.id() + ".md")))
          .filteredOn(line -> line.matches("## .*|### .* method"))
          .map(line -> line.replaceFirst("#+ ", ""))
          .containsExactly(
              "Data",
              "Options",
              "Methods",
              "The default method",
              "The paper's method",
              "Departures from the paper",
              "Results",
              "Scoring",
              "Measured",
              "Limits");
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkHasATarget(Path page) {
    for (MatchResult link : LINK.matcher(read(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(anchors(target)).as(link.group()).contains(link.group(2));
      }
    }
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    assertThat(read(Path.of("README.md")))
        .contains(pages().stream().skip(1).map(page -> "docs/" + page.getFileName()).toList());
  }

  private static Stream<String> anchors(Path page) {
    return read(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-'));
  }
}

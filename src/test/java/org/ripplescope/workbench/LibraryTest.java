package org.ripplescope.workbench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.evaluation.Split;
import org.ripplescope.report.Table;
import org.ripplescope.task.InputException;

/**
 * Runs the example of docs/command-line.md as it stands there, with no JavaFX on the class path.
 */
class LibraryTest {
  private static final Pattern OPTIONAL = Pattern.compile("javafx|atlantafx|ikonli|picocli");

  @TempDir Path folder;

  private record Ended(int status, String out, String err) {}

  @BeforeEach
  void writeReposts() throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    List<String> rows = new ArrayList<>(List.of("post,user,time"));
    for (int row = 0; row < 300; row++) {
      rows.add("p" + row / 6 + ",u" + random.nextInt(20) + "," + row);
    }
    Files.write(folder.resolve("reposts.csv"), rows);
  }

  @Test
  void theExamplePrintsTheStoredRunAndExportsItsFigure() throws Exception {
    Ended ended = runExample("--add-modules=jdk.incubator.vector");

    assertThat(ended.status()).as(ended.err()).isZero();
    Table stored = Workbench.at(folder.resolve("study")).named("fast-lis").table("influence");
    assertThat(ended.out().lines())
        .containsExactlyElementsOf(
            IntStream.range(0, 5)
                .mapToObj(
                    row ->
                        stored.column("user").text(row)
                            + " "
                            + stored.column("influence").text(row))
                .toList());
    assertThat(folder.resolve("most-influential.pdf")).content(ISO_8859_1).startsWith("%PDF-");
  }

  @Test
  void withoutTheVectorModuleItNamesTheOptionAndWritesNothing() throws Exception {
    Ended ended = runExample("-XX:TieredStopAtLevel=1");

    assertThat(ended.status()).isNotZero();
    assertThat(ended.err())
        .contains("InputException", "--add-modules=jdk.incubator.vector")
        .doesNotContain("NoClassDefFoundError");
    assertThat(folder.resolve("study")).doesNotExist();
  }

  @Test
  void aComparisonHasARowForEachMethodAndAFigureIsNoTable() {
    Workbench study = Workbench.at(folder.resolve("study"));
    Workbench.Result dataset = study.importFiles("weibo", folder.resolve("reposts.csv"));
    Request request = Request.of("cascades", Map.of()).withSplit(Split.parse("folds:3"));

    Workbench.Result compared = study.compare(request, "ct-jaccard", "popularity");

    assertThat(compared.report().mainTable().orElseThrow().rows()).isEqualTo(2);
    assertThatThrownBy(() -> dataset.table("cascade-size"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("is a figure");
  }

  private Ended runExample(String option) throws IOException, InterruptedException {
    String page = Files.readString(Path.of("docs/command-line.md"));
    String example = page.split("```java\n", -1)[1].split("```", -1)[0];
    Files.writeString(folder.resolve("Study.java"), example);
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .filter(entry -> !OPTIONAL.matcher(new File(entry).getName()).find())
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Path err = folder.resolve("err.txt");
    Process process =
        new ProcessBuilder(java, option, "-Duser.home=.", "-cp", classPath, "Study.java")
            .directory(folder.toFile())
            .redirectError(err.toFile())
            .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ended(process.waitFor(), out, Files.readString(err));
  }
}

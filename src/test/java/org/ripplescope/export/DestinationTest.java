package org.ripplescope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.cli.Cli;

class DestinationTest {
  private static final String EDGES = "follower,followee\nann,bob\n";

  @TempDir Path folder;
  private Path project;

  @BeforeEach
  void name() {
    project = folder.resolve("project");
  }

  private Path imported(String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, EDGES);
    ripplescope("import", project, folder.resolve(Path.of(name).getName(0)), "--name", "net");
    return file;
  }

  private String refusal(Object... arguments) {
    StringWriter err = new StringWriter();
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    assertThat(new Cli(new StringWriter(), err, _ -> {}).execute(words)).isEqualTo(2);
    return err.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"follows.csv", "crawl/day 1/follows.csv"})
  void anImportedFileStaysThroughEditsUndoAndDeletingUnlessAsked(String name) throws IOException {
    Path original = imported(name);
    ripplescope("duplicate", project, "net", "copy");
    ripplescope("delete", project, "net");
    ripplescope("clear-history", project);
    Files.writeString(original, EDGES + "bob,cy\n");

    assertThat(refusal("export", project, "copy", "users", "--to", original))
        .contains("follows.csv", "original", "--overwrite");
    assertThat(refusal("export", project, "copy", "--to", original.getParent()))
        .contains("original");
    assertThat(original).hasContent(EDGES + "bob,cy\n");
    assertThat(original.resolveSibling("users.csv")).doesNotExist();

    ripplescope("export", project, "copy", "users", "--to", original, "--overwrite");
    assertThat(original).content().doesNotContain("follower");
  }

  @Test
  void aMovedOriginalIsStillKnownButItsNamesakeIsNot() throws IOException {
    Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
    Path moved = Files.move(imported("edges.csv"), elsewhere.resolve("edges.csv"));
    assertThat(refusal("export", project, "net", "follows", "--to", moved)).contains("original");

    Path namesake = folder.resolve("out/edges.csv");
    ripplescope("export", project, "net", "follows", "--to", namesake);
    ripplescope("export", project, "net", "users", "--to", namesake);
    assertThat(namesake).content().doesNotContain("follower");
  }

  @Test
  void aWorkbookThatWasExportedAndThenImportedIsAnOriginal() throws IOException {
    imported("edges.csv");
    Path workbook = folder.resolve("data.xlsx");
    ripplescope("export", project, "net", "--to", workbook);
    ripplescope("import", project, workbook, "--name", "again");
    assertThat(refusal("export", project, "net", "--to", workbook)).contains("data.xlsx");
  }

  @Test
  void aFolderKeepsWhatTheUserWroteOrEditedThere() throws IOException {
    imported("edges.csv");
    Path out = folder.resolve("out");
    Object[] export = {"export", project, "net", "--to", out, "--set", "dpi=36"};
    ripplescope(export);
    ripplescope("export", project, "net", "follows", "--to", out.resolve("users.csv"));
    ripplescope(export);

    Path edited = Files.writeString(out.resolve("users.csv"), "my notes");
    assertThat(refusal(export)).contains("users.csv", "no earlier export");
    assertThat(edited).hasContent("my notes");
  }

  @Test
  void graphMlHasOnlyTokensAsIdsAndNamesAndReadsBack() throws IOException {
    Path users =
        Files.writeString(
            folder.resolve("users.csv"),
            "user,name,label,home town\nAnn Lee,Ann,bot,Oslo\n猫😀,Cat,human,\n_x0020_,X,,\n");
    Path follows =
        Files.writeString(folder.resolve("follows.csv"), "follower,followee\nAnn Lee,猫😀\n");
    ripplescope("import", project, users, follows, "--name", "net");
    Path graph = folder.resolve("net.graphml");
    ripplescope("export", project, "net", "--to", graph);

    String xml = Files.readString(graph);
    assertThat(Pattern.compile(" (id|source|target|attr.name)=\"([^\"]*)").matcher(xml).results())
        .isNotEmpty()
        .allMatch(found -> found.group(2).matches("[\\w猫]+"));
    assertThat(xml).containsOnlyOnce("attr.name=\"label\"").contains(">Ann Lee<");

    Path again = folder.resolve("again");
    ripplescope("import", again, graph, "--name", "net");
    assertThat(ripplescope("export", again, "net", "users").replace("\"", "").lines())
        .containsExactly(
            "user,name,label_2,home town", "Ann Lee,Ann,bot,Oslo", "猫😀,Cat,human,", "_x0020_,X,,");
    assertThat(ripplescope("export", again, "net", "follows").replace("\"", ""))
        .contains("Ann Lee,猫😀");
  }
}

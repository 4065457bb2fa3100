package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.data.Dataset;
import org.ripplescope.export.Destination;
import org.ripplescope.export.pseudonym.Pseudonymiser;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.task.Progress;
import tools.jackson.databind.json.JsonMapper;

class DatasetFilesTest {
  private static final Path EXAMPLES =
      Path.of("src/test/resources/org/ripplescope/ingest/examples");
  private static final List<String> NASTY =
      List.of(
          "=1+1",
          "+x",
          "-5",
          "@a",
          "'quoted",
          "''",
          " lead",
          "trail ",
          "tab\t",
          "a\r\nb\nc\rd",
          "\"q\" a,b;c\nd,e,f,g,h,i,j,k,l,m,n",
          "#tag",
          "007",
          "4900123456780301",
          "1-2",
          "TRUE",
          "青禾😀𠮷",
          "_x000D_",
          "a\u0001b",
          "<b>&amp;",
          "好//@小林:去",
          "NA",
          "Total");

  @TempDir Path folder;
  private Project project;
  private Entry entry;

  @BeforeEach
  void importAwkwardData() throws IOException {
    List<Map<String, String>> rows = new ArrayList<>();
    for (String text : NASTY) {
      rows.add(
          Map.of(
              "user",
              "=u" + rows.size(),
              "post",
              "p",
              "parent_user",
              "007",
              "time",
              "1683453600.25",
              "count",
              "1.234",
              "text",
              text,
              "=note",
              text));
    }
    List<Path> files =
        List.of(
            Files.writeString(
                folder.resolve("acts.json"), JsonMapper.shared().writeValueAsString(rows)),
            Files.writeString(folder.resolve("tokens.csv"), "token,user,value\n+1,007,0.5\n"),
            Files.writeString(
                folder.resolve("users.csv"), "user,name,party\n007,\"<B & \"\"J\"\">\",\"x\ny\"\n"),
            EXAMPLES.resolve("weibo-search.csv"),
            EXAMPLES.resolve("twarc-csv.csv"),
            EXAMPLES.resolve("reddit-comments.ndjson"),
            EXAMPLES.resolve("out.invented-follows"));
    project = Project.at(folder.resolve("project"));
    entry =
        Imports.create(project, files, null, ImportOptions.DEFAULTS, Progress.NONE)
            .entries()
            .getFirst();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tables", "tables.xlsx"})
  void anExportImportsAsTheSameDataset(String name) {
    Dataset dataset = Datasets.load(project, entry);
    assertThat(dataset.interactions().text().stream()).containsAll(NASTY);
    Dataset again = roundTrip(name);
    assertThat(again.interactions().text().stream())
        .containsExactlyElementsOf(dataset.interactions().text().stream().toList());
    assertThat(again.interactions().id().stream())
        .containsExactlyElementsOf(dataset.interactions().id().stream().toList());
    dataset
        .interactions()
        .extras()
        .columns()
        .forEach(
            (header, column) ->
                assertThat(again.interactions().extras().find(header).orElseThrow().stream())
                    .as(header)
                    .containsExactlyElementsOf(column.stream().toList()));
    assertThat(again.users().name().stream())
        .containsExactlyElementsOf(dataset.users().name().stream().toList());
    assertThat(again).isEqualTo(dataset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"graph.gexf", "graph.graphml"})
  void aGraphExportKeepsUsersAndFollows(String name) {
    Dataset dataset = Datasets.load(project, entry);
    Dataset again = roundTrip(name);
    assertThat(again.users()).isEqualTo(dataset.users());
    assertThat(again.follows()).isEqualTo(dataset.follows());
  }

  @Test
  void csvIsSafeInASpreadsheet() throws IOException {
    DatasetFiles.write(
        project,
        entry,
        Pseudonymiser.REAL,
        new Destination(project, folder.resolve("tables"), false),
        Progress.NONE);
    assertThat(Files.readString(folder.resolve("tables/interactions.csv")))
        .startsWith("\uFEFF")
        .contains("'=1+1", "\"4900123456780301\t\"", "青禾😀𠮷")
        .doesNotContainPattern("(^|[,\n])\"?[=+@]");
  }

  @Test
  void appendingKeepsBothReportsAndARefusalChangesNothing() throws IOException {
    Path more = Files.writeString(folder.resolve("more.csv"), "follower,followee\nx,y\nx,x\n");
    Entry after =
        Imports.append(project, List.of(more), null, ImportOptions.DEFAULTS, Progress.NONE)
            .entries()
            .getFirst();
    assertThat(Datasets.load(project, after).follows().size()).isEqualTo(6);
    assertThat(Datasets.report(project, after).items())
        .map(item -> item.name())
        .contains("import-skipped", "import-skipped-2");
    Manifest before = project.manifest();
    Files.writeString(more, "follower,followee\nx,z\ny\n");
    assertThatThrownBy(
            () ->
                Imports.append(project, List.of(more), null, ImportOptions.DEFAULTS, Progress.NONE))
        .hasMessageContaining("more.csv, line 3");
    assertThat(project.manifest()).isEqualTo(before);
  }

  private Dataset roundTrip(String name) {
    DatasetFiles.write(
        project,
        entry,
        Pseudonymiser.REAL,
        new Destination(project, folder.resolve(name), false),
        Progress.NONE);
    return Importer.read(List.of(folder.resolve(name)), ImportOptions.DEFAULTS, Progress.NONE)
        .dataset();
  }
}

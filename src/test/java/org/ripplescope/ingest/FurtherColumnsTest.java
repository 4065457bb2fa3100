package org.ripplescope.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.ColumnType;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.export.TableFiles;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.ingest.schema.Setting;
import org.ripplescope.report.Column;
import org.ripplescope.report.DatasetTables;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;

class FurtherColumnsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          , | fans | 1.2万~100万+~"1,204"~NA | NUMBER | 12000~1000000~1204~
          ; | score | 1,50~2~1.200 | NUMBER | 1.5~2~1200
          , | score | 0.50~1e-05~-3.0 | NUMBER | 0.5~0.00001~-3
          , | praise | 赞~12 | NUMBER | 0~12
          , | action | 转发~评论 | CATEGORY | 转发~评论
          , | tags | "1,2"~5 | CATEGORY | 1,2~5
          , | zip | 01234~5 | CATEGORY | 01234~5
          , | other | 4900123456780301~17 | CATEGORY | 4900123456780301~17
          , | other | 6200000011~1700757973 | CATEGORY | 6200000011~1700757973
          , | phone | +8613800138000~13800138000 | CATEGORY | +8613800138000~13800138000
          , | joined | 16/05/2023 9:05~1/2/2023 | TIME | 2023-05-16T09:05:00Z~2023-02-01T00:00:00Z
          , | joined | 1/2/2023~3/4/2023 | CATEGORY | 1/2/2023~3/4/2023
          , | signup_time | 1683334800~1683334800500 | TIME | 2023-05-06T01:00:00Z~2023-05-06T01:00:00.500Z
          , | version | 1.2.10~1.3.11 | CATEGORY | 1.2.10~1.3.11
          """)
  void aColumnHasItsTypeAndKeepsItThroughExports(
      String separator, String header, String cells, ColumnType type, String kept)
      throws IOException {
    StringBuilder text = new StringBuilder("user" + separator + header);
    for (String cell : cells.split("~", -1)) {
      text.append("\nu").append(text.length()).append(separator).append(cell);
    }
    Dataset dataset = Reading.read(Reading.write(folder, "users.csv", text.toString())).dataset();
    Extras extras = dataset.users().extras();
    assertThat(extras.find(header).orElseThrow().stream()).containsExactly(kept.split("~", -1));
    assertThat(extras.type(header)).contains(type);
    Table users = DatasetTables.complete(dataset).getFirst();
    assertThat(users.columns().getLast().isNumeric()).isEqualTo(type == ColumnType.NUMBER);
    for (String name : List.of("users.csv", "users.xlsx")) {
      TableFiles.write(users, folder.resolve(name), Progress.NONE);
      assertThat(Reading.read(folder.resolve(name)).dataset()).as(name).isEqualTo(dataset);
    }
  }

  @Test
  void aWordAfterTheSampleMakesTheColumnText() {
    String numbers =
        IntStream.range(0, 1200)
            .mapToObj(n -> "u" + n + "," + n + "\n")
            .collect(Collectors.joining());
    Path file = Reading.write(folder, "users.csv", "user,level\n" + numbers + "v,unknown\n");
    Extras extras = Reading.read(file).dataset().users().extras();
    assertThat(extras.type("level")).contains(ColumnType.TEXT);
    assertThat(extras.find("level").orElseThrow().get(1200)).isEqualTo("unknown");
  }

  @Test
  void theNamesOfFilesAndFoldersBecomeColumns(@TempDir Path root) throws IOException {
    for (String file : List.of("rumor/p1.csv", "rumor/p2.csv", "true/p3.csv")) {
      Files.createDirectories(root.resolve(file).getParent());
      Files.writeString(root.resolve(file), "评论人,评论内容\nann,好\n评论人,评论内容\nbo,不好\n");
    }
    ImportOptions options =
        ImportOptions.DEFAULTS
            .with(Setting.FILE_COLUMN, "post")
            .with(Setting.FOLDER_COLUMN, "label");
    Dataset data =
        Importer.read(
                List.of(root.resolve("rumor"), root.resolve("true/p3.csv")), options, Progress.NONE)
            .dataset();
    assertThat(data.interactions().size()).isEqualTo(6);
    assertThat(data.posts().id().stream()).containsExactly("p1", "p2", "p3");
    assertThat(data.posts().extras().find("label").orElseThrow().stream())
        .containsExactly("rumor", "rumor", "true");
  }

  @Test
  void cedKeepsItsLabelsAndItsAuthors(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("original-microblog"));
    for (String label : List.of("rumor", "non-rumor")) {
      String name = label.length() + "_zA_10" + label.length() + ".json";
      Files.writeString(
          root.resolve("original-microblog").resolve(name),
          "{\"text\":\"t\",\"time\":1368078370,\"reposts\":1,\"user\":{\"followers\":1096}}");
      Files.writeString(
          Files.createDirectory(root.resolve(label + "-repost")).resolve(name),
          "[{\"kids\":[],\"uid\":\"7\",\"parent\":\"\",\"mid\":\""
              + label
              + "\",\"date\":\"2013-05-24 10:04:34\"}]");
    }
    List<Table> tables = DatasetTables.of(Reading.read(root).dataset());
    Table posts = tables.get(1);
    assertThat(
            IntStream.range(0, 2)
                .mapToObj(row -> posts.column("user").text(row) + posts.column("label").text(row)))
        .containsExactly("105rumor", "109non-rumor");
    assertThat(tables.getFirst().column("followers")).isInstanceOf(Column.Numbers.class);
  }
}

package org.ripplescope.export.pseudonym;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ripplescope.Programs.ripplescope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.project.Project;
import org.ripplescope.report.Table;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.Entries;

class FurtherColumnFilterTest {
  private static final int ROWS = 300;
  @TempDir Path folder;

  @Test
  void noNameNumberOrAddressIsLeftOfThePersonalColumns() {
    Path project = folder.resolve("project");
    ripplescope(
        "import", project, "src/test/resources/answers/personal-columns.csv", "--name", "d");
    List<String> lines =
        ripplescope("export", project, "d", "users", "--pseudonyms").lines().toList();
    assertThat(lines.get(1)).matches("(u-\\w{12}),\\1,u-\\w{12}(,\\[withheld]){8},12");
    assertThat(lines.get(2)).matches("(u-\\w{12}),\\1,u-\\w{12}(,\\[withheld]){8},40");
  }

  @Test
  void underHeadingsThatSayNothingOnlyCountsAndCategoriesStay() throws IOException {
    Map<String, IntFunction<Object>> kept = new LinkedHashMap<>();
    kept.put("k1", u -> 30_000_000 / (1 + u * u * u));
    kept.put("k2", u -> List.of("red", "green", "蓝").get(u % 3));
    kept.put("k3", u -> u / 1000.0);
    kept.put("k4", u -> u % 7 == 0 ? "NA" : u % 40);
    kept.put("followers_count", u -> 5_000_000 + 1237 * u);
    kept.put("country", u -> "Land " + (char) ('A' + u % 26) + (char) ('a' + u / 26));
    Map<String, IntFunction<Object>> columns = new LinkedHashMap<>(kept);
    columns.put("w1", u -> 5_550_100 + 7 * u);
    columns.put("w2", u -> (10_000_000_000L + u) + ".0");
    columns.put("w3", u -> 90_210 + u % 5);
    columns.put("w4", u -> "0" + (2100 + u % 5));
    columns.put("w5", u -> "Family" + (char) ('a' + u % 25) + (char) ('a' + u % 3));
    columns.put("w6", u -> "39." + (9001 + u));
    columns.put("w7", u -> 1000 + u);
    columns.put("w8", u -> "192.0.2." + u % 4);
    columns.put("w9", u -> "1990-01-" + (10 + u % 19) + " of person " + u);
    columns.put("Surname", u -> List.of("Wang", "Li").get(u % 2));
    columns.put("user", u -> "person" + u);
    Project project = imported(columns);
    Table real = table(project, "users");
    Pseudonymiser naming = Pseudonymiser.of(true, project, List.of(), Progress.NONE);
    Table named = naming.table(real);
    for (String name : columns.keySet()) {
      for (int row = 0; row < ROWS && !name.equals("user"); row++) {
        assertThat(named.column(name).text(row))
            .as(name)
            .isEqualTo(
                kept.containsKey(name) ? real.column(name).text(row) : Pseudonymiser.WITHHELD);
      }
    }
    assertThat(naming.withheld().orElseThrow().format())
        .contains("w1, w2", "Surname")
        .doesNotContain("k1");
    assertThat(named.caption().format()).contains("w1, w2");
    // Three relatives on their own would look like a category.
    assertThat(naming.table(real.select(new int[] {0, 75, 150})).column("w5").text(0))
        .isEqualTo(Pseudonymiser.WITHHELD);
  }

  @Test
  void whatRepeatsOnlyWithOnePersonIsNoCategory() throws IOException {
    Map<String, IntFunction<Object>> columns = new LinkedHashMap<>();
    columns.put("user", i -> "person" + i % 10);
    columns.put("post", i -> 4_815_162_000L + i / 10);
    columns.put("parent_user", i -> "source" + i / 60);
    columns.put("text", i -> "call 555-010-" + (1000 + i) + " on 2023-05-12");
    columns.put("w1", i -> "Actor " + (char) ('A' + i % 10));
    columns.put("w2", i -> "Writer " + (char) ('A' + i / 60));
    columns.put("k1", i -> i % 7 < 5 ? "web" : "app");
    Project project = imported(columns);
    Table named =
        Pseudonymiser.of(true, project, List.of(), Progress.NONE)
            .table(table(project, "interactions"));
    assertThat(List.of("post", "text", "w1", "w2", "k1").stream().map(c -> named.column(c).text(1)))
        .containsExactly(
            "4815162000",
            "call [withheld] on 2023-05-12",
            Pseudonymiser.WITHHELD,
            Pseudonymiser.WITHHELD,
            "web");
  }

  private Project imported(Map<String, IntFunction<Object>> columns) throws IOException {
    String rows =
        IntStream.range(0, ROWS)
            .mapToObj(
                row ->
                    columns.values().stream()
                        .map(cell -> cell.apply(row).toString())
                        .collect(Collectors.joining(",")))
            .collect(Collectors.joining("\n"));
    Path file =
        Files.writeString(
            folder.resolve("d.csv"), String.join(",", columns.keySet()) + "\n" + rows);
    ripplescope("import", folder.resolve("project"), file, "--name", "d");
    return Project.open(folder.resolve("project"));
  }

  private static Table table(Project project, String name) {
    return Entries.report(project, project.manifest().named("d")).table(name).orElseThrow();
  }
}

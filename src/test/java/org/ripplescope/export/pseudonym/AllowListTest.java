package org.ripplescope.export.pseudonym;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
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

class AllowListTest {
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
  void onlyKnownHeadingsPassAndOnlyWithTheirKindOfCell() throws IOException {
    Map<String, IntFunction<Object>> kept = new LinkedHashMap<>();
    kept.put("followers_count", u -> 5_000_000 + 1237 * u);
    kept.put("点赞数", u -> u + ".5万");
    kept.put("Gender", u -> List.of("f", "m", "不详").get(u % 3));
    Map<String, IntFunction<Object>> columns = new LinkedHashMap<>(kept);
    columns.put("room", u -> u % 40);
    columns.put("diagnosis", u -> List.of("red", "green").get(u % 2));
    columns.put("Surname", u -> List.of("Wang", "Li").get(u % 2));
    columns.put("account", u -> 1000 + u);
    columns.put("likes", u -> 13_800_138_000L + u);
    columns.put("class", u -> "Family " + (char) ('A' + u % 26) + (char) ('a' + u / 26));
    columns.put("province", u -> "near " + (90_210 + u % 5));
    columns.put("user", u -> "person" + u);
    Project project = imported(columns);
    Table real = table(project, "users");
    Pseudonymiser naming = Pseudonymiser.of(PseudonymOptions.ON, project, List.of(), Progress.NONE);
    Table named = naming.table(real);

    columns.remove("user");
    for (String name : columns.keySet()) {
      for (int row = 0; row < ROWS; row++) {
        assertThat(named.column(name).text(row))
            .as(name)
            .isEqualTo(
                kept.containsKey(name) ? real.column(name).text(row) : Pseudonymiser.WITHHELD);
      }
    }
    String listed = "in: room, diagnosis, Surname, account, likes, class, province.";
    assertThat(naming.withheld().orElseThrow().format()).endsWith(listed);
    assertThat(named.caption().format()).endsWith(listed);
    // Two rows on their own would look like a category.
    assertThat(naming.table(real.head(2)).column("class").text(0))
        .isEqualTo(Pseudonymiser.WITHHELD);
  }

  @Test
  void aColumnThatTheUserNamesPassesWithoutItsUsersAndContacts() throws IOException {
    Map<String, IntFunction<Object>> columns = new LinkedHashMap<>();
    columns.put("user", u -> "person" + u);
    columns.put("room", u -> u % 40);
    columns.put("shelf", u -> u % 7);
    columns.put("remark", u -> "met person0 so call 555-010-" + (1000 + u));
    imported(columns);
    Path project = folder.resolve("project");

    List<String> lines =
        ripplescope("export", project, "d", "users", "--pseudonyms", "--keep", "ROOM,remark")
            .lines()
            .toList();
    String first = lines.get(1).substring(0, lines.get(1).indexOf(','));
    assertThat(lines.get(2)).endsWith(",1,[withheld],\"met " + first + " so call [withheld]\"");

    PseudonymOptions misspelt = new PseudonymOptions(true, List.of("rooms"), false);
    assertThatThrownBy(
            () -> Pseudonymiser.of(misspelt, Project.open(project), List.of(), Progress.NONE))
        .hasMessageContainingAll("\"rooms\"", "room, shelf, remark");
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

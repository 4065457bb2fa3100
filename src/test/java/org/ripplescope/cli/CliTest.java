package org.ripplescope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.ripplescope.data.Toy;
import org.ripplescope.export.Exports;
import org.ripplescope.project.Manifest;
import org.ripplescope.project.Project;
import org.ripplescope.report.DatasetTables;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CliTest {
  @TempDir Path temporary;
  private String project;

  record Result(int status, String out, String err) {}

  static Result cli(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status = new Cli(out, err, _ -> {}).execute(args);
    return new Result(status, out.toString(), err.toString());
  }

  static String ok(String... args) {
    Result result = cli(args);
    assertThat(result.status()).as(result.err()).isZero();
    return result.out();
  }

  private String file(String name) {
    return temporary.resolve(name).toString();
  }

  @BeforeEach
  void importToy() {
    project = file("我的 项目");
    DatasetTables.of(Toy.random(60, 1))
        .forEach(table -> Exports.item(table, Path.of(file(table.name() + ".csv"))));
    ok("import", project, file("posts.csv"), file("interactions.csv"), "--name", "toy");
  }

  @Test
  void setsPeriodsGroupsAndRunsSideBySide() throws IOException {
    // Ann draws 12 reposts a post and then 1, while Bob always draws 6.
    List<String> posts = new ArrayList<>(List.of("post,user,time,season"));
    List<String> reposts = new ArrayList<>(List.of("post,user,parent_user,time"));
    for (int post = 0; post < 40; post++) {
      String author = post % 2 == 0 ? "ann" : "bob";
      posts.add(
          "p%d,%s,%d,%s".formatted(post, author, 100 * post, post < 20 ? "autumn" : "winter"));
      for (int fan = 0; fan < (post % 2 == 1 ? 6 : post < 20 ? 12 : 1); fan++) {
        reposts.add("p%d,fan%d,%s,%d".formatted(post, fan, author, 100 * post + fan + 1));
      }
    }
    Files.write(Path.of(file("posts.csv")), posts);
    Files.write(Path.of(file("reposts.csv")), reposts);
    ok("import", project, file("posts.csv"), file("reposts.csv"), "--name", "all");
    ok("prepare", project, "all", "--name", "early", "--set", "to=2000");
    ok("prepare", project, "all", "--name", "late", "--set", "from=2000");
    for (String name : List.of("all", "early", "late")) {
      ok(
          "run",
          project,
          "cascades",
          "--dataset",
          name,
          "--method",
          "popularity",
          "--name",
          "of-" + name);
    }
    Result halves = cli("changes", project, "of-all");
    assertThat(halves.err()).contains("0 of 2 users rose and 1 fell", "ann fell");
    assertThat(halves.out().lines().skip(1))
        .satisfiesExactly(
            ann -> assertThat(ann).startsWith("ann,fell,").contains(",120,10,10,10,"),
            bob -> assertThat(bob).startsWith("bob,,"));
    assertThat(ok("changes", project, "of-all", "--at", "2000"))
        .isEqualTo(halves.out())
        .isEqualTo(ok("changes", project, "of-all", "--by", "season"))
        .isEqualTo(ok("changes", project, "of-early", "of-late"));
    assertThat(ok("changes", project, "of-all", "--by", "season=Autumn")).contains("ann,rose,");
    Result hidden = cli("changes", project, "of-all", "--pseudonyms");
    assertThat(hidden.out() + hidden.err()).contains("fell").doesNotContain("ann", "bob");
    assertThat(cli("changes", project, "of-all", "--at", "9999").err()).contains("no cascade");
    assertThat(cli("changes", project, "of-all", "--by", "mood").err()).contains("no column");
  }

  @Test
  void runsPredictsAndExports() {
    JsonNode counts = JsonMapper.shared().readTree(ok("info", project, "--json"));
    assertThat(
            List.of(
                counts.get("users").asInt(),
                counts.get("posts").asInt(),
                counts.get("interactions").asInt()))
        .containsExactly(40, 60, 420);
    assertThat(
            ok(
                "run",
                project,
                "cascades",
                "--method",
                "sent-lis",
                "--set",
                "epochs=3",
                "--name",
                "fit"))
        .startsWith("User ")
        .hasLineCount(11);
    assertThat(ok("export", project, "fit", "influence"))
        .startsWith("user,sentiment,influence,susceptibility")
        .hasLineCount(41);
    assertThat(ok("predict", project, "fit", "--top", "2"))
        .startsWith("post,rank,user,score")
        .hasLineCount(121);
    ok("export", project, "fit", "loss", "--to", file("图/loss.pdf"));
    assertThat(Path.of(file("图/loss.pdf"))).binaryContent().startsWith("%PDF".getBytes(UTF_8));
    ok("export", project, "fit", "--about", "p7", "--to", file("p7"));
    assertThat(Path.of(file("p7/diffusion.svg"))).content(UTF_8).contains("p7");
    assertThat(ok("info", project, "fit")).contains("sent-lis", "epochs", "influence, ");
  }

  @Test
  void predictingOnAnotherClockSaysSo() throws IOException {
    ok("run", project, "cascades", "--method", "popularity");
    Files.writeString(
        Path.of(file("dated.csv")), "user,post,time\nu1,n,2023-05-06\nu2,n,2023-05-07\n");
    ok("import", project, file("dated.csv"));
    assertThat(cli("predict", project, "popularity", "--dataset", "dated").err())
        .contains("as seconds");
    assertThat(cli("predict", project, "popularity", "--dataset", "toy").err())
        .doesNotContain("as seconds");
  }

  @Test
  void predictsSizes() {
    ok("run", project, "cascades", "--method", "popularity");
    assertThat(ok("predict", project, "popularity", "--table", "sizes"))
        .startsWith("post,users,expected_size")
        .hasLineCount(61);
  }

  @Test
  void preparesAndRecordsTheSteps() {
    ok(
        "prepare",
        project,
        "toy",
        "--name",
        "early",
        "--set",
        "to=1000",
        "--set",
        "min-cascade-size=8");
    assertThat(ok("info", project, "early"))
        .contains("10 posts, 70 interactions", "Derived from toy", "until 1000", "8 or more users");
  }

  @Test
  void comparesAndResumesByName() {
    String table =
        ok(
            "compare",
            project,
            "cascades",
            "--methods",
            "ct-lis:epochs=2",
            "--split",
            "folds:3",
            "--name",
            "c");
    assertThat(table).contains("CT LIS, epochs=2", "Popularity", "±", "*");
    assertThat(ok("compare", project, "cascades", "--resume", "--name", "c")).isEqualTo(table);
    assertThat(cli("compare", project, "cascades", "--resume", "--name", "c").err())
        .containsSubsequence("Who is next (MRR): CT LIS, epochs=2", "95% interval", "3 folds");
    assertThat(cli("compare", project, "cascades", "--resume", "--name", "c", "--seed", "5").err())
        .contains("begun with other");
    assertThat(ok("export", project, "c")).startsWith("method,mrr,mrr_sd");
  }

  @Test
  void importOptionsReachTheImporter() throws IOException {
    Files.writeString(Path.of(file("ties.csv")), "x;y;seen\nann;bo;01/02/2024 08:00\n");
    ok(
        "import",
        project,
        file("ties.csv"),
        "--name",
        "ties",
        "--as",
        "follows",
        "--column",
        "follower=x",
        "--column",
        "followee=y",
        "--column",
        "time=seen",
        "--flip",
        "--zone",
        "+8",
        "--dates",
        "day-first");
    assertThat(ok("export", project, "ties", "follows").lines())
        .containsExactly("follower,followee,time", "bo,ann,2024-02-01T08:00:00+08:00");
    Files.writeString(Path.of(file("more.csv")), "follower,followee\ncy,bo\n");
    assertThat(
            ok("import", project, file("more.csv"), "--name", "ties", "--append", "--undirected"))
        .contains("3 users", "3 follows");
  }

  @Test
  void editsAndUndoes() {
    ok("duplicate", project, "toy");
    ok("rename", project, "toy", "first");
    ok("delete", project, "toy-copy");
    assertThat(ok("info", project)).hasLineCount(1).startsWith("first");
    ok("undo", project);
    assertThat(ok("info", project)).hasLineCount(2);
    ok("clear-history", project);
    assertThat(cli("redo", project).status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "run P nothing | not a study",
        "run P cascades --method x | The methods are",
        "run P cascades --set x=1 | no option",
        "run P cascades --split folds:1 | folds",
        "run P cascades --threads 0 | --threads",
        "run P cascades --name toy | already",
        "run P cascades --dataset x | It has: toy",
        "run P | Missing: ANALYSIS",
        "run P cascades --name -hot | write --name=-hot",
        "run P cascades --name | Missing: --name NAME",
        "delete P toy -hot | If it is a name",
        "compare P cascades --sweep epochs=, | is not a sweep",
        "predict P toy | is a dataset, not a run",
        "export P toy x | The items are",
        "export P toy --to all.csv | name one table",
        "export P toy --to all.json | no format",
        "export P toy cascade-size | needs a file",
        "export P toy cascade-size --to x.bmp | formats",
        "prepare P toy --name n --set min-activity=9999 | Nothing is left",
        "prepare P toy --name n | No filter",
        "info absent | no project",
        "improt | neither a command nor a project"
      })
  void badInputGivesOneLineAndStatusTwoAndChangesNothing(String command, String cause) {
    Manifest before = Project.open(Path.of(project)).manifest();
    Result result =
        cli(
            Arrays.stream(command.split(" "))
                .map(word -> word.equals("P") ? project : word)
                .toArray(String[]::new));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains(cause);
    assertThat(Project.open(Path.of(project)).manifest()).isEqualTo(before);
  }

  @Test
  void aMalformedFileIsNamedWithItsLineAndCreatesNothing() throws IOException {
    Files.writeString(Path.of(file("bad.csv")), "user,post,time\na,p,1\nb,p,soon\n");
    Result result = cli("import", file("new"), file("bad.csv"));
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("bad.csv", "line 3", "soon");
    assertThat(Path.of(file("new"))).doesNotExist();
  }
}

package org.ripplescope.analysis.cascades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.data.Dataset;
import org.ripplescope.experiment.Outcome;
import org.ripplescope.ingest.ImportOptions;
import org.ripplescope.ingest.rows.Importer;
import org.ripplescope.option.Options;
import org.ripplescope.report.Contours;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Heatmap;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.Progress;

/** Small inputs whose answer is plain to a reader. */
class InfluenceAnswersTest {
  private static final CascadeAnalysis ANALYSIS = new CascadeAnalysis();

  private static Dataset read(String name) {
    Path file = Path.of("src/test/resources/answers", name + ".csv");
    return Importer.read(List.of(file), ImportOptions.DEFAULTS, Progress.NONE).dataset();
  }

  private static Report run(String method, Dataset dataset, long seed) {
    Inputs inputs = Inputs.of(dataset);
    return Outcome.onAll(
            new CascadeAnalysis(),
            ANALYSIS.method(method),
            inputs,
            ANALYSIS.protocol().check(inputs, Options.DEFAULTS, seed),
            Options.DEFAULTS,
            seed,
            Outcome.Order.CHECK_FIRST,
            Progress.NONE)
        .report();
  }

  private static List<String> cells(Report report, String table, String column) {
    Table rows = report.table(table).orElseThrow();
    return IntStream.range(0, rows.rows()).mapToObj(rows.column(column)::text).toList();
  }

  private static String first(Report report) {
    return report.answer().sentences().getFirst().format();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ranker", "fast-lis"})
  void theRelayLeadsInEveryView(String method) {
    Report report = run(method, read("relay"), 1);
    assertThat(report.answer().finding().format()).startsWith("relay clearly draws the most");
    Table table = report.mainTable().orElseThrow();
    assertThat(cells(report, "influence", "user")).startsWith("relay");
    assertThat(table.numbers("influence").get(0)).isCloseTo(900 / 60.0, withinPercentage(2));
    assertThat(table.column("rank").display(0)).isEqualTo("1 (1 to 1)");
    int bystander = cells(report, "influence", "user").indexOf("bystander");
    assertThat(table.numbers("influence").get(bystander)).isLessThan(0.05);

    Heatmap rates = (Heatmap) ((Figure) report.item("rates-all").orElseThrow()).plot();
    assertThat(((Heatmap.Categories) rates.rows()).users().get(0)).isEqualTo("relay");
    int fan = rates.columns().size() - 1;
    assertThat(IntStream.range(1, rates.rows().size()).map(row -> row * (fan + 1) + fan))
        .allMatch(cell -> !(rates.values().get(cell) > rates.values().get(fan) / 5));
    Contours cloud = (Contours) ((Figure) report.item("norms-all").orElseThrow()).plot();
    assertThat(cloud.y().stream().max()).hasValue(table.numbers("influence").get(0));
    assertThat(cells(report, "edges", "source")).contains("relay").doesNotContain("bystander");
  }

  @Test
  void anAuthorWhoIsOnlyAParentLeadsAndNoEdgeContradictsTheFile() {
    Report report = run("ranker", read("author-as-parent"), 1);
    assertThat(report.answer().finding().format()).startsWith("star clearly");
    assertThat(cells(report, "edges", "source")).containsOnly("star");
    assertThat(cells(report, "trust", "metric")).contains("hits-10").doesNotContain("hits-100");
  }

  @Test
  void tiedTimesLeaveItOpenWhateverTheOrderAndTheSeed() {
    Report oldest = run("ranker", read("days-oldest-first"), 1);
    Report newest = run("ranker", read("days-newest-first"), 1);
    assertThat(first(oldest)).startsWith("Tied times leave open who came first in 100%");
    assertThat(cells(oldest, "influence", "role")).containsOnly("");
    assertThat(newest.answer()).isEqualTo(oldest.answer());
    for (Report other : List.of(newest, run("ranker", read("days-newest-first"), 2))) {
      for (String column : List.of("user", "influence", "rank")) {
        assertThat(cells(other, "influence", column)).isEqualTo(cells(oldest, "influence", column));
      }
    }
  }

  @Test
  void noiseHasNoLeaderAndNoGainOverTheBaseline() {
    Report report = run("ranker", read("noise"), 1);
    assertThat(first(report)).startsWith("No user stands out");
    assertThat(report.answer().doubts().getLast().format()).contains("no better than");
    assertThat(report.answer().sentences()).isEqualTo(report.answer().doubts());
    assertThat(cells(report, "influence", "role")).containsOnly("");
    assertThat(report.answer().headlines())
        .extracting(Headline::verdict)
        .containsOnly(Headline.Verdict.LEVEL);
    assertThat(report.answer().headlines().getFirst().cases().format()).endsWith("100 cascades");
  }

  @Test
  void usersWhoAppearOnceAreCountedButNotCompared() {
    Report one = run("ranker", Scripts.of(6, "a:0 b:1:a c:2:a d:3:a e:4:a f:5:b"), 1);
    assertThat(first(one)).startsWith("One cascade cannot tell");
    assertThat(one.answer().finding().format()).contains("a was reposted most (4 times)");
    assertThat(cells(one, "influence", "role")).containsOnly("");
    assertThat(first(run("ranker", Scripts.of(5, "a:0 b:1:a c:2:a", "d:0 e:1:d"), 1)))
        .startsWith("Each user appears only once");
  }
}

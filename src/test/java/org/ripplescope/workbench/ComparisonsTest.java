package org.ripplescope.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Toy;
import org.ripplescope.evaluation.FoldScores;
import org.ripplescope.evaluation.Significance;
import org.ripplescope.evaluation.Split;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.experiment.TrialResult;
import org.ripplescope.project.Content;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Column;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.synthetic.SimulatedForum;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

class ComparisonsTest {
  private static final Request REQUEST =
      Request.of("cascades", Map.of()).withSplit(new Split.Folds(4));

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void create() {
    project = Project.at(folder);
    Datasets.add(project, "toy", Toy.random(80, 1), List.of());
  }

  private static Comparisons.Design design(String method, int repeats, String... sweeps) {
    return new Comparisons.Design(
        List.of(Candidate.parse(method)),
        Arrays.stream(sweeps).map(Sweep::parse).toList(),
        repeats);
  }

  private Report compare(Comparisons.Design design, int threads) {
    return Comparisons.resume(
        project, Comparisons.create(project, REQUEST, design), threads, Progress.NONE);
  }

  private static Column.Numbers numbers(Report report, String table, String column) {
    return (Column.Numbers) ((Table) report.item(table).orElseThrow()).column(column);
  }

  @Test
  void theSummaryFollowsFromTheTrialsAndHasTheTrivialBaseline() {
    Report report = compare(design("ct-lis", 2), 2);
    Table summary = report.mainTable().orElseThrow();
    assertThat(List.of(summary.column("method").text(0), summary.column("method").text(1)))
        .containsExactly("ct-lis", "popularity");
    double[] trials = numbers(report, "trials", "mrr").values().toArray();
    assertThat(trials).hasSize(16);
    Column.Numbers mrr = numbers(report, "summary", "mrr");
    assertThat(mrr.values().get(1)).isCloseTo(StatUtils.mean(trials, 8, 8), within(1e-12));
    assertThat(mrr.spread().get(0))
        .isCloseTo(
            Math.sqrt((StatUtils.variance(trials, 0, 4) + StatUtils.variance(trials, 4, 4)) / 2),
            within(1e-12));
    // Each user is followed by one of the next three, which popularity cannot know.
    assertThat(mrr.bold()).isEqualTo(Ints.of(0));
    FoldScores differences =
        FoldScores.of(
            IntStream.range(0, 8)
                .mapToObj(i -> new FoldScores.Score(i / 4, i % 4, trials[i] - trials[i + 8]))
                .toList());
    Doubles p = numbers(report, "summary", "p").values();
    assertThat(p.has(0)).isFalse();
    assertThat(p.get(1))
        .isLessThan(0.05)
        .isGreaterThan(Significance.correctedPairedP(differences, 0));
  }

  private Report onGold(Map<String, String> settings, @Nullable Split split, int repeats) {
    Request request =
        new Request(
            "opinion",
            List.of("forum"),
            settings,
            split,
            List.of("leaders", "subjects"),
            1,
            2,
            null);
    Entry entry = Comparisons.create(project, request, design("topic-evidence", repeats));
    return Comparisons.resume(project, entry, 2, Progress.NONE);
  }

  @Test
  void theCasesOfAGoldRankingAreItsTopicsNotRepeatsOrFoldsOfComments() {
    SimulatedForum forum = SimulatedForum.of(400, 1500, 1);
    Datasets.add(project, "forum", forum.dataset(), List.of());
    OpinionSample.add(project, "leaders", forum.gold());
    OpinionSample.add(project, "subjects", forum.topics());
    assertThat(numbers(onGold(Map.of(), null, 3), "ranking", "p").values().get(1))
        .isCloseTo(
            numbers(onGold(Map.of(), null, 1), "ranking", "p").values().get(1), within(1e-12))
        .isBetween(0.0, 1.0);

    Report oneTopic = onGold(Map.of("query", "篮球 basketball"), new Split.Folds(3), 1);
    assertThat(numbers(oneTopic, "ranking", "p").values().anyPresent()).isFalse();
    assertThat(numbers(oneTopic, "polarity", "p").values().anyPresent()).isTrue();
    assertThat(oneTopic.answer().doubts()).containsExactly(Message.of("experiment.doubt.one-case"));
  }

  @Test
  void aSweepGivesALineForEachMethodAndRunsAnUntouchedMethodOnce() {
    Entry entry =
        Comparisons.create(
            project, REQUEST, design("ct-lis:epochs=3", 1, "dimensions=4,1,2", "batch=12,24"));
    Report report = Comparisons.resume(project, entry, 2, Progress.NONE);
    assertThat(project.trials(entry.as(Content.StoredComparison.class))).hasSize(4 * (3 * 2 + 1));
    Figure figure =
        (Figure)
            report.items().stream()
                .filter(item -> item.name().endsWith("-by-dimensions"))
                .findFirst()
                .orElseThrow();
    List<Chart.Series> lines = ((Chart) figure.plot()).series();
    assertThat(lines)
        .hasSize(3)
        .allMatch(
            line -> line.mark() == Chart.Mark.ERROR_BAND && line.x().equals(Doubles.of(1, 2, 4)));
    assertThat(lines.getFirst().y().get(2))
        .isEqualTo(numbers(report, "summary", "mrr").values().get(0));
  }

  @Test
  void aCancelledComparisonKeepsItsTrialsAndResumesToTheSameNumbers() {
    Comparisons.Design design = design("ct-lis:epochs=3", 1);
    Entry entry = Comparisons.create(project, REQUEST, design);
    Content.StoredComparison stored = entry.as(Content.StoredComparison.class);
    Progress stopsEarly =
        new Progress() {
          @Override
          public void update(double fraction) {
            if (fraction >= 3 / 8.0) {
              throw new CancellationException();
            }
          }
        };
    assertThatThrownBy(() -> Comparisons.resume(project, entry, 1, stopsEarly))
        .isInstanceOf(CancellationException.class);
    Project reopened = Project.open(folder);
    List<TrialResult> early = reopened.trials(stored);
    assertThat(early).hasSize(3);
    assertThat(Entries.report(reopened, entry).answer().doubts().getFirst().format())
        .startsWith("3 of 8");
    assertThat(Comparisons.find(reopened, REQUEST, design)).contains(entry);

    Report resumed = Comparisons.resume(reopened, entry, 3, Progress.NONE);
    assertThat(reopened.trials(stored)).hasSize(8).containsAll(early);
    assertThat(numbers(resumed, "trials", "mrr"))
        .isEqualTo(numbers(compare(design, 1), "trials", "mrr"));
  }

  @Test
  void aBadSweepIsRefusedBeforeAnythingIsStored() {
    assertThatThrownBy(() -> compare(design("ct-lis", 1, "dimensions=2,x"), 1))
        .hasMessageContaining("dimensions must be");
    assertThatThrownBy(() -> compare(design("popularity", 1, "dimensions=2"), 1))
        .hasMessageContaining("no option");
    assertThat(project.manifest().entries()).hasSize(1);
  }

  @Test
  void aSharedSettingThatTurnsLabelsOnAddsTheControls() {
    Datasets.add(
        project, "labelled", Scripts.of(3, "+ a:0 b:1", "- b:0 c:1", "+ a:0 c:1"), List.of());
    Request request =
        Request.of("cascades", Map.of("per-sentiment", "true"), "labelled")
            .withSplit(new Split.Folds(3));
    Entry entry = Comparisons.create(project, request, design("fast-lis", 1));
    assertThat(entry.as(Content.StoredComparison.class).plan().arms())
        .extracting(arm -> arm.candidate().toString())
        .containsExactly(
            "fast-lis", "popularity", "fast-lis:sentiment=ignored", "fast-lis:sentiment=shuffled");
  }

  @Test
  void aComparisonInWhichNothingCouldRunFails() {
    Entry entry =
        Comparisons.create(
            project,
            Request.of("cascades", Map.of("known-labels", "absent=1")),
            design("netrate", 1));
    assertThatThrownBy(() -> Comparisons.resume(project, entry, 1, Progress.NONE))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("absent");
  }

  @Test
  void aSlowMethodIsComparedOnlyWhereItIsNamed(@TempDir Path other) throws IOException {
    Path rows =
        Files.writeString(
            other.resolve("likes.csv"),
            IntStream.range(0, 18_003)
                .mapToObj(i -> "u" + i / 3 + ",p" + i % 6001)
                .collect(Collectors.joining("\n", "user,post\n", "\n")));
    Workbench.at(folder).importFiles("large", rows);
    Request request = Request.of("recommend", Map.of(), "large");
    Entry unnamed = Comparisons.create(project, request, Comparisons.Design.EVERY_METHOD);
    assertThat(methods(unnamed)).contains("mf").doesNotContain("ease");
    assertThat(Entries.report(project, project.manifest().named(unnamed.name())).notes())
        .contains(Message.of("experiment.left-out", "ease"));
    assertThat(methods(Comparisons.create(project, request, design("ease", 1)))).contains("ease");
    Request small = Request.of("recommend", Map.of(), "toy");
    assertThat(methods(Comparisons.create(project, small, Comparisons.Design.EVERY_METHOD)))
        .contains("ease");
  }

  private static List<String> methods(Entry comparison) {
    return comparison.as(Content.StoredComparison.class).plan().arms().stream()
        .map(arm -> arm.candidate().method())
        .toList();
  }
}

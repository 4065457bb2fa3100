package org.ripplescope.analysis.alignment.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.Decision;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.Problem;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.IdIndex;
import org.ripplescope.experiment.Sweep;
import org.ripplescope.math.SparseVector;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Chart;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Report;
import org.ripplescope.synthetic.SimulatedAccounts;
import org.ripplescope.task.Progress;
import org.ripplescope.workbench.AlignmentSample;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Request;

class AlignmentProtocolTest {
  private static final Problem PROBLEM = Problem.small();

  @Test
  void ranksOneThreeAndSevenGiveTheWorkedScores() {
    List<SparseVector> lists =
        Stream.of(
                new int[] {0, 3, 4, 5, 6, 7, 8},
                new int[] {3, 4, 1, 5, 6, 7, 8},
                new int[] {3, 4, 5, 6, 7, 8, 2})
            .map(accounts -> new SparseVector(accounts, new float[] {7, 6, 5, 4, 3, 2, 1}))
            .toList();
    TestRanks scores =
        new TestRanks(new CandidateRanking(lists, lists), new Pairs(new int[] {0, 1, 2}, 9));
    assertThat(scores.precision(5)).isCloseTo(2.0 / 3, within(1e-12));
    assertThat(scores.map(5)).isCloseTo(4.0 / 9, within(1e-12));
  }

  @Test
  void aTieCountsAsARandomOrder() {
    List<SparseVector> lists =
        List.of(new SparseVector(new int[] {0, 1, 2, 3}, new float[] {1, 1, 1, 1}));
    assertThat(
            new TestRanks(new CandidateRanking(lists, lists), new Pairs(new int[] {0}, 4))
                .precision(3))
        .isEqualTo(0.75);
  }

  @Test
  void eachKnownAnchorIsTestedOnceAndAnAcceptedOneNever() {
    AnchorTable test = new AnchorTable(PROBLEM.test());
    AnchorTable table =
        new AnchorTable(PROBLEM.anchors())
            .deciding(test.a().get(0), test.b().get(0), Decision.ACCEPTED);
    List<String> missing = new ArrayList<>();
    for (Fold<AlignmentModel> fold :
        new AlignmentProtocol()
            .folds(
                PROBLEM.withAnchors(table).inputs(),
                Holdout.NONE,
                Problem.options("percolation"),
                1)) {
      List<String> shown = anchors(fold.training()).a().stream().toList();
      table.a().stream().filter(id -> !shown.contains(id)).forEach(missing::add);
    }
    assertThat(missing)
        .containsExactlyInAnyOrderElementsOf(
            new AnchorTable(PROBLEM.anchors()).a().stream().toList());
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.4, 0.95})
  void theOverlapIsSetByDeletingAccounts(double overlap) {
    Inputs inputs = PROBLEM.fold("percolation:overlap=" + overlap).training();
    IdIndex a = new IdIndex(inputs.dataset().users().id());
    IdIndex b = new IdIndex(inputs.datasets().getLast().users().id());
    AnchorTable test = new AnchorTable(PROBLEM.test());
    long tested =
        IntStream.range(0, test.size())
            .filter(row -> a.find(test.a().get(row)) >= 0 && b.find(test.b().get(row)) >= 0)
            .count();
    int accounts = inputs.datasets().stream().mapToInt(data -> data.users().size()).sum();
    assertThat(2.0 * (tested + anchors(inputs).size()) / accounts).isCloseTo(overlap, within(0.02));
    AlignmentModel model = PROBLEM.run("shared-neighbours:overlap=" + overlap).model();
    assertThat(model.own(PROBLEM.inputs()).dataset().users().id()).isEqualTo(model.idsA());
  }

  @Test
  void aSweepReachesEachTrialsData(@TempDir Path folder) {
    Project project = Project.at(folder.resolve("p"));
    AlignmentSample.add(
        project,
        new SimulatedAccounts(PROBLEM.a(), PROBLEM.b(), PROBLEM.anchors(), PROBLEM.test()));
    Request request =
        new Request(
            "alignment",
            List.of(),
            Map.of("anchors", "known-pairs"),
            null,
            List.of("test-pairs"),
            1,
            2,
            null);
    Comparisons.Design design =
        new Comparisons.Design(
            List.of(Candidate.parse("shared-neighbours")),
            List.of(Sweep.parse("training-rate=0.1,0.4,0.9")),
            1);
    Entry entry = Comparisons.create(project, request, design);
    Report report = Comparisons.resume(project, entry, 2, Progress.NONE);
    Doubles accuracy =
        ((Chart) ((Figure) report.item("precision-by-training-rate").orElseThrow()).plot())
            .series()
            .getFirst()
            .y();
    assertThat(accuracy.get(1)).isGreaterThan(accuracy.get(0) + 0.1);
    assertThat(report.notes()).anyMatch(note -> note.format().contains("0.9 is too high"));
    assertThat(report.item("map-by-k")).isPresent();
  }

  private static AnchorTable anchors(Inputs inputs) {
    return AnchorTable.of(inputs, Problem.options("percolation"));
  }
}

package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ripplescope.analysis.Assessment;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.alignment.search.AlignmentMethod;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.math.SparseVector;
import org.ripplescope.option.Options;
import org.ripplescope.report.Answer;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Table;
import org.ripplescope.study.alignment.AlignmentAnalysis;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** What a run says first, on networks whose right answer is known. */
class AnswerTest {
  private static final Options OPTIONS = Problem.options("percolation:transport=false");

  /** Each account follows three, the early ones more often. */
  private static Dataset network(int accounts, long seed) {
    Random random = new Random(seed);
    return Problem.follows(
        accounts,
        IntStream.range(3, 3 * accounts)
            .mapToObj(i -> List.of(i / 3, random.nextInt(i / 3)))
            .distinct()
            .map(pair -> new int[] {pair.getFirst(), pair.getLast()})
            .toList());
  }

  /** Pairs each account with its namesake; every {@code step}-th pair is an anchor. */
  private static Problem problem(Dataset a, Dataset b, int step) {
    Texts ids = a.users().id();
    AnchorTable all = AnchorTable.of(ids, ids);
    Reference anchors = all.select(row -> row % step == step - 1).reference();
    return new Problem(a, b, anchors, all.select(row -> row % step != step - 1).reference());
  }

  private static AlignmentModel unsplit(Problem problem) {
    return Problem.ANALYSIS.methods().getFirst().fit(problem.inputs(), OPTIONS, 1, Progress.NONE);
  }

  @Test
  void oneNetworkTwiceIsMatchedAndCheckedOnAHundredAnchors() {
    Problem problem = problem(network(360, 1), network(360, 1), 3);
    AlignmentModel model = unsplit(problem);
    Answer answer = new AlignmentAnalysis().report(model, problem.inputs(), Progress.NONE).answer();
    assertThat(answer.doubts()).isEmpty();
    assertThat(model.hidden().size()).isEqualTo(120);
    Headline found = answer.headlines().getFirst();
    assertThat(found.estimate().low()).isGreaterThan(0.85);
    assertThat(found.verdict()).isEqualTo(Headline.Verdict.BETTER);
    assertThat(model.matches().size()).isGreaterThan(200);
    Table top =
        new AlignmentAnalysis()
            .report(model, problem.inputs(), Progress.NONE)
            .mainTable()
            .orElseThrow();
    for (int row = 0; row < 10; row++) {
      assertThat(top.column("b").text(row)).isEqualTo(top.column("a").text(row));
    }

    Assessment test = problem.fold("percolation").assess(model, OPTIONS, 1, Progress.NONE);
    assertThat(test.report().answer().headlines().getFirst().baseline())
        .isCloseTo(problem.run("shared-neighbours").score("p-at-1"), within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void unrelatedNetworksHaveNoMatchHoweverFewTheAnchors(int seed) {
    Problem problem = problem(network(300, seed), network(300, -seed), seed == 4 ? 5 : 30);
    AlignmentModel model = unsplit(problem);
    Answer answer = new AlignmentAnalysis().report(model, problem.inputs(), Progress.NONE).answer();
    assertThat(model.matches().size()).isZero();
    assertThat(answer.sentences())
        .extracting(Message::key)
        .startsWith("alignment.doubt.poor")
        .contains("alignment.doubt.few");
  }

  /** The curve alone, fitted on ten misses, can let hundreds through. */
  @Test
  void realNetworksOfOtherPeopleHaveNoMatch() {
    Dataset a = Problem.real("douban").a();
    Dataset b = Problem.real("mathoverflow-15m").b();
    for (int step : new int[] {97, 211, 307}) {
      int[] rows = IntStream.range(0, 10).map(i -> i * step).toArray();
      Reference anchors =
          AnchorTable.of(a.users().id().select(rows), b.users().id().select(rows)).reference();
      assertThat(unsplit(new Problem(a, b, anchors, anchors)).matches().size()).isZero();
    }
  }

  @Test
  void theBestThirtyAmongTwentyAccountsAreNeverScored() {
    Problem problem = problem(network(20, 1), network(20, 1), 2);
    Assessment test =
        problem
            .fold("percolation")
            .assess(problem.fit("percolation", Progress.NONE), OPTIONS, 1, Progress.NONE);
    assertThat(test.scores())
        .containsKeys("p-at-1", "p-at-5")
        .doesNotContainKeys("p-at-10", "p-at-30", "map-at-30");
    assertThat(test.report().table("by-k").orElseThrow().numbers("k").toArray())
        .containsExactly(1, 2, 3, 5);
    assertThat(test.report().answer().headlines()).hasSize(1);
  }

  @Test
  void aDefaultThatLosesOnTheHiddenAnchorsGivesWayToSharedNeighbours() {
    Problem problem = problem(network(200, 1), network(200, 1), 2);
    AlignmentModel model = new Blind().fit(problem.inputs(), OPTIONS, 1, Progress.NONE);
    assertThat(problem.score("percolation", model).score("p-at-1"))
        .isGreaterThan(0.5)
        .isEqualTo(problem.run("shared-neighbours").score("p-at-1"));
    assertThat(
            new AlignmentAnalysis()
                .report(model, problem.inputs(), Progress.NONE)
                .answer()
                .doubts())
        .containsExactly(Message.of("alignment.doubt.fell-back"));
  }

  /** Offers everybody the first account. */
  private static final class Blind extends AlignmentMethod {
    Blind() {
      super("blind", List.of());
    }

    @Override
    protected double ownMemory(Sizes sizes, Options options) {
      return 0;
    }

    @Override
    protected boolean fallsBack() {
      return true;
    }

    @Override
    protected Search prepare(NetworkPair networks, Options options, long seed, Progress progress) {
      SparseVector first = new SparseVector(new int[] {0}, new float[] {1});
      return (_, _, _) ->
          CandidateRanking.of(
              Collections.nCopies(networks.a().size(), first), networks.b().size(), progress);
    }
  }
}

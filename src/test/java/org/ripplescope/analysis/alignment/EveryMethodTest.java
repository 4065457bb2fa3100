package org.ripplescope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.analysis.Candidate;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.views.MatchTable;
import org.ripplescope.data.Clock;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Posts;
import org.ripplescope.data.Reference;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.report.Report;
import org.ripplescope.study.alignment.AlignmentAnalysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

class EveryMethodTest {
  private static final Problem PROBLEM = Problem.small();

  /**
   * The least mean reciprocal rank on {@link #PROBLEM}, about a tenth below what each method gets.
   * A random order of the 87 candidates has 0.058.
   */
  private static final Map<String, Double> LEAST =
      Map.of(
          "percolation",
          0.95,
          "cosnet",
          0.9,
          "deep-dsa",
          0.75,
          "shared-neighbours",
          0.6,
          "ione",
          0.55,
          "master",
          0.52,
          "dna",
          0.5,
          "deep-link",
          0.37,
          "ulink",
          0.37,
          "pale",
          0.34);

  static Stream<String> methods() {
    return Problem.ANALYSIS.methods().stream()
        .map(
            method ->
                method.id()
                    + switch (method.id()) {
                      case "deep-dsa" -> ":units=16:pretraining=3:steps=10";
                      case "deep-link" -> ":dimension=16:samples=400000";
                      case "pale" -> ":dimension=16:samples=300000";
                      case "ione" -> ":dimension=16:samples=100000";
                      case "dna" -> ":snapshots=1";
                      case "master" -> ":dimension=32";
                      default -> "";
                    });
  }

  @ParameterizedTest
  @MethodSource("methods")
  void findsNearlyEverybodyInACopyOfTheNetwork(String method) {
    assertThat(Problem.copied(PROBLEM.a()).run(method).score("mrr")).isGreaterThan(0.85);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void reachesItsBoundWhateverTheThreadsAndTheTestPairs(String method) {
    Problem.Result result = Parallel.withThreads(3, () -> PROBLEM.run(method));
    assertThat(result.score("mrr")).isGreaterThan(LEAST.get(Candidate.parse(method).method()));

    AnchorTable test = new AnchorTable(PROBLEM.test());
    int[] backwards = IntStream.range(0, test.size()).map(row -> test.size() - 1 - row).toArray();
    Problem changed =
        new Problem(
            PROBLEM.a(),
            PROBLEM.b(),
            PROBLEM.anchors(),
            AnchorTable.of(test.a(), test.b().select(backwards)).reference());
    AlignmentModel again = Parallel.withThreads(1, () -> changed.fit(method, Progress.NONE));
    AlignmentModel restored =
        Problem.ANALYSIS.method(Candidate.parse(method).method()).restore(again.state());
    assertThat(cells(restored)).isEqualTo(cells(result.model()));
    assertThat(restored.hidden()).isEqualTo(result.model().hidden());
    assertThat(PROBLEM.score(method, restored).score("p-at-10"))
        .isCloseTo(result.score("p-at-10"), within(0.02));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void noticesCancelWhileItRanks(String method) {
    Progress impatient =
        new Progress() {
          private volatile boolean cancelled;

          @Override
          public void stage(Message stage) {
            cancelled |= stage.key().equals("alignment.stage.validating");
            assertThat(stage.key()).isNotEqualTo("alignment.stage.matching");
          }

          @Override
          public void checkCancelled() {
            if (cancelled) {
              throw new CancellationException();
            }
          }
        };
    assertThatThrownBy(() -> PROBLEM.fit(method, impatient))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @MethodSource("methods")
  void copesWithANetworkWithoutTiesAndOneWithoutOpenAccounts(String method) {
    Dataset lonely =
        new Dataset(
            Users.of(Texts.generate(12, x -> "u" + x)),
            Posts.NONE,
            Interactions.NONE,
            Follows.NONE,
            Tokens.NONE,
            Clock.UTC);
    Reference anchors =
        AnchorTable.of(
                PROBLEM.a().users().id().select(IntStream.range(0, 12).toArray()),
                lonely.users().id())
            .reference();
    Inputs inputs = new Inputs(List.of(PROBLEM.a(), lonely), Map.of("known", anchors), Ints.of());
    Supplier<AlignmentModel> fit =
        () ->
            Problem.ANALYSIS
                .method(Candidate.parse(method).method())
                .fit(inputs, Problem.options(method), 1, Progress.NONE);
    if (method.startsWith("ulink")) {
      assertThatThrownBy(fit::get)
          .isInstanceOf(InputException.class)
          .hasMessageContaining("needs texts");
    } else {
      Report report = new AlignmentAnalysis().report(fit.get(), inputs, Progress.NONE);
      assertThat(report.mainTable().orElseThrow().column("verdict").text(0)).isEqualTo("no match");
      assertThat(report.answer().doubts()).extracting(Message::key).contains("alignment.doubt.few");
    }
  }

  private static List<String> cells(AlignmentModel model) {
    return MatchTable.of(ReviewedMatches.of(model, PROBLEM.inputs()), PROBLEM.inputs(), 10)
        .columns()
        .stream()
        .flatMap(column -> IntStream.range(0, column.size()).mapToObj(column::text))
        .toList();
  }
}

package org.ripplescope.analysis.cascades;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.analysis.Fold;
import org.ripplescope.analysis.Holdout;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Follows;
import org.ripplescope.data.Interactions;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Tokens;
import org.ripplescope.data.Users;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.cascades.CascadeAnalysis;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/** What every cascade method promises. */
class EveryMethodTest {
  private static final CascadeAnalysis ANALYSIS = new CascadeAnalysis();
  private static final Dataset DATA = PlantedCascades.small(60, 1);

  /** Cascades 40 to 49 validate and the rest test. The cut falls inside cascade 49. */
  private static final Split BY_TIME = new Split.ByTime("1600144000", "1600176500");

  static Stream<String> methods() {
    return ANALYSIS.methods().stream().map(Method::id);
  }

  private static CascadeModel fit(String method, Inputs inputs) {
    return ANALYSIS.method(method).fit(inputs, Options.DEFAULTS, 1, Progress.NONE);
  }

  private static Fold<CascadeModel> fold(Dataset dataset, Split split) {
    return ANALYSIS
        .protocol()
        .folds(Inputs.of(dataset), Holdout.of(split), Options.DEFAULTS, 1)
        .getFirst();
  }

  private static void assertSameState(CascadeModel actual, CascadeModel expected) {
    assertThat(actual.state())
        .usingRecursiveComparison()
        .withEqualsForType(Arrays::equals, float[].class)
        .isEqualTo(expected.state());
  }

  /** The chosen events get new users, who come first in the table, and later times. */
  private static Dataset rewritten(IntPredicate chosen) {
    int added = 500;
    Interactions old = DATA.interactions();
    Interactions events =
        Interactions.reposts(
            Ints.generate(
                old.size(), row -> chosen.test(row) ? row % added : old.user().get(row) + added),
            old.post(),
            Ints.generate(
                old.size(),
                row ->
                    old.parentUser().has(row) ? old.parentUser().get(row) + added : Ints.MISSING),
            Doubles.generate(
                old.size(), row -> old.time().get(row) + (chosen.test(row) ? 1e6 : 0)));
    Texts ids =
        Texts.generate(
            DATA.users().size() + added,
            u -> u < added ? "new" + u : DATA.users().id().get(u - added));
    return new Dataset(
        Users.of(ids), DATA.posts(), events, Follows.NONE, Tokens.NONE, DATA.clock());
  }

  @ParameterizedTest
  @MethodSource("methods")
  void changingTestRowsChangesNoModel(String method) {
    Partition random = Partition.random(60, 5, 1).getFirst();
    Interactions events = DATA.interactions();
    Map<Split, IntPredicate> testRows =
        Map.of(
            new Split.Folds(5),
            row -> random.groups().get(events.post().get(row)) == random.testGroup(),
            BY_TIME,
            row -> events.time().get(row) >= 1600176500);
    testRows.forEach(
        (split, tested) ->
            assertSameState(
                fit(method, fold(rewritten(tested), split).training()),
                fit(method, fold(DATA, split).training())));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void threadsAndStoringChangeNothing(String method) {
    Fold<CascadeModel> fold = fold(DATA, BY_TIME);
    CascadeModel single = Parallel.withThreads(1, () -> fit(method, fold.training()));
    CascadeModel several = Parallel.withThreads(3, () -> fit(method, fold.training()));
    assertSameState(several, single);
    CascadeModel restored = ANALYSIS.method(method).restore(single.state());
    assertSameState(restored, single);
    assertThat(
            Parallel.withThreads(
                3, () -> fold.assess(restored, Options.DEFAULTS, 1, Progress.NONE)))
        .isEqualTo(
            Parallel.withThreads(1, () -> fold.assess(single, Options.DEFAULTS, 1, Progress.NONE)));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void tinyAndOddDataGetsAModelAReportAndAForecast(String method) {
    for (Dataset odd :
        List.of(
            Scripts.of(3, "a:0 b:1"),
            Scripts.of(4, "a:5 b:5 c:5", "b:5 a:5"),
            Scripts.of(4, "+ a:-9 b:1e-9:a", "- c:0 d:1e12", "d:3", "= a:4 c:4:a"))) {
      Inputs inputs = Inputs.of(odd);
      CascadeModel model = fit(method, inputs);
      assertThat(model.report(inputs, Progress.NONE).mainTable()).isPresent();
      Table next = ANALYSIS.predict(model, inputs, 5, Progress.NONE).mainTable().orElseThrow();
      assertThat(((Column.Numbers) next.column("score")).values().stream())
          .isNotEmpty()
          .allMatch(Double::isFinite);
    }
  }

  @ParameterizedTest
  @MethodSource("methods")
  void predictMapsUsersByIdAndNeverListsAMember(String method) {
    CascadeModel model = fit(method, Inputs.of(DATA));
    Interactions events =
        Interactions.reposts(
            Ints.of(0, 1, 2, 3, 0),
            Ints.of(0, 0, 0, 0, 1),
            Ints.missing(5),
            Doubles.of(1, 2, 3, Double.NaN, 4));
    Dataset fresh =
        Scripts.dataset(Texts.of("stranger", "u4", "u0", "u8"), Ints.missing(2), events);
    Report report = ANALYSIS.predict(model, Inputs.of(fresh), 1000, Progress.NONE);
    Table table = report.mainTable().orElseThrow();
    assertThat(table.columns())
        .extracting(Column::name)
        .containsExactly("post", "rank", "user", "score");
    assertThat(
            IntStream.range(0, table.rows())
                .filter(row -> table.column("post").text(row).equals("p0"))
                .mapToObj(table.column("user")::text))
        .hasSize(117)
        .doesNotContain("u0", "u4", "u8", "stranger");
    assertThat(report.notes()).singleElement().asString().contains("1 (stranger)");
  }

  @ParameterizedTest
  @MethodSource("methods")
  void dataWithoutCascadesGetsAMessage(String method) {
    Dataset lonely = Scripts.of(2, "a:0", "b:1");
    assertThat(ANALYSIS.lack(lonely)).isPresent();
    assertThatThrownBy(() -> fit(method, Inputs.of(lonely)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("post, user and time");
  }
}

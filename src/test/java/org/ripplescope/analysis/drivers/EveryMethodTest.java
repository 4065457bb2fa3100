package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Method;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Split;
import org.ripplescope.option.Options;
import org.ripplescope.project.Entry;
import org.ripplescope.project.Project;
import org.ripplescope.report.Column;
import org.ripplescope.report.Item;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.study.drivers.DriverAnalysis;
import org.ripplescope.synthetic.SimulatedNetwork;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.task.Tracker;
import org.ripplescope.workbench.Comparisons;
import org.ripplescope.workbench.Datasets;
import org.ripplescope.workbench.Request;
import org.ripplescope.workbench.Runs;

/** What every method owes its users. */
class EveryMethodTest {
  private static final DriverAnalysis ANALYSIS = new DriverAnalysis();
  private static final SimulatedNetwork NETWORK =
      SimulatedNetwork.of(300, 5, 900, 2, Progress.NONE);
  private static final Inputs INPUTS = Inputs.of(NETWORK.dataset());

  static Stream<String> choosers() {
    return ANALYSIS.methods().stream().filter(Method::comparedByDefault).map(Method::id);
  }

  @ParameterizedTest
  @MethodSource("choosers")
  void theReportIsTheSameOnAnyThreadsAndAfterRestoring(String id) {
    Function<Integer, Report> report =
        threads ->
            Parallel.withThreads(
                threads,
                () -> {
                  DriverModel model = fit(id, INPUTS, "k=6", "query=music", "worlds=256");
                  return new DriverAnalysis()
                      .report(
                          (threads == 1 ? model : ANALYSIS.method(id).restore(model.state())),
                          INPUTS,
                          Progress.NONE);
                });
    assertThat(report.apply(3)).isEqualTo(report.apply(1));
  }

  @Test
  void theDefaultIsTheSameOnAnyThreadsWhereItSettlesDrivers() {
    Inputs large = Inputs.of(Networks.heavyTailed(5000, 60_000));
    DriverModel one = Parallel.withThreads(1, () -> fit("reverse-sampling", large));
    DriverModel three = Parallel.withThreads(3, () -> fit("reverse-sampling", large));
    assertThat(three.drivers()).isEqualTo(one.drivers());
    assertThat(three.certificate()).isEqualTo(one.certificate());
  }

  @ParameterizedTest
  @MethodSource("choosers")
  void forcedUsersLeadAndExcludedOnesAreAbsent(String id) {
    Texts free = fit(id, INPUTS, "k=5").drivers();
    DriverModel bound = fit(id, INPUTS, "k=5", "force=u299", "exclude=" + free.get(0));
    assertThat(bound.drivers().stream())
        .hasSize(5)
        .doesNotHaveDuplicates()
        .startsWith("u299")
        .doesNotContain(free.get(0));
    assertThat(bound.certificate().isPresent()).isEqualTo(id.equals("reverse-sampling"));
    assertThat(fit(id, INPUTS, "k=1", "force=u299").certificate()).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("choosers")
  void cancelIsNoticed(String id) {
    Tracker cancelled = new Tracker();
    cancelled.cancel();
    Campaign campaign = Campaign.of(NETWORK.dataset(), Options.DEFAULTS, 1, Progress.NONE);
    DriverMethod method = (DriverMethod) ANALYSIS.method(id);
    assertThatThrownBy(
            () -> method.chooser().choose(campaign, Quota.of(5), Options.DEFAULTS, 1, cancelled))
        .isInstanceOf(CancellationException.class);
    assertThatThrownBy(() -> new DriverAnalysis().report(fit(id, INPUTS), INPUTS, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @MethodSource("choosers")
  void aNetworkSmallerThanKGivesEverybody(String id) {
    Inputs tiny = Inputs.of(Networks.dataset(3, new int[] {1}, new int[] {2}));
    Report report =
        new DriverAnalysis().report(fit(id, tiny, "probability=0"), tiny, Progress.NONE);
    assertThat(report.mainTable().orElseThrow().column("reach").text(2)).isEqualTo("3");
    assertThat(report.notes()).extracting(Message::key).contains("drivers.note.few");
  }

  @Test
  void aTopicSteersTheDefaultUnlessEveryoneCounts() {
    assertThat(
            fit("reverse-sampling", INPUTS, "k=4", "query=football", "objective=spread")
                .driversAmong(NETWORK.dataset().users()))
        .satisfies(
            rows ->
                assertThat(Arrays.stream(rows).map(u -> NETWORK.community()[u])).containsOnly(2));
    assertThat(fit("reverse-sampling", INPUTS, "query=football", "audience=everyone").drivers())
        .isEqualTo(fit("reverse-sampling", INPUTS).drivers());
  }

  @Test
  void aTypedListScoresAsTheSameChosenDriversDo() {
    DriverModel chosen = fit("followers", INPUTS, "k=3");
    String typed = chosen.drivers().stream().collect(Collectors.joining(" "));
    Optional<Table> expected =
        new DriverAnalysis().report(chosen, INPUTS, Progress.NONE).mainTable();
    assertThat(
            new DriverAnalysis()
                .report(fit("list", INPUTS, "users=" + typed), INPUTS, Progress.NONE)
                .mainTable())
        .isEqualTo(expected);
    assertThat(ANALYSIS.about(chosen, INPUTS, typed, Progress.NONE).mainTable())
        .isEqualTo(expected);
    assertThat(ANALYSIS.predict(chosen, INPUTS, 10, Progress.NONE).mainTable()).isEqualTo(expected);
  }

  @Test
  void aComparisonHasThePapersTablesAndTheDefaultAhead(@TempDir Path folder) {
    Project project = Project.at(folder);
    Datasets.add(project, "simulated", NETWORK.dataset(), List.of());
    Request request = Request.of("drivers", Map.of("query", "fashion", "audience", "everyone"));
    Entry entry =
        Comparisons.create(project, request, new Comparisons.Design(List.of(), List.of(), 1));
    Report report = Comparisons.resume(project, entry, 2, Progress.NONE);
    assertThat(report.items())
        .extracting(Item::name)
        .contains("top-interest", "top-pagerank", "top-by-alpha", "top-reach", "reach-at-k")
        .contains("reach-by-method", "activation-by-method", "overlap-1");
    assertThat(report.items())
        .allMatch(item -> item.title().translatable() && item.caption().translatable());
    assertThat(report.tables().stream().flatMap(table -> table.columns().stream()))
        .allMatch(column -> column.help().translatable());
    Table summary = report.mainTable().orElseThrow();
    assertThat(summary.rows()).isEqualTo(8);
    assertThat(((Column.Numbers) summary.column("reach")).bold()).isEqualTo(Ints.of(0));
    assertThatThrownBy(
            () -> Runs.run(project, request.withSplit(new Split.Folds(3)), null, Progress.NONE))
        .hasMessageContaining("nothing to hold out");
  }

  private static DriverModel fit(String id, Inputs inputs, String... settings) {
    return ANALYSIS.method(id).fit(inputs, Networks.options(settings), 1, Progress.NONE);
  }
}

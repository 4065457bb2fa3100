package org.ripplescope.study.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.analysis.drivers.RealNetworks;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.option.Options;
import org.ripplescope.report.Column;
import org.ripplescope.report.Headline;
import org.ripplescope.report.Interval;
import org.ripplescope.report.Report;
import org.ripplescope.task.Progress;

class SimulationStudyTest {
  private static final SimulationStudy STUDY = new SimulationStudy();

  /** Each follows the one before: 0 → 1 → 2 → 3. User 3 also follows 4. */
  private static final Dataset CHAIN =
      Networks.dataset(5, new int[] {1, 2, 3, 3}, new int[] {0, 1, 2, 4});

  private static Report run(Dataset data, String... settings) {
    Map<String, String> values = new HashMap<>();
    Stream.of(settings)
        .map(pair -> pair.split("=", 2))
        .forEach(pair -> values.put(pair[0], pair[1]));
    return STUDY.run(Inputs.of(data), Options.resolve(STUDY.options(), values), 1, Progress.NONE);
  }

  private static double[] curve(Report report) {
    return report.mainTable().orElseThrow().numbers("reached").toArray();
  }

  private static List<String> users(Report report, String table) {
    Column ids = report.table(table).orElseThrow().column("user");
    return IntStream.range(0, ids.size()).mapToObj(ids::text).toList();
  }

  @Test
  void aThresholdCountsFolloweesAndStopsAtTheLastChange() {
    Report report = run(CHAIN, "model=threshold", "seeds=0");
    assertThat(report.mainTable().orElseThrow().columns().stream().map(Column::name))
        .startsWith("step", "reached");
    assertThat(curve(report)).containsExactly(1, 2, 3, 4);
    assertThat(report.answer().finding().format()).contains("one seed reaches 4 of the 5 users");
    assertThat(curve(run(CHAIN, "model=threshold", "seeds=0", "threshold=0.51")))
        .containsExactly(1, 2, 3);
    assertThat(curve(run(CHAIN, "model=threshold", "seeds=0", "removed=2"))).containsExactly(1, 2);
  }

  @Test
  void eachUserCanHaveAThresholdOfTheirOwn() {
    Function<String, Dataset> own =
        cell ->
            new Dataset(
                new Users(
                    CHAIN.users().id(),
                    CHAIN.users().name(),
                    new Extras(Map.of("q", Texts.of("", "", "", cell, "")))),
                CHAIN.posts(),
                CHAIN.interactions(),
                CHAIN.follows(),
                CHAIN.tokens(),
                CHAIN.clock());
    assertThat(curve(run(own.apply("0.9"), "model=threshold", "seeds=0", "thresholds=q")))
        .endsWith(3);
    assertThatThrownBy(() -> run(own.apply("40"), "model=threshold", "seeds=0", "thresholds=q"))
        .hasMessageContaining("\"40\"");
  }

  @Test
  void randomModelsMatchTheirClosedFormsOnAChain() {
    assertThat(curve(run(CHAIN, "seeds=0", "infection=0.5", "runs=20000")))
        .containsExactly(new double[] {1, 1.5, 1.75, 1.875}, within(0.025));
    assertThat(curve(run(CHAIN, "seeds=0", "model=linear-threshold", "runs=4000")))
        .containsExactly(new double[] {1, 2, 3, 3.5}, within(0.03));
    Interval sir =
        run(CHAIN, "seeds=0", "model=sir", "infection=0.5", "recovery=0.5", "runs=20000")
            .answer()
            .headlines()
            .getFirst()
            .estimate();
    assertThat(sir.value()).isCloseTo(1 + 2 / 3.0 + 4 / 9.0 + 8 / 27.0, within(2 * sir.margin()));
    assertThat(sir.margin()).isBetween(0.01, 0.025);
  }

  @Test
  void suggestsSeedsAndRemovals() {
    assertThat(users(run(CHAIN, "model=threshold", "threshold=1", "k=2"), "seeds"))
        .containsExactlyInAnyOrder("0", "4");
    // Two stars, too large to try every choice. Only user 1 joins the source to the smaller.
    int[] follower = IntStream.range(1, 900).filter(user -> user != 300).toArray();
    int[] followee =
        Arrays.stream(follower).map(user -> user <= 2 ? user - 1 : user < 300 ? 2 : 300).toArray();
    Dataset stars = Networks.dataset(900, follower, followee);
    assertThat(users(run(stars, "k=2", "infection=0.9"), "seeds")).containsExactly("300", "2");
    Report contained = run(stars, "seeds=0", "infection=0.9", "contain=1");
    assertThat(users(contained, "removals")).containsExactly("1");
    Headline first = contained.answer().headlines().getFirst();
    assertThat(first.estimate().value()).isEqualTo(1);
    assertThat(first.baseline()).isCloseTo(1 + 0.9 + 0.81 * (1 + 0.9 * 297), within(15.0));
    assertThat(first.verdict()).isEqualTo(Headline.Verdict.BETTER);
  }

  @Test
  void contradictionsAreRefusedAndAStoppedRunIsDoubted() {
    assertThatThrownBy(() -> run(CHAIN, "seeds=0", "removed=0"))
        .hasMessageContaining("both a seed and removed");
    assertThatThrownBy(() -> run(CHAIN, "infection=0.1", "probability=0.2"))
        .hasMessageContaining("not both");
    assertThat(run(CHAIN, "seeds=0", "infection=1", "steps=2").answer().doubts()).hasSize(1);
  }

  /** SandIMIN, with its authors' settings, leaves 198 to 202. */
  @Test
  void containsASpreadOnNetHept() {
    Dataset data = new RealNetworks().dataset("nethept");
    Report report =
        run(data, "seeds=100 474 287 14 239 266 27 196 639 705", "contain=50", "runs=4096");
    assertThat(report.answer().headlines().getFirst().estimate().value()).isLessThan(200);
    assertThat(report.answer().headlines().getLast().estimate().value())
        .isCloseTo(290, within(5.0));
  }
}

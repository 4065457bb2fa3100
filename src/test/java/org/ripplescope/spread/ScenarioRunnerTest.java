package org.ripplescope.spread;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Bits;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

class ScenarioRunnerTest {
  private static final int RUNS = 40_000;

  private static Graph random(int users, int pairs, Random random) {
    return Graph.of(
        users, random.ints(pairs, 0, users).toArray(), random.ints(pairs, 0, users).toArray());
  }

  private static Graph mutual(Graph graph) {
    return graph.plus(graph.transpose()).unweighted();
  }

  private static Outcomes run(Scenario scenario, int runs) {
    return new ScenarioRunner(scenario, 1).runs(runs, Progress.NONE);
  }

  /** Easley and Kleinberg 19.3: those left out are the union of all clusters denser than 1 − q. */
  @Test
  void aThresholdCascadeStopsExactlyAtDenseClusters() {
    Random random = new Random(1);
    int stopped = 0;
    for (int trial = 0; trial < 200; trial++) {
      Graph ties = mutual(random(10, 18, random));
      int tenths = random.nextInt(11);
      int blocked = 0;
      // Users 0 and 1 are the seeds.
      for (int cluster = 4; cluster < 1 << 10; cluster += 4) {
        int members = cluster;
        if (IntStream.range(0, 10)
            .filter(user -> (members >> user & 1) == 1 && ties.degree(user) > 0)
            .allMatch(
                user ->
                    10 * ties.successors(user).filter(v -> (members >> v & 1) == 1).count()
                        > (10L - tenths) * ties.degree(user))) {
          blocked |= cluster;
        }
      }
      double[] chances =
          run(
                  Scenario.of(Contagion.THRESHOLD, ties)
                      .withThresholds(_ -> tenths / 10.0)
                      .seeded(0, 1),
                  9)
              .chances();
      for (int user = 0; user < 10; user++) {
        assertThat(chances[user]).isEqualTo(1 - (blocked >> user & 1));
      }
      stopped += Integer.bitCount(blocked) > 2 ? 1 : 0;
    }
    assertThat(stopped).isBetween(40, 160);
  }

  /** On a random graph of mean degree c, an outbreak reaches the root of s = 1 − exp(−cTs). */
  @ParameterizedTest
  @CsvSource({"0.2,0.5", "0.3,1", "0.05,0.1", "0.05,0.5"})
  void sirReachesTheSizeOfBondPercolation(double infection, double recovery) {
    int users = 20_000;
    Graph ties = mutual(random(users, 3 * users, new Random(2)));
    double passing = 0;
    for (int steps = 1; steps < 1000; steps++) {
      passing +=
          recovery * Math.pow(1 - recovery, steps - 1) * (1 - Math.pow(1 - infection, steps));
    }
    double share = 1;
    for (int turn = 0; turn < 1000; turn++) {
      share = 1 - 0.998 * Math.exp(-6 * passing * share);
    }
    Scenario scenario =
        Scenario.of(Contagion.SIR, ties.reweighted((_, _) -> infection))
            .recovering(recovery)
            .seeded(IntStream.range(0, 40).toArray());
    assertThat(run(scenario, 64).size().value() / users).isCloseTo(share, within(0.01));
  }

  /** A state of the exact Markov chain, as sets of users. */
  private record State(int ever, int sending) {}

  @ParameterizedTest
  @EnumSource(names = "THRESHOLD", mode = EnumSource.Mode.EXCLUDE)
  void everyStepEqualsFullEnumeration(Contagion model) {
    Random random = new Random(3);
    Graph sources = random(6, 45, random).reweighted((_, _) -> 0.1 + 0.1 * random.nextDouble());
    Scenario scenario =
        Scenario.of(model, sources).recovering(0.4).seeded(0, 1).without(5).lasting(6);
    Outcomes outcomes = run(scenario, RUNS);
    Map<State, Double> states = Map.of(new State(3, 3), 1.0);
    for (int step = 1; step <= 6; step++) {
      states = next(states, scenario);
      double ever = 0;
      double infected = 0;
      for (Map.Entry<State, Double> state : states.entrySet()) {
        ever += state.getValue() * Integer.bitCount(state.getKey().ever);
        infected += state.getValue() * Integer.bitCount(state.getKey().sending);
      }
      assertThat(outcomes.reached().at(step)).isCloseTo(ever, within(0.025));
      assertThat(outcomes.active().at(step))
          .isCloseTo(model.epidemic() ? infected : ever, within(0.025));
    }
    assertThat(outcomes.size().value()).isGreaterThan(2.4);
  }

  private static Map<State, Double> next(Map<State, Double> states, Scenario scenario) {
    Map<State, Double> next = new HashMap<>();
    states.forEach(
        (state, chance) -> {
          for (int sending = 0; sending < 1 << 5; sending++) {
            double all = chance;
            for (int user = 0; user < 5; user++) {
              double sends = chanceToSend(scenario, state, user);
              all *= (sending >> user & 1) == 1 ? sends : 1 - sends;
            }
            if (all > 0) {
              next.merge(new State(state.ever | sending, sending), all, Double::sum);
            }
          }
        });
    return next;
  }

  private static double chanceToSend(Scenario scenario, State state, int user) {
    if ((state.sending >> user & 1) == 1) {
      return scenario.model().epidemic() ? 1 - scenario.recovery() : 0;
    }
    if ((state.ever >> user & 1) == 1 && scenario.model() != Contagion.SIS) {
      return 0;
    }
    Graph sources = scenario.network().sources();
    double escape = 1;
    double earlier = 0;
    double latest = 0;
    for (int edge = sources.start(user); edge < sources.end(user); edge++) {
      if ((state.sending >> sources.target(edge) & 1) == 1) {
        escape *= 1 - sources.weight(edge);
        latest += sources.weight(edge);
      } else if ((state.ever >> sources.target(edge) & 1) == 1) {
        earlier += sources.weight(edge);
      }
    }
    return scenario.model().cumulative() ? latest / (1 - earlier) : 1 - escape;
  }

  @ParameterizedTest
  @EnumSource
  void aRunIsTheSameAloneAmongManyAndMomentByMoment(Contagion model) {
    Graph sources = random(40, 160, new Random(4)).reweighted((_, _) -> 0.3);
    Scenario scenario =
        Scenario.of(model, sources)
            .withThresholds(_ -> 0.3)
            .recovering(0.5)
            .seeded(0, 1, 2, 3, 4, 5)
            .lasting(12);
    ScenarioRunner runner = new ScenarioRunner(scenario, 1);
    Outcomes many = runner.runs(100, Progress.NONE);
    int number = many.runs() == 1 ? 0 : 70;
    Outcomes alone = runner.run(number, Progress.NONE);
    assertThat(alone.sizes()).containsExactly(many.sizes()[number]);
    assertThat(alone.lastStep()).isGreaterThan(1);
    for (int step = 1; step <= alone.lastStep() + 2; step++) {
      Moment moment = runner.moment(number, step, Progress.NONE);
      assertThat((double) moment.ever().cardinality()).isEqualTo(alone.reached().at(step));
      assertThat((double) moment.active().cardinality()).isEqualTo(alone.active().at(step));
      assertThat(
              Bits.of(
                  moment.attempts().stream()
                      .filter(Moment.Attempt::passed)
                      .mapToInt(Moment.Attempt::to)))
          .isEqualTo(moment.fresh());
    }
    assertThat(runner.meanSize(100, Progress.NONE)).isCloseTo(many.size().value(), within(1e-9));
    assertThat(Parallel.withThreads(1, () -> runner.runs(100, Progress.NONE)))
        .usingRecursiveComparison()
        .isEqualTo(many);
  }

  @ParameterizedTest
  @EnumSource(names = {"INDEPENDENT_CASCADE", "LINEAR_THRESHOLD"})
  void onTheSameDrawsMoreTiesNeverReachFewerInAnyRun(Contagion model) {
    Random random = new Random(5);
    Graph few = random(60, 150, random);
    Graph more = few.plus(random(60, 20, random));
    int[] small =
        run(Scenario.of(model, few.reweighted((_, _) -> 0.1)).seeded(0, 1, 2, 3), 500).sizes();
    int[] large =
        run(Scenario.of(model, more.reweighted((_, _) -> 0.1)).seeded(0, 1, 2, 3), 500).sizes();
    assertThat(IntStream.range(0, 500)).allMatch(run -> large[run] >= small[run]);
    assertThat(large).isNotEqualTo(small);
  }

  @Test
  void anEpidemicWithoutRecoveryEndsOnceNobodyIsAtRisk() {
    Graph chain = Graph.of(4, new int[] {1, 2}, new int[] {0, 1});
    Outcomes outcomes = run(Scenario.of(Contagion.SIR, chain).recovering(0).seeded(0), 10);
    assertThat(outcomes.reached().mean()).containsExactly(1, 2, 3);
    assertThat(outcomes.cutShort()).isFalse();
  }

  /** With certain ties there is one world, in which every removal can be tried. */
  @Test
  void containmentRemovesWhoeverSavesMostAtEachPick() {
    Random random = new Random(6);
    for (int trial = 0; trial < 12; trial++) {
      Scenario scenario =
          Scenario.of(Contagion.INDEPENDENT_CASCADE, random(30, 55, random))
              .seeded(0, 1)
              .without(2);
      for (int pick : Containment.choose(scenario, 3, 1, Progress.NONE)) {
        Scenario before = scenario;
        scenario = scenario.without(pick);
        assertThat(run(scenario, 1).sizes()[0])
            .isEqualTo(
                IntStream.range(2, 30)
                    .map(user -> run(before.without(user), 1).sizes()[0])
                    .min()
                    .orElseThrow());
      }
    }
  }
}

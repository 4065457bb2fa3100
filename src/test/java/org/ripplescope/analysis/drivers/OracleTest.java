package org.ripplescope.analysis.drivers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.analysis.drivers.paper.BayesianNetwork;
import org.ripplescope.analysis.drivers.paper.InfluentialRank;
import org.ripplescope.analysis.drivers.paper.JointActivation;
import org.ripplescope.analysis.drivers.paper.PaperMethods;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.Reach;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.spread.SpreadTrace;
import org.ripplescope.task.Progress;

/** Every algorithm against figures worked out by hand, or by going through all worlds. */
class OracleTest {
  private static final Goal EXPOSURE = new Goal(Networks.worked(), Objective.EXPOSURE, null);
  private static final Goal SPREAD = new Goal(Networks.worked(), Objective.SPREAD, null);
  private static final Campaign WORKED =
      Networks.campaign(EXPOSURE, new double[] {0.9, 0.5, 0.4, 0.2, 0.7, 0.1});

  @Test
  void enumerationGivesTheWorkedFigures() {
    Enumeration exact = new Enumeration(EXPOSURE);
    assertThat(IntStream.range(0, 6).mapToDouble(exact::reach).toArray())
        .containsExactly(new double[] {3.97, 3.5, 3.7, 2, 3, 1}, within(1e-9));
    assertThat(new Enumeration(SPREAD).reach(0)).isCloseTo(2.11, within(1e-9));
  }

  @Test
  void theSimulatorGivesEachUsersWorkedChance() {
    Reach reach = new Simulator(EXPOSURE, 1).inTurn(new int[] {0}, 200_000, Progress.NONE);
    assertThat(reach.repostChance())
        .containsExactly(new double[] {1, 0.55, 0.4, 0.16, 0, 0}, within(0.005));
    assertThat(reach.exposureChance())
        .containsExactly(new double[] {1, 1, 1, 0.4, 0, 0.57}, within(0.005));
  }

  @Test
  void theBayesianNetworkGivesTheWorkedActivation() {
    assertThat(activation(SPREAD))
        .containsExactly(new float[] {1, 0.61110f, 0.44444f, 0.17777f, 0, 0}, within(2e-5f));
    assertThat(JointActivation.reach(EXPOSURE, activation(EXPOSURE)))
        .isCloseTo(4.05555, within(2e-5));
  }

  @Test
  void driversWhoShareASweepDoNotAffectEachOther() {
    Goal goal =
        new Goal(
            Networks.random(60, 200, 0.5, SpreadModel.INDEPENDENT_CASCADE, 1),
            Objective.EXPOSURE,
            null);
    BayesianNetwork network = new BayesianNetwork(goal, Options.DEFAULTS);
    List<float[]> together = new ArrayList<>();
    List<float[]> alone = new ArrayList<>();
    network.activate(IntStream.range(0, 50).toArray(), together::add, Progress.NONE);
    IntStream.range(0, 50).forEach(d -> network.activate(new int[] {d}, alone::add, Progress.NONE));
    assertThat(together).containsExactlyElementsOf(alone);
  }

  @Test
  void influentialRankGivesTheWorkedScores() {
    assertThat(InfluentialRank.of(WORKED, 0.6, Progress.NONE))
        .containsExactly(
            new double[] {0.04190, 0.03407, 0.03601, 0.02557, 0.03198, 0.025}, within(1e-5));
  }

  @Test
  void leastOverlapMissesTheBestPairThatTheOthersFind() {
    assertThat(pair(PaperMethods.LEAST_OVERLAP)).containsExactly(0, 5);
    assertThat(pair(PaperMethods.TOP_C)).containsExactly(0, 1);
    assertThat(pair(PaperMethods.LARGEST_GAIN)).containsExactly(0, 4);
    assertThat(pair(ReverseSampling.METHOD)).containsExactly(0, 4);
  }

  @ParameterizedTest
  @EnumSource
  void simulatedMeansAndTheirErrorsAgreeWithEnumeration(SpreadModel contagion) {
    DoubleArrayList deviations = new DoubleArrayList();
    for (int graph = 0; graph < 8; graph++) {
      Goal goal = small(contagion, graph);
      Enumeration exact = new Enumeration(goal);
      double gain = exact.reach(0, 5, 7) - exact.reach(0, 5);
      double reach = exact.reach(0, 5, 7);
      for (int seed = 0; seed < 25; seed++) {
        Reach.Step last =
            new Simulator(goal, seed).inTurn(new int[] {0, 5, 7}, 2048, Progress.NONE).total();
        assertThat(last.gain().value()).isCloseTo(gain, within(5 * last.gain().error() + 0.005));
        if (last.reach().error() > 1e-9) {
          deviations.add((last.reach().value() - reach) / last.reach().error());
        }
      }
    }
    assertThat(deviations.doubleStream().average().orElseThrow()).isCloseTo(0, within(0.3));
    assertThat(deviations.doubleStream().map(z -> z * z).average().orElseThrow())
        .isCloseTo(1, within(0.35));
  }

  @ParameterizedTest
  @EnumSource
  void noCertificateIsWrong(SpreadModel contagion) {
    Options certificateAlone = Networks.options("sample-floor=false");
    BitSet excluded = BitSet.valueOf(new long[] {0b1100});
    for (int graph = 0; graph < 8; graph++) {
      Goal goal = small(contagion, graph);
      Enumeration exact = new Enumeration(goal);
      ReverseSampling method = new ReverseSampling(goal, Progress.NONE);
      for (Quota quota : List.of(Quota.of(1), Quota.of(3), new Quota(3, new int[] {9}, excluded))) {
        double optimum = exact.optimum(quota);
        for (int seed = 0; seed <= 25; seed++) {
          ChosenDrivers chosen =
              method.choose(
                  quota, seed == 0 ? Options.DEFAULTS : certificateAlone, seed, Progress.NONE);
          double share = exact.reach(chosen.drivers()) / optimum;
          assertThat(chosen.certificate().share()).isBetween(1 - 1 / Math.E - 0.01, share);
          assertThat(share).isBetween(seed == 0 ? 0.95 : 0.75, 1 + 1e-9);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void singleSpreadsAreTheWorldsThatTheMeansComeFrom(SpreadModel contagion) {
    Goal goal = new Goal(Networks.random(200, 900, 0.3, contagion, 1), Objective.EXPOSURE, null);
    Simulator simulator = new Simulator(goal, 3).boosted(1.5);
    int[] drivers = {4, 9};
    List<SpreadTrace> spreads =
        IntStream.range(0, 128).mapToObj(w -> simulator.spread(drivers, w)).toList();
    Reach.Step total = simulator.inTurn(drivers, 128, Progress.NONE).total();
    assertThat(spreads.stream().mapToLong(s -> s.repostersBy(s.lastRound())).average())
        .hasValueCloseTo(total.reposters().value(), within(1e-9));
    assertThat(spreads.stream().mapToLong(s -> s.exposedBy(s.lastRound())).average())
        .hasValueCloseTo(total.exposed().value(), within(1e-9));
  }

  @ParameterizedTest
  @EnumSource
  void everyStepReachesWhatItsDriversReachTogether(SpreadModel contagion) {
    SpreadNetwork channels = Networks.random(400, 1500, 0.3, contagion, 2);
    Simulator simulator = new Simulator(new Goal(channels, Objective.EXPOSURE, null), 1);
    int[] drivers = IntStream.range(0, 300).toArray();
    List<Reach.Step> steps = simulator.inTurn(drivers, 64, Progress.NONE).steps();
    for (int k : new int[] {1, 2, 17, 300}) {
      int[] first = IntStream.range(0, k).toArray();
      assertThat(
              IntStream.range(0, 64)
                  .mapToObj(world -> simulator.spread(first, world))
                  .mapToLong(spread -> spread.exposedBy(spread.lastRound()))
                  .average())
          .hasValueCloseTo(steps.get(k - 1).reach().value(), within(1e-9));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aBoostIsTheSameAsLargerProbabilities(SpreadModel contagion) {
    SpreadNetwork plain = Networks.random(200, 900, 0.1, contagion, 1);
    Graph doubled = plain.sources().reweighted((_, edge) -> 4 * plain.sources().weight(edge));
    Goal larger =
        new Goal(new SpreadNetwork(plain.followees(), doubled, contagion), Objective.SPREAD, null);
    Simulator boosted = new Simulator(new Goal(plain, Objective.SPREAD, null), 1).boosted(4);
    assertThat(boosted.glance(new int[] {4, 9}, Progress.NONE).steps())
        .isEqualTo(new Simulator(larger, 1).glance(new int[] {4, 9}, Progress.NONE).steps());
  }

  /** Both objectives, each with and without unequal worth. */
  private static Goal small(SpreadModel contagion, int graph) {
    return new Goal(
        Networks.random(12, 15, 0.9, contagion, graph),
        Objective.values()[graph % 2],
        graph % 4 < 2 ? null : new SplittableRandom(graph).doubles(12).toArray());
  }

  private static float[] activation(Goal goal) {
    List<float[]> all = new ArrayList<>();
    new BayesianNetwork(goal, Options.DEFAULTS).activate(new int[] {3, 0}, all::add, Progress.NONE);
    return all.getLast();
  }

  private static int[] pair(DriverMethod method) {
    Options jaccard = Networks.options("overlap=jaccard");
    return method.chooser().choose(WORKED, Quota.of(2), jaccard, 1, Progress.NONE).drivers();
  }
}

package org.ripplescope.analysis.drivers.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.ripplescope.analysis.drivers.ChosenDrivers;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.graph.Graph;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.spread.Objective;
import org.ripplescope.spread.SimulatedMean;
import org.ripplescope.spread.Simulator;
import org.ripplescope.spread.SpreadModel;
import org.ripplescope.spread.SpreadNetwork;
import org.ripplescope.task.Progress;

class SamplingTest {
  private static final int SETS = 100_000;

  /** A user with many followees takes each way of drawing: few hits, very many, and coins. */
  @ParameterizedTest
  @CsvSource({"0.001,false", "0.1,false", "0.1,true", "0.3,true", "0.6,false", "0.6,true"})
  void eachSourceIsMetWithItsProbability(double chance, boolean unequal) {
    int count = 1200;
    Graph star = Graph.of(count + 1, new int[count], IntStream.rangeClosed(1, count).toArray());
    Graph sources = star.reweighted((_, edge) -> unequal && edge % 2 == 1 ? chance / 4 : chance);
    double[] worth = new double[count + 1];
    worth[0] = 1;
    SpreadNetwork channels = new SpreadNetwork(star, sources, SpreadModel.INDEPENDENT_CASCADE);
    ReverseSample sample = sample(new Goal(channels, Objective.SPREAD, worth), 2000);
    for (int parity = 0; parity < 2; parity++) {
      double met = 0;
      for (int user = 1 + parity; user <= count; user += 2) {
        for (Shard shard : sample.shards) {
          met += shard.counts[user];
        }
      }
      double expected = 2000.0 * count / 2 * sources.weight(parity);
      assertThat(met).isCloseTo(expected, within(4 * Math.sqrt(expected)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theShareOfSetsMetIsTheSimulatedReach(SpreadModel contagion) {
    Goal goal = new Goal(Networks.random(300, 2400, 0.2, contagion, 1), Objective.EXPOSURE, null);
    int[] drivers = {1, 2, 3};
    SimulatedMean simulated =
        new Simulator(goal, 1).inTurn(drivers, 40_000, Progress.NONE).total().reach();
    assertThat(300.0 * sample(goal, SETS).check(drivers, 7) / SETS)
        .isCloseTo(simulated.value(), within(4 * Math.hypot(simulated.error(), 0.5)));
  }

  @Test
  void neitherTheCutOffNorSettlingChangesThePicks() {
    SpreadNetwork channels = Networks.random(2000, 9000, 0.35, SpreadModel.INDEPENDENT_CASCADE, 1);
    Goal goal = new Goal(channels, Objective.SPREAD, null);
    Greedy greedy = new Greedy(2000, Quota.of(12), Progress.NONE);
    ReverseSample whole = sample(goal, 20_000);
    Cover plain = greedy.cover(whole, 0);
    assertThat(greedy.cover(whole, 10_000).drivers()).isEqualTo(plain.drivers());
    assertThat(whole.check(plain.drivers(), 1)).isEqualTo(plain.covered());

    ReverseSample settled = sample(goal, 5000);
    settled.settle(Arrays.copyOf(plain.drivers(), 4));
    settled.growTo(20_000);
    Cover shortened = greedy.cover(settled, 0);
    assertThat(shortened.drivers()).isEqualTo(plain.drivers());
    assertThat(shortened.covered()).isEqualTo(plain.covered());
    assertThat(settled.entries()).isLessThan(whole.entries());
  }

  /**
   * One ring of 1,320 users and three of 560. Two drivers reach 63% of them, and once the first is
   * settled the bound allows for everybody.
   */
  @Test
  void aSettledDriverThatStallsTheCertificateIsReleased() {
    int[] users = IntStream.range(0, 3000).toArray();
    int[] next =
        Arrays.stream(users)
            .map(u -> u < 1320 ? (u + 1) % 1320 : 1320 + (u - 1317) % 1680)
            .toArray();
    Graph rings = Graph.of(3000, users, next);
    Goal goal =
        new Goal(
            new SpreadNetwork(rings, rings, SpreadModel.INDEPENDENT_CASCADE),
            Objective.SPREAD,
            null);
    ChosenDrivers chosen =
        new ReverseSampling(goal, Progress.NONE)
            .choose(Quota.of(2), Options.DEFAULTS, 1, Progress.NONE);
    assertThat(chosen.drivers()[0]).isLessThan(1320);
    assertThat(chosen.certificate().share()).isGreaterThan(0.635);
  }

  private static ReverseSample sample(Goal goal, int size) {
    ReverseSample sample =
        new ReverseSample(new ReverseGraph(goal, Progress.NONE), 1, Progress.NONE);
    sample.growTo(size);
    return sample;
  }
}

package org.ripplescope.study.simulation.lessons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.lesson.Toys.reading;
import static org.ripplescope.lesson.Toys.tried;
import static org.ripplescope.lesson.Toys.value;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.Formula;
import org.ripplescope.lesson.Toy;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.lesson.Toys;

/** What the texts of the lessons on spreading say. */
class SpreadClaimsTest {
  private static final ToyState START = Toys.at(0);

  private static double adopters(ToyFrame frame) {
    return reading(frame, "Adopt");
  }

  @Test
  void aClusterHoldsOutWhileItsDensityIsAboveTheBar() {
    Toy toy = new DenseCluster();
    assertThat(adopters(toy.frame(START))).isEqualTo(6);
    assertThat(value(toy.frame(START), 1)).isEqualTo(0.75);
    assertThat(adopters(toy.frame(START.with(DenseCluster.THRESHOLD, 0.3)))).isEqualTo(6);
    assertThat(List.of("lower", "bridge", "inside"))
        .allMatch(name -> adopters(tried("thresholds", name)) == 10);
    assertThat(adopters(tried("thresholds", "higher"))).isEqualTo(2);
    assertThat(value(tried("thresholds", "higher"), 1)).isEqualTo(0.5);
    for (int bridges = 0; bridges <= 3; bridges++) {
      for (int notch = 1; notch <= 20; notch++) {
        ToyFrame frame =
            toy.frame(
                START
                    .with(DenseCluster.BRIDGES, bridges)
                    .with(DenseCluster.THRESHOLD, notch / 20.0));
        assertThat(adopters(frame) == 10 || value(frame, 1) > 1 - notch / 20.0).isTrue();
      }
    }
  }

  @Test
  void theMeanThresholdSaysNothingOfACrowd() {
    ToyFrame stalled = new Crowd().frame(START);
    ToyFrame joined = new Crowd().frame(START.with(Crowd.SECOND, 1));
    ToyFrame eager = new Crowd().frame(START.with(Crowd.LAST, 2));
    assertThat(List.of(stalled, joined, eager))
        .map(SpreadClaimsTest::adopters)
        .containsExactly(1.0, 8.0, 1.0);
    assertThat(List.of(stalled, joined, eager))
        .map(frame -> value(frame, 0))
        .containsExactly(3.625, 3.5, 1.75);
  }

  @Test
  void longTiesSpeedASimpleContagionAndOnlyWideBridgesAComplexOne() {
    for (int needed = 1; needed <= 2; needed++) {
      ToyFrame plain = new LongTies().frame(START.with(LongTies.NEEDED, needed));
      assertThat(reading(plain, "Steps")).isEqualTo(6 * needed);
      assertThat(value(plain, 1)).isEqualTo(value(plain, 0));
    }
    List<ToyFrame> frames =
        Stream.of("simple", "narrow", "wide").map(name -> tried("weak-ties", name)).toList();
    assertThat(frames)
        .allMatch(frame -> adopters(frame) == 26)
        .map(frame -> reading(frame, "Steps"))
        .containsExactly(4.0, 12.0, 6.0);
    assertThat(adopters(tried("weak-ties", "complex"))).isEqualTo(6);
    Graph rewired = new LongTies().setup(START.with(LongTies.SWAPS, 2)).network().ties();
    assertThat(IntStream.range(0, 26).map(rewired::degree)).containsOnly(4);
  }

  @Test
  void aBridgeIsWorthItsChanceTimesWhatLiesBeyond() {
    // From one of four who all know each other, at a chance of a half, it reaches 3.25.
    for (double chance : new double[] {0.05, 0.12, 0.15}) {
      ToyFrame frame = new IdleBridge().frame(START.with(IdleBridge.WEAK, chance));
      assertThat(value(frame, 0)).isCloseTo(3.25 * chance, within(0.03));
      assertThat(value(frame, 0) > value(frame, 1)).isEqualTo(chance > 0.14);
    }
  }

  @Test
  void anOutbreakFollowsItsReproductionNumber() {
    assertThat(reading(new Vaccination().frame(START), "Nobody")).isCloseTo(23, within(1.0));
    ToyFrame mild = tried("epidemics", "mild");
    assertThat(value(mild, 1)).isCloseTo(0.59, within(0.005));
    assertThat(reading(mild, "Nobody")).isLessThan(2);
    ToyFrame slow = tried("epidemics", "slow");
    assertThat(value(slow, 1)).isCloseTo(2.15, within(0.005));
    assertThat(reading(slow, "Nobody")).isGreaterThan(8);
  }

  @Test
  void hubsAreTheBestToVaccinateAndFriendsTheNextBest() {
    ToyFrame six = tried("epidemics", "hubs");
    double all = reading(six, "Nobody");
    double prevented = all - reading(six, "The hubs");
    assertThat(prevented / all).isCloseTo(0.75, within(0.03));
    assertThat(all - reading(six, "Random people")).isLessThan(prevented / 2);
    assertThat(value(six, 1)).isCloseTo(0.91, within(0.005));
    ToyFrame ten = tried("epidemics", "friends");
    assertThat(reading(ten, "Their friends") / reading(ten, "Random people"))
        .isCloseTo(0.5, within(0.1));
  }

  @Test
  void clusteringStopsAnOutbreakAboveTheThreshold() {
    ToyFrame ring = new ClusteredOutbreak().frame(START);
    ToyFrame rewired = new ClusteredOutbreak().frame(START.with(ClusteredOutbreak.REWIRE, 0.2));
    assertThat(value(ring, 1)).isCloseTo(1.38, within(0.005));
    assertThat(reading(ring, "Fall ill")).isCloseTo(10, within(1.0));
    assertThat(value(rewired, 1)).isLessThan(1.1 * value(ring, 1));
    assertThat(reading(rewired, "Fall ill")).isGreaterThan(5 * reading(ring, "Fall ill"));
  }

  private static List<String> gaps(ToyFrame frame) {
    return frame.equations().stream()
        .map(gap -> Formula.decimal(Math.round(100 * gap.value()) / 100.0))
        .toList();
  }

  @Test
  void homophilyFakesOrHidesInfluenceAndMatchingNeedsTrueRecords() {
    assertThat(gaps(new FriendPairs(false).frame(START))).containsExactly("0.36", "0.00", "0.00");
    assertThat(gaps(tried("homophily", "mixed"))).containsOnly("0.00");
    assertThat(gaps(tried("homophily", "twin"))).containsOnly("0.35");
    assertThat(gaps(tried("homophily", "both"))).containsExactly("0.46", "0.15", "0.15");
    assertThat(gaps(tried("homophily", "opposites"))).containsExactly("-0.02", "0.25", "0.25");
    assertThat(gaps(new FriendPairs(true).frame(START))).containsExactly("0.36", "0.30", "0.00");
    assertThat(gaps(new FriendPairs(true).frame(START.with(FriendPairs.RECORDED, 1))))
        .containsExactly("0.36", "0.00", "0.00");
  }

  @Test
  void theExactGapsAreThoseOfASimulatedSurvey() {
    Random random = new Random(1);
    // By the follower's taste on file, whether the leader adopts, and whether the follower does.
    double[][][] counts = new double[2][2][2];
    for (int pair = 0; pair < 400_000; pair++) {
      boolean leaderIsFan = random.nextBoolean();
      boolean fan = leaderIsFan == (random.nextInt(12) < 10);
      boolean leads = random.nextDouble() < (leaderIsFan ? 0.8 : 0.2);
      boolean follows =
          random.nextDouble() < (fan ? 0.8 : 0.2) || (leads && random.nextDouble() < 0.3);
      counts[fan == (random.nextDouble() < 0.75) ? 1 : 0][leads ? 1 : 0][follows ? 1 : 0]++;
    }
    double matched =
        Stream.of(counts)
            .mapToDouble(c -> c[1][1] / (c[1][0] + c[1][1]) - c[0][1] / (c[0][0] + c[0][1]))
            .average()
            .orElseThrow();
    ToyState state = START.with(FriendPairs.ALIKE, 10).with(FriendPairs.INFLUENCE, 0.3);
    assertThat(value(new FriendPairs(true).frame(state), 1)).isCloseTo(matched, within(0.005));
  }
}

package org.ripplescope.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ripplescope.lesson.Toys.at;
import static org.ripplescope.lesson.Toys.drawn;
import static org.ripplescope.lesson.Toys.order;
import static org.ripplescope.lesson.Toys.reading;
import static org.ripplescope.lesson.Toys.tried;
import static org.ripplescope.lesson.Toys.value;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The toys against closed forms, and every claim of the things to try and of the failures. */
class ClaimsTest {
  @Test
  void aClickTurnsAToyToThatNode() {
    Toy cascade = Lessons.cascades().model();
    ToyFrame ofDee = cascade.frame(Toys.at(2).clicking(ToyUsers.DEE, false));
    assertThat(Toys.value(ofDee, 2)).isEqualTo(Toys.reading(ofDee, "Dee"));
    ToyFrame ofCai = Lessons.opinion().model().frame(Toys.at(3).clicking(ToyUsers.CAI, false));
    assertThat(Toys.value(ofCai, 0)).isEqualTo(Toys.reading(ofCai, "Cai"));
    // Bo and his three followers at 0.6 each.
    ToyFrame ofBo = Lessons.drivers().model().frame(Toys.at(0).clicking(ToyUsers.BO, true));
    assertThat(Toys.value(ofBo, 1)).isCloseTo(2.8, within(0.02));
    ToyFrame ofMatch = Lessons.recommend().model().frame(Toys.at(3).clicking(5, false));
    assertThat(ofMatch.equations().getFirst().live().plain()).endsWith("= 0.60");
    ToyFrame ofEli = Lessons.alignment().model().frame(Toys.at(0).clicking(ToyUsers.ELI, false));
    assertThat(Toys.order(ofEli)).isNotEmpty().allMatch(pair -> pair.endsWith("Eli"));
  }

  @Test
  void cascadesFollowTheSurvivalFormula() {
    DoubleUnaryOperator hazard =
        s -> -Math.expm1(-0.8 * s) / 4 - Math.expm1(-0.3 * s) * (1 / 3.0 + 1 / 2.0);
    ToyFrame usual = new NextReposter().frame(at(2));
    assertThat(value(usual, 1)).isCloseTo(hazard.applyAsDouble(0.5), within(1e-5));
    assertThat(reading(usual, "Fay"))
        .isCloseTo(
            hazard.applyAsDouble(0.5) / DoubleStream.of(0.6, 0.3, 0.5).map(hazard).sum(),
            within(1e-5));
    assertThat(order(usual)).containsExactly("Dee", "Fay", "Eli");

    assertThat(reading(tried("cascades", "susceptible"), "Fay")).isGreaterThan(0.5);
    ToyFrame silent = tried("cascades", "silent");
    assertThat(value(silent, 1)).isLessThan(value(usual, 1) * 2 / 3);
    assertThat(reading(silent, "Fay")).isCloseTo(reading(usual, "Fay"), within(0.005));
    ToyFrame late = tried("cascades", "wait");
    assertThat(value(late, 1)).isLessThan(value(usual, 1) / 5);
    assertThat(order(late)).isEqualTo(order(usual));
    assertThat(order(tried("cascades", "credit"))).startsWith("Cai");
    assertThat(order(new NextReposter().frame(at(3)))).startsWith("Ann");
  }

  @Test
  void sharedNewsLooksLikeInfluence() {
    Toy toy = new SharedNews();
    for (int step = 0; step <= toy.lastStep(); step++) {
      ToyFrame frame = toy.frame(at(step));
      assertThat(reading(frame, "Ann → Fay")).isGreaterThan(reading(frame, "Ann → Bo"));
    }
    // The rate of highest likelihood is the events over the exposure, Σ ln(1 + delay).
    assertThat(reading(toy.frame(at(2)), "Ann → Fay"))
        .isCloseTo(0.8 / (0.8 * Math.log(2) + 0.2 * Math.log(25)), within(0.15));
    ToyFrame reversed = toy.frame(at(2).with(SharedNews.LEAD, -1));
    assertThat(reading(reversed, "Fay → Ann")).isGreaterThan(0.4);
    assertThat(reading(reversed, "Ann → Fay")).isLessThan(0.1);
    assertThat(reading(toy.frame(at(2).with(SharedNews.SHARED, 0)), "Ann → Fay")).isLessThan(0.05);
  }

  @Test
  void leadersFollowTopicEvidence() {
    ToyFrame usual = new TopicLeaders().frame(at(3));
    assertThat(reading(usual, "Ann"))
        .isCloseTo(3 * Math.sqrt(7), within(1e-6))
        .isCloseTo(7.94, within(0.005));
    assertThat(order(usual)).containsExactly("Ann", "Cai", "Bo");
    assertThat(order(new TopicLeaders().frame(at(0)))).startsWith("Bo");

    assertThat(reading(tried("opinion", "readers"), "Ann") / reading(usual, "Ann"))
        .isBetween(1.3, 1.4);
    assertThat(order(tried("opinion", "celebrity"))).startsWith("Ann", "Bo");
    ToyFrame hostile = tried("opinion", "hostile");
    assertThat(value(hostile, 0)).isEqualTo(reading(usual, "Cai")).isCloseTo(5.29, within(0.005));
    assertThat(value(hostile, 1))
        .isCloseTo(3 * (6 / 12.0) / 9, within(1e-9))
        .isLessThan(value(new TopicLeaders().frame(at(4)), 1));
    ToyFrame recent = tried("opinion", "half-life");
    assertThat(reading(recent, "Ann")).isCloseTo(1.5 * Math.sqrt(4), within(1e-6));
    assertThat(order(recent)).startsWith("Cai");
  }

  @Test
  void spamBuysTheLead() {
    Function<ToyState, String> leader = dials -> order(new KeywordSpam().frame(dials)).getFirst();
    assertThat(Stream.of(at(2), at(3)).map(leader)).containsExactly("Ann", "Cai");
    assertThat(Stream.of(at(1), at(2)).map(dials -> dials.with(KeywordSpam.PUPPETS, 1)).map(leader))
        .containsExactly("Ann", "Cai");
  }

  @Test
  void driversGainWhatTheClosedFormsSay() {
    Offset<Double> simulated = within(0.025);
    ToyFrame first = new GreedyDrivers().frame(at(0));
    assertThat(order(first)).startsWith("Ann", "Bo", "Cai");
    assertThat(reading(first, "Bo")).isCloseTo(1 + 3 * 0.6, simulated);

    ToyFrame second = tried("drivers", "overlap");
    assertThat(order(second)).startsWith("Cai");
    assertThat(reading(second, "Cai")).isCloseTo(1 + 0.6 + 0.36 + 0.216, simulated);
    assertThat(reading(second, "Bo")).isCloseTo(1 + 3 * 0.6 * 0.4, simulated);
    ToyFrame weak = tried("drivers", "weak");
    assertThat(order(weak)).startsWith("Bo");
    assertThat(reading(weak, "Cai")).isCloseTo(1.248, simulated);
    ToyFrame strong = tried("drivers", "strong");
    assertThat(reading(strong, "Cai")).isEqualTo(4);
    assertThat(reading(strong, "Ann")).isCloseTo(3.4, simulated);
    assertThat(reading(tried("drivers", "certain"), "Bo")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 0.4, 0.6, 0.9, 1})
  void greedyMissesTheBestPairWhereRepostsAreLikely(double p) {
    ToyFrame frame = new GreedyTrap().frame(at(1).with(GreedyTrap.CHANCE, p));
    double greedy = 2 + 7 * p - 2 * p * p;
    assertThat(value(frame, 0)).isCloseTo(greedy, within(0.03));
    assertThat(value(frame, 1)).isCloseTo(Math.max(greedy, 2 + 6 * p), within(0.03));
    assertThat(value(frame, 1) > value(frame, 0)).isEqualTo(p > 0.5);
  }

  @Test
  void postsScoreTrustTimesTaste() {
    ToyFrame usual = new TrustAndTaste().frame(at(3));
    assertThat(reading(usual, "recipe")).isCloseTo(0.501 * (0.6 * 0.1 + 0.4 * 0.9), within(1e-6));
    assertThat(order(usual)).containsExactly("match", "recipe", "snacks");
    assertThat(new TrustAndTaste().frame(at(4)).readings()).isEqualTo(usual.readings());

    assertThat(order(tried("recommend", "food"))).startsWith("recipe");
    ToyFrame two = tried("recommend", "two");
    assertThat(order(two)).startsWith("recipe");
    assertThat(value(two, 0)).isCloseTo(0.95, within(1e-6));
    assertThat(order(tried("recommend", "distrust"))).endsWith("match");
    assertThat(order(tried("recommend", "idol"))).endsWith("match");
  }

  @Test
  void strangersCannotBreakTheBubble() {
    Toy toy = new FilterBubble();
    ToyFrame popular = toy.frame(at(2));
    assertThat(order(popular)).containsExactly("match", "recipe", "tactics");
    assertThat(value(popular, 1)).isGreaterThan(reading(popular, "match") / 0.601);
    assertThat(popular.readings()).isEqualTo(toy.frame(at(0)).readings());
    assertThat(order(toy.frame(at(2).with(FilterBubble.IN_DEE, 0.1))))
        .containsExactly("match", "tactics", "recipe");
  }

  @Test
  void matchesSpreadFromTheAnchors() {
    // Each match colours two accounts.
    ToyFrame usual = new SharedFriends().frame(at(5));
    assertThat(drawn(usual, "Matched")).isEqualTo(10);
    assertThat(value(usual, 0)).isCloseTo(4 / Math.sqrt(5 * 4), within(1e-6));

    assertThat(drawn(tried("alignment", "one"), "Open")).isEqualTo(12);
    ToyFrame strict = tried("alignment", "strict");
    assertThat(drawn(strict, "Matched")).isEqualTo(8);
    assertThat(strict.story().format()).contains("Eli", "0.89", "below the threshold");
    ToyFrame missing = tried("alignment", "missing");
    assertThat(drawn(missing, "Open")).isEqualTo(10);
    assertThat(missing.story().format()).contains("rival");
    assertThat(drawn(tried("alignment", "three"), "Matched")).isEqualTo(8);
  }

  @Test
  void aStrangerIsTakenForGus() {
    ToyState two = at(2).with(FalseMatch.COMMON, 2);
    assertThat(
            Stream.of(
                    at(2).with(SharedFriends.THRESHOLD, 1),
                    two,
                    two.with(SharedFriends.THRESHOLD, 0.7))
                .map(dials -> drawn(new FalseMatch().frame(dials), "Matched wrongly")))
        .containsExactly(2L, 2L, 0L);
  }
}

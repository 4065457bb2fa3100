package org.ripplescope.study.simulation.lessons;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;

/**
 * Pairs of a leader and a follower, who adopt by their own taste or, the follower, by influence.
 * The numbers are exact, for very many such pairs; the picture is one run on twelve.
 */
final class FriendPairs extends SandboxToy {
  static final ToySlider ALIKE = new ToySlider("lesson.homophily.knob.alike", 0, 12, 2, 12);
  static final ToySlider INFLUENCE = ToySlider.share("lesson.homophily.knob.influence", 0);
  static final ToySlider RECORDED =
      new ToySlider("lesson.homophily.knob.recorded", 0.5, 1, 0.05, 0.75);
  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.homophily.try.mixed", 0, 1, Map.of(ALIKE, 6.0)),
          Exercise.of("lesson.homophily.try.twin", 1, 1, Map.of(ALIKE, 6.0, INFLUENCE, 0.7)),
          Exercise.of("lesson.homophily.try.both", 2, 1, Map.of(INFLUENCE, 0.3)),
          Exercise.of("lesson.homophily.try.opposites", 1, 1, Map.of(ALIKE, 0.0, INFLUENCE, 0.5)));

  private static final int PAIRS = 12;

  /** The chance to adopt unprompted, for others and for fans. */
  private static final double[] OWN = {0.2, 0.8};

  private static final double GOLDEN_RATIO = 0.6180339887;

  private final boolean misrecorded;

  /** With {@code misrecorded}, some tastes are on file wrongly. */
  FriendPairs(boolean misrecorded) {
    this.misrecorded = misrecorded;
  }

  @Override
  public List<ToySlider> knobs() {
    return misrecorded ? List.of(RECORDED, ALIKE, INFLUENCE) : List.of(ALIKE, INFLUENCE);
  }

  @Override
  public int lastStep() {
    return 1;
  }

  /** The two that look alike: taste alone, and influence alone. */
  @Override
  public List<SandboxSetup> setups(ToyState dials) {
    return List.of(setup(new ToyState(Map.of(), 0)), setup(EXERCISES.get(1).dials()));
  }

  /**
   * Each leader's row is even, and their follower's the next. The leaders of the upper half are
   * fans.
   */
  @Override
  SandboxSetup setup(ToyState dials) {
    int half = PAIRS / 2;
    IntPredicate fan =
        user -> (user / 2 < half) == (user % 2 == 0 || user / 2 % half < dials.whole(ALIKE) / 2);
    Graph ties =
        Graph.of(
            2 * PAIRS,
            IntStream.range(0, PAIRS).map(pair -> 2 * pair + 1).toArray(),
            IntStream.range(0, PAIRS).map(pair -> 2 * pair).toArray());
    SandboxNetwork network =
        ToyNetworks.of(
            ties,
            false,
            IntStream.range(0, 2 * PAIRS)
                .mapToObj(
                    user ->
                        new double[] {
                          2 * (user / 2 % half), (user / 2 < half ? 5 : 1.7) - 1.7 * (user % 2)
                        })
                .toArray(double[][]::new));
    for (int user = 0; user < 2 * PAIRS; user++) {
      network =
          network.describing(
              user,
              fan.test(user)
                  ? Message.of("lesson.homophily.fan", network.users().label(user)).format()
                  : "",
              Double.NaN);
    }
    // Evenly spread in place of random, so that so few users still show the chances.
    int[] adopters =
        IntStream.range(0, 2 * PAIRS)
            .filter(user -> (user + 1) * GOLDEN_RATIO % 1 < OWN[fan.test(user) ? 1 : 0])
            .toArray();
    return new SandboxSetup(
        network,
        null,
        Rules.of(Contagion.INDEPENDENT_CASCADE).with(Rules.INFECTION, dials.get(INFLUENCE)),
        Picks.NONE.seeding(adopters));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    double right = misrecorded ? dials.get(RECORDED) : 1;
    double[] all = {1, 1};
    double[] fans = {1 - right, right};
    double[] others = {right, 1 - right};
    double influence = dials.get(INFLUENCE);
    double unprompted = (OWN[0] + OWN[1]) / 2;
    List<Equation> equations =
        List.of(
            gap(
                "lesson.homophily.seen",
                "g = P(F | L) − P(F | ¬L)",
                "g = # − # = #",
                follows(dials, true, all),
                follows(dials, false, all)),
            gap(
                "lesson.homophily.matched",
                "m = ÷{g_1 + g_2}{2}",
                "m = # − # = #",
                (follows(dials, true, fans) + follows(dials, true, others)) / 2,
                (follows(dials, false, fans) + follows(dials, false, others)) / 2),
            Equation.of(
                "lesson.homophily.experiment",
                "e = β (1 − a)",
                "e = # × (1 − #) = #",
                influence * (1 - unprompted),
                influence,
                unprompted));
    ToyFrame frame =
        played(
            dials,
            equations,
            "lesson.homophily.gap",
            equations.stream()
                .map(each -> new Reading(each.meaning(), each.value()))
                .toArray(Reading[]::new));
    return dials.step() > 0 && influence > 0
        ? frame
        : new ToyFrame(
            Message.of("lesson.homophily.step." + dials.step()),
            frame.network(),
            equations,
            frame.heading(),
            frame.readings());
  }

  private static Equation gap(
      String meaning, String rule, String live, double with, double without) {
    return Equation.of(meaning, rule, live, with - without, with, without);
  }

  /**
   * The chance that a follower adopts, given whether their leader has.
   *
   * @param counted the share of the followers of each taste who are looked at
   */
  private static double follows(ToyState dials, boolean leaderAdopts, double[] counted) {
    double alike = dials.get(ALIKE) / PAIRS;
    double spared = leaderAdopts ? 1 - dials.get(INFLUENCE) : 1;
    double pairs = 0;
    double adopting = 0;
    for (int leader = 0; leader < OWN.length; leader++) {
      for (int follower = 0; follower < OWN.length; follower++) {
        double share =
            (leader == follower ? alike : 1 - alike)
                * (leaderAdopts ? OWN[leader] : 1 - OWN[leader])
                * counted[follower];
        pairs += share;
        adopting += share * (1 - (1 - OWN[follower]) * spared);
      }
    }
    return adopting / pairs;
  }
}

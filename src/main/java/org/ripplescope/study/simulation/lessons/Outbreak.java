package org.ripplescope.study.simulation.lessons;

import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.math.Bits;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Scenario;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;

/** The textbook's account of an SIR set-up. */
final class Outbreak {
  static final ToySlider INFECTION = ToySlider.share("lesson.epidemics.knob.infection", 0.3);
  static final ToySlider RECOVERY =
      new ToySlider("lesson.epidemics.knob.recovery", 0.1, 1, 0.05, 0.5);

  private Outbreak() {}

  static Rules rules(ToyState dials) {
    return Rules.of(Contagion.SIR)
        .with(Rules.INFECTION, dials.get(INFECTION))
        .with(Rules.RECOVERY, dials.get(RECOVERY));
  }

  /**
   * The chance that a tie passes it on, and then the reproduction number among those who are not
   * removed.
   */
  static List<Equation> equations(SandboxSetup setup) {
    double infection = setup.rules().get(Rules.INFECTION);
    double recovery = setup.rules().get(Rules.RECOVERY);
    double chance = Scenario.transmissibility(infection, recovery);
    Graph open =
        setup
            .network()
            .ties()
            .among(
                Bits.except(setup.network().size(), Picks.rows(setup.picks().removed())).stream()
                    .toArray());
    long onward =
        IntStream.range(0, open.nodes())
            .mapToLong(user -> open.degree(user) * (open.degree(user) - 1L))
            .sum();
    int ends = Math.max(1, open.edges());
    return List.of(
        Equation.of(
            "lesson.epidemics.chance",
            "T = ÷{β}{β + γ − βγ}",
            "T = ÷{#}{# + # − # × #} = #",
            chance,
            infection,
            infection,
            recovery,
            infection,
            recovery),
        Equation.of(
            "lesson.epidemics.number",
            "R = T ÷{∑_v k_v (k_v − 1)}{∑_v k_v}",
            "R = # × ÷{#}{#} = #",
            chance * onward / ends,
            chance,
            onward,
            ends));
  }
}

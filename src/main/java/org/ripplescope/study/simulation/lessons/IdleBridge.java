package org.ripplescope.study.simulation.lessons;

import java.util.List;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.Tie;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;

/** Two circles of friends and one weak tie, which matters only as far as it is used. */
final class IdleBridge extends SandboxToy {
  static final ToySlider WEAK = new ToySlider("lesson.weak-ties.knob.weak", 0, 0.5, 0.01, 0.05);
  static final ToySlider STRONG = ToySlider.share("lesson.weak-ties.knob.strong", 0.5);

  private static final String TIES = "AB AC AD BC BD CD EF EG EH FG FH GH AE";
  private static final Tie BRIDGE = Tie.between(0, ToyNetworks.row('E'));
  private static final double[][] PLACES = {
    {4, 2.5}, {2, 5}, {0, 2.5}, {2, 0}, {6.5, 2.5}, {8.5, 5}, {10.5, 2.5}, {8.5, 0}
  };

  @Override
  public List<ToySlider> knobs() {
    return List.of(WEAK, STRONG);
  }

  @Override
  public int lastStep() {
    return 4;
  }

  @Override
  public int tellingStep() {
    return 1;
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    Graph ties = ToyNetworks.ties(PLACES.length, TIES);
    Graph chances =
        ties.reweighted(
            (user, edge) ->
                dials.get(Tie.between(user, ties.target(edge)).equals(BRIDGE) ? WEAK : STRONG));
    return new SandboxSetup(
        ToyNetworks.of(chances, true, PLACES),
        null,
        Rules.of(Contagion.INDEPENDENT_CASCADE).with(Rules.Chances.LEARNED),
        Picks.NONE.seeding(0));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    SandboxSetup setup = setup(dials);
    Equation weak = worth("lesson.weak-ties.weak", setup, BRIDGE);
    Equation strong = worth("lesson.weak-ties.strong", setup, Tie.between(0, 1));
    return played(
        dials,
        List.of(weak, strong),
        "lesson.weak-ties.worth",
        new Reading(weak.meaning(), weak.value()),
        new Reading(strong.meaning(), strong.value()));
  }

  private static Equation worth(String meaning, SandboxSetup setup, Tie tie) {
    double whole = reach(setup, 8 * RUNS);
    double cut = reach(setup.with(setup.picks().togglingCut(tie)), 8 * RUNS);
    return Equation.of(meaning, "w_e = σ − σ_{−e}", "w ≈ # − # ≈ #", whole - cut, whole, cut);
  }
}

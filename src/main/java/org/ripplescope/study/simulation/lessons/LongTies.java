package org.ripplescope.study.simulation.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.spread.Contagion;
import org.ripplescope.spread.Outcomes;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** Simple and complex contagion on a ring, some of whose ties can be made long. */
final class LongTies extends SandboxToy {
  static final ToySlider NEEDED = ToySlider.whole("lesson.weak-ties.knob.needed", 1, 2, 1);
  static final ToySlider SWAPS = ToySlider.whole("lesson.weak-ties.knob.swaps", 0, 2, 0);
  static final ToySlider BRIDGE = ToySlider.whole("lesson.weak-ties.knob.bridge", 0, 3, 0);
  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.weak-ties.try.simple", 0, 12, Map.of(SWAPS, 2.0)),
          Exercise.of("lesson.weak-ties.try.complex", 2, 12, Map.of(NEEDED, 2.0, SWAPS, 2.0)),
          Exercise.of("lesson.weak-ties.try.narrow", 1, 12, Map.of(NEEDED, 2.0, BRIDGE, 1.0)),
          Exercise.of("lesson.weak-ties.try.wide", 0, 12, Map.of(NEEDED, 2.0, BRIDGE, 3.0)));

  private static final int USERS = 26;
  private static final int EACH_SIDE = 2;

  /** Two short ties, and the long ones that replace them, so that everybody keeps four. */
  private static final String[][] SWAPPED = {{"CE", "MO", "CM", "EO"}, {"XZ", "PR", "ZP", "XR"}};

  private static final List<String> ACROSS = List.of("AN", "BN", "BO");

  /**
   * With four to six ties, one adopter meets the first of these, and it takes two for the other.
   */
  private static final double[] THRESHOLDS = {0.1, 0.3};

  @Override
  public List<ToySlider> knobs() {
    return List.of(NEEDED, SWAPS, BRIDGE);
  }

  @Override
  public int lastStep() {
    return 12;
  }

  @Override
  public int tellingStep() {
    return 2;
  }

  @Override
  public boolean picks() {
    return true;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.click.seed");
  }

  /** Simple contagion, and complex. */
  @Override
  public List<SandboxSetup> setups(ToyState dials) {
    return List.of(setup(dials.with(NEEDED, 1)), setup(dials.with(NEEDED, 2)));
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    List<String> pairs = new ArrayList<>(ACROSS.subList(0, dials.whole(BRIDGE)));
    for (int user = 0; user < USERS; user++) {
      for (int ahead = 1; ahead <= EACH_SIDE; ahead++) {
        pairs.add(
            Character.toString('A' + user) + Character.toString('A' + (user + ahead) % USERS));
      }
    }
    for (int swap = 0; swap < dials.whole(SWAPS); swap++) {
      pairs.removeAll(List.of(SWAPPED[swap]).subList(0, 2));
      pairs.addAll(List.of(SWAPPED[swap]).subList(2, 4));
    }
    return new SandboxSetup(
        ToyNetworks.of(
            ToyNetworks.ties(USERS, String.join(" ", pairs)), false, ToyNetworks.ring(USERS, 0.3)),
        null,
        Rules.of(Contagion.THRESHOLD).with(Rules.THRESHOLD, THRESHOLDS[dials.whole(NEEDED) - 1]),
        seeds(dials, 0, 1));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    Outcomes run = setup(dials).runner().runs(1, Progress.NONE);
    int needed = dials.whole(NEEDED);
    int seeds = (int) run.reached().at(0);
    int reached = run.sizes()[0];
    int steps = Math.max(1, run.lastStep());
    return played(
        dials,
        List.of(
            Equation.of(
                "lesson.weak-ties.plain",
                "u = 2(k − r + 1)",
                "u = 2 × (# − # + 1) = #",
                2.0 * (EACH_SIDE - needed + 1),
                EACH_SIDE,
                needed),
            Equation.of(
                "lesson.weak-ties.speed",
                "v = ÷{n − s}{t}",
                "v = ÷{# − #}{#} = #",
                (double) (reached - seeds) / steps,
                reached,
                seeds,
                steps)),
        "lesson.end",
        reading("lesson.adopt", reached),
        reading("lesson.weak-ties.steps", run.lastStep()));
  }
}

package org.ripplescope.lesson;

import static org.ripplescope.lesson.Cast.ANN;
import static org.ripplescope.lesson.Cast.BO;
import static org.ripplescope.lesson.Cast.CAI;
import static org.ripplescope.lesson.Cast.DEE;
import static org.ripplescope.lesson.Cast.ELI;
import static org.ripplescope.lesson.Cast.FAY;
import static org.ripplescope.lesson.Cast.GUS;
import static org.ripplescope.lesson.Cast.HUI;
import static org.ripplescope.lesson.Cast.IVY;
import static org.ripplescope.lesson.Cast.JO;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ripplescope.lesson.Frame.Equation;
import org.ripplescope.lesson.Frame.Reading;
import org.ripplescope.lesson.Relays.Fans;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;

/** Greedy choice, a driver to a step. Ann and Bo share followers, and Cai heads a chain. */
final class GreedyDrivers implements Toy {
  static final Knob OF_ANN = Knob.share("lesson.drivers.knob.ann", 0.6);
  static final Knob OF_BO = Knob.share("lesson.drivers.knob.bo", 0.6);
  static final Knob CHAIN = Knob.share("lesson.drivers.knob.chain", 0.6);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.drivers.try.overlap", 1, Map.of()),
          Exercise.of("lesson.drivers.try.weak", 1, Map.of(CHAIN, 0.2)),
          Exercise.of("lesson.drivers.try.strong", 0, Map.of(CHAIN, 1.0)),
          Exercise.of("lesson.drivers.try.certain", 1, Map.of(OF_ANN, 1.0)));

  private static final int LISTED = 4;
  private static final double[][] PLACES = {
    {2.2, 4.8},
    {3.6, 0.2},
    {8.2, 4.9},
    {2, 2.5},
    {4, 2.5},
    {6, 2.5},
    {0, 2.5},
    {9.2, 3.3},
    {8.2, 1.7},
    {9.2, 0.1}
  };

  @Override
  public List<Knob> knobs() {
    return List.of(OF_ANN, OF_BO, CHAIN);
  }

  @Override
  public int lastStep() {
    return 3;
  }

  @Override
  public int tellingStep() {
    return 1;
  }

  @Override
  public Frame frame(Dials dials) {
    double chain = dials.get(CHAIN);
    Relays network =
        new Relays(
            PLACES,
            new Fans(ANN, dials.get(OF_ANN), List.of(DEE, ELI, FAY, GUS)),
            new Fans(BO, dials.get(OF_BO), List.of(DEE, ELI, FAY)),
            new Fans(CAI, chain, List.of(HUI)),
            new Fans(HUI, chain, List.of(IVY)),
            new Fans(IVY, chain, List.of(JO)));
    int[] drivers = network.greedy(dials.step());
    double[] chances = network.chances(drivers);
    double[] gains = network.gains(drivers);
    int[] best = Sorted.top(gains, gains.length, LISTED);
    Equation reach = network.reachEquation("lesson.drivers.reach", drivers);
    return new Frame(
        Message.of(
            drivers.length == 0 ? "lesson.drivers.step.start" : "lesson.drivers.step",
            Relays.names(drivers),
            Formula.decimal(reach.value()),
            Cast.name(best[0]),
            Formula.decimal(gains[best[0]])),
        network.drawing(drivers),
        List.of(
            Equation.of(
                "lesson.drivers.chance",
                "x_v = 1 − ∏_u (1 − p_{uv} x_u)",
                "x_# = 1 − (1 − # × #)(1 − # × #) ≈ #",
                chances[DEE],
                Cast.name(DEE),
                dials.get(OF_ANN),
                Math.round(chances[ANN]),
                dials.get(OF_BO),
                Math.round(chances[BO])),
            reach,
            Equation.of(
                "lesson.drivers.gain",
                "g_u = σ(D + u) − σ(D)",
                "g_# ≈ # − # ≈ #",
                gains[best[0]],
                Cast.name(best[0]),
                reach.value() + gains[best[0]],
                reach.value())),
        Message.of("lesson.drivers.gain"),
        Arrays.stream(best).mapToObj(user -> new Reading(Cast.name(user), gains[user])).toList());
  }
}

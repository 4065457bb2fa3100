package org.ripplescope.lesson;

import static org.ripplescope.lesson.ToyUsers.ANN;
import static org.ripplescope.lesson.ToyUsers.BO;
import static org.ripplescope.lesson.ToyUsers.CAI;
import static org.ripplescope.lesson.ToyUsers.DEE;
import static org.ripplescope.lesson.ToyUsers.ELI;
import static org.ripplescope.lesson.ToyUsers.FAY;
import static org.ripplescope.lesson.ToyUsers.GUS;
import static org.ripplescope.lesson.ToyUsers.HUI;
import static org.ripplescope.lesson.ToyUsers.IVY;
import static org.ripplescope.lesson.ToyUsers.JO;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ripplescope.lesson.ToyFollows.Fans;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;

/** Greedy choice, a driver to a step. Ann and Bo share followers, and Cai heads a chain. */
final class GreedyDrivers implements Toy {
  static final ToySlider OF_ANN = ToySlider.share("lesson.drivers.knob.ann", 0.6);
  static final ToySlider OF_BO = ToySlider.share("lesson.drivers.knob.bo", 0.6);
  static final ToySlider CHAIN = ToySlider.share("lesson.drivers.knob.chain", 0.6);

  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.drivers.try.overlap", 1, 1, Map.of()),
          Exercise.of("lesson.drivers.try.weak", 0, 1, Map.of(CHAIN, 0.2)),
          Exercise.of("lesson.drivers.try.strong", 0, 0, Map.of(CHAIN, 1.0)),
          Exercise.of("lesson.drivers.try.certain", 1, 1, Map.of(OF_ANN, 1.0)));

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
  public List<ToySlider> knobs() {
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
  public boolean picks() {
    return true;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.drivers.click");
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    double chain = dials.get(CHAIN);
    ToyFollows network =
        new ToyFollows(
            PLACES,
            new Fans(ANN, dials.get(OF_ANN), List.of(DEE, ELI, FAY, GUS)),
            new Fans(BO, dials.get(OF_BO), List.of(DEE, ELI, FAY)),
            new Fans(CAI, chain, List.of(HUI)),
            new Fans(HUI, chain, List.of(IVY)),
            new Fans(IVY, chain, List.of(JO)));
    // Somebody must be left to be the next pick.
    int[] drivers =
        dials.clicked().isEmpty()
            ? network.greedy(dials.step())
            : Sorted.first(PLACES.length - 1, dials.picked());
    double[] chances = network.chances(drivers);
    double[] gains = network.gains(drivers);
    int[] best = Sorted.top(gains, gains.length, LISTED);
    Equation reach = network.reachEquation("lesson.drivers.reach", drivers);
    return new ToyFrame(
        Message.of(
            drivers.length == 0 ? "lesson.drivers.step.start" : "lesson.drivers.step",
            ToyFollows.names(drivers),
            Formula.decimal(reach.value()),
            ToyUsers.name(best[0]),
            Formula.decimal(gains[best[0]])),
        network.drawing(drivers),
        List.of(
            dials.clicked().contains(DEE)
                ? Equation.of(
                    "lesson.drivers.chance", "x_v = 1", "x_# = #", chances[DEE], ToyUsers.name(DEE))
                : Equation.of(
                    "lesson.drivers.chance",
                    "x_v = 1 − ∏_u (1 − p_{uv} x_u)",
                    "x_# = 1 − (1 − # × #)(1 − # × #) ≈ #",
                    chances[DEE],
                    ToyUsers.name(DEE),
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
                ToyUsers.name(best[0]),
                reach.value() + gains[best[0]],
                reach.value())),
        Message.of("lesson.drivers.gain"),
        Arrays.stream(best)
            .mapToObj(user -> new Reading(ToyUsers.name(user), gains[user]))
            .toList());
  }
}

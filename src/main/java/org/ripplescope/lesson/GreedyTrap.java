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

import java.util.List;
import org.ripplescope.lesson.ToyFollows.Fans;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;

/** Bo is the best single driver, but where reposts are likely he is not in the best pair. */
final class GreedyTrap implements Toy {
  static final ToySlider CHANCE = new ToySlider("lesson.drivers.knob.chance", 0.1, 1, 0.1, 0.9);

  private static final double[][] PLACES = {
    {2, 4.8}, {5, 0.1}, {8, 4.8}, {0, 2.5}, {2, 2.5}, {4, 2.5}, {6, 2.5}, {8, 2.5}, {10, 2.5}
  };

  @Override
  public List<ToySlider> knobs() {
    return List.of(CHANCE);
  }

  @Override
  public int lastStep() {
    return 2;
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
    double chance = dials.get(CHANCE);
    ToyFollows network =
        new ToyFollows(
            PLACES,
            new Fans(ANN, chance, List.of(DEE, ELI, FAY)),
            new Fans(BO, chance, List.of(ELI, FAY, GUS, HUI)),
            new Fans(CAI, chance, List.of(GUS, HUI, IVY)));
    int[] greedy = network.greedy(2);
    // A follower as a driver adds at most themselves, so the best pair is among these three.
    List<int[]> pairs = List.of(new int[] {ANN, CAI}, new int[] {BO, ANN}, new int[] {BO, CAI});
    int[] best =
        pairs.get(
            Sorted.top(pairs.stream().mapToDouble(network::reach).toArray(), pairs.size(), 1)[0]);
    boolean own = !dials.clicked().isEmpty();
    int[] shown =
        own
            ? dials.picked()
            : switch (dials.step()) {
              case 0 -> new int[] {greedy[0]};
              case 1 -> greedy;
              default -> best;
            };
    List<Equation> equations =
        List.of(
            network.reachEquation("lesson.drivers.greedy", greedy),
            network.reachEquation("lesson.drivers.best", best));
    return new ToyFrame(
        Message.of(
            own ? "lesson.drivers.trap.own" : "lesson.drivers.trap.step." + dials.step(),
            ToyFollows.names(shown),
            Formula.decimal(network.reach(shown))),
        network.drawing(shown),
        equations,
        Message.of("lesson.drivers.reach"),
        equations.stream()
            .map(equation -> new Reading(equation.meaning(), equation.value()))
            .toList());
  }
}

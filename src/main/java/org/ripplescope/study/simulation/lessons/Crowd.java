package org.ripplescope.study.simulation.lessons;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;

/** Granovetter's crowd: all see all, and each needs one more adopter than the one before. */
final class Crowd extends SandboxToy {
  static final ToySlider SECOND = ToySlider.whole("lesson.thresholds.knob.second", 1, 4, 2);
  static final ToySlider LAST = ToySlider.whole("lesson.thresholds.knob.last", 2, 7, 7);

  private static final int USERS = 8;

  @Override
  public List<ToySlider> knobs() {
    return List.of(SECOND, LAST);
  }

  @Override
  public int lastStep() {
    return USERS - 1;
  }

  private static int needs(ToyState dials, int user) {
    return user == 1 ? dials.whole(SECOND) : Math.min(user, dials.whole(LAST));
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    int[] pairs =
        IntStream.range(0, USERS * USERS).filter(pair -> pair / USERS != pair % USERS).toArray();
    Graph all =
        Graph.of(
            USERS,
            Arrays.stream(pairs).map(pair -> pair / USERS).toArray(),
            Arrays.stream(pairs).map(pair -> pair % USERS).toArray());
    SandboxNetwork network = ToyNetworks.of(all, false, ToyNetworks.ring(USERS, 0));
    for (int user = 1; user < USERS; user++) {
      String name =
          Message.of("lesson.thresholds.needs", network.users().label(user), needs(dials, user))
              .format();
      network = network.describing(user, name, needs(dials, user) / (USERS - 1.0));
    }
    return new SandboxSetup(network, null, Rules.of(Contagion.THRESHOLD), Picks.NONE.seeding(0));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    int sum = IntStream.range(0, USERS).map(user -> needs(dials, user)).sum();
    double adopters = reach(setup(dials), 1);
    return played(
        dials,
        List.of(
            Equation.of(
                "lesson.thresholds.mean",
                "m = ÷{∑_v t_v}{n}",
                "m = ÷{#}{#} = #",
                (double) sum / USERS,
                sum,
                USERS)),
        "lesson.end",
        reading("lesson.adopt", adopters),
        reading("lesson.hold-out", USERS - adopters));
  }
}

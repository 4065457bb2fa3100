package org.ripplescope.study.simulation.lessons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.Exercise;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.sandbox.Rules;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A threshold cascade runs along a strip of users, and comes to four who all know each other. */
final class DenseCluster extends SandboxToy {
  static final ToySlider THRESHOLD =
      new ToySlider("lesson.thresholds.knob.threshold", 0.05, 1, 0.05, 0.4);
  static final ToySlider BRIDGES = ToySlider.whole("lesson.thresholds.knob.bridges", 0, 3, 2);
  static final List<Exercise> EXERCISES =
      List.of(
          Exercise.of("lesson.thresholds.try.lower", 1, 8, Map.of(THRESHOLD, 0.25)),
          Exercise.of("lesson.thresholds.try.bridge", 2, 8, Map.of(BRIDGES, 3.0)),
          Exercise.of("lesson.thresholds.try.higher", 0, 8, Map.of(THRESHOLD, 0.55)),
          Exercise.of("lesson.thresholds.try.inside", 2, 8, Map.of())
              .clicking(ToyNetworks.row('G')));

  private static final String TIES = "AB AC BC BD CD CE DE DF EF GH GI GJ HI HJ IJ ";
  private static final List<String> ACROSS = List.of("FG", "FH", "EG");
  private static final double[][] PLACES = {
    {0, 4}, {1, 1}, {2, 4}, {3, 1}, {4, 4}, {5, 1}, {7.5, 4}, {7.5, 1}, {10, 4}, {10, 1}
  };

  @Override
  public List<ToySlider> knobs() {
    return List.of(THRESHOLD, BRIDGES);
  }

  @Override
  public int lastStep() {
    return 8;
  }

  @Override
  public boolean picks() {
    return true;
  }

  @Override
  public Message clickHelp() {
    return Message.of("lesson.click.seed");
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    Graph ties =
        ToyNetworks.ties(
            PLACES.length, TIES + String.join(" ", ACROSS.subList(0, dials.whole(BRIDGES))));
    return new SandboxSetup(
        ToyNetworks.of(ties, false, PLACES),
        null,
        Rules.of(Contagion.THRESHOLD).with(Rules.THRESHOLD, dials.get(THRESHOLD)),
        seeds(dials, 0, 1));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    SandboxSetup setup = setup(dials);
    Graph ties = setup.network().ties();
    double[] adopts = setup.runner().runs(1, Progress.NONE).chances();
    IntToLongFunction inside =
        user -> ties.successors(user).filter(other -> adopts[other] == 0).count();
    Optional<Integer> weakest =
        IntStream.range(0, adopts.length)
            .filter(user -> adopts[user] == 0)
            .boxed()
            .min(
                Comparator.comparingDouble(
                    user -> (double) inside.applyAsLong(user) / ties.degree(user)));
    double q = dials.get(THRESHOLD);
    List<Equation> equations = new ArrayList<>();
    weakest.ifPresent(
        user -> {
          String name = setup.network().users().label(user);
          long within = inside.applyAsLong(user);
          int all = ties.degree(user);
          equations.add(
              Equation.of(
                  "lesson.thresholds.share",
                  "s_v = ÷{a_v}{d_v}",
                  "s_# = ÷{#}{#} = #",
                  (double) (all - within) / all,
                  name,
                  all - within,
                  all));
          equations.add(
              Equation.of(
                  "lesson.thresholds.density",
                  "p = 1 − s_v",
                  "p = 1 − ÷{#}{#} = #",
                  (double) within / all,
                  all - within,
                  all));
        });
    equations.add(Equation.of("lesson.thresholds.bar", "b = 1 − q", "b = 1 − # = #", 1 - q, q));
    double adopters = Arrays.stream(adopts).sum();
    return played(
        dials,
        equations,
        "lesson.end",
        reading("lesson.adopt", adopters),
        reading("lesson.hold-out", adopts.length - adopters));
  }
}

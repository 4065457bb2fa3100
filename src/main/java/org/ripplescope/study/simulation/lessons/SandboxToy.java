package org.ripplescope.study.simulation.lessons;

import java.util.List;
import org.ripplescope.lesson.Toy;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.report.Figure;
import org.ripplescope.report.Network;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.Playback;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.task.Message;
import org.ripplescope.task.Progress;

/** A toy that is a set-up of the sandbox, and is played and drawn as one. */
public abstract class SandboxToy implements Toy {
  /** Of a mean: as many as still follow a slider. */
  static final int RUNS = 2048;

  abstract SandboxSetup setup(ToyState dials);

  /** What the sandbox opens with, side by side. */
  public List<SandboxSetup> setups(ToyState dials) {
    return List.of(setup(dials));
  }

  /** With the picture and the story of the set-up's first run; at the last step, of its end. */
  final ToyFrame played(
      ToyState dials, List<Equation> equations, String heading, Reading... readings) {
    Figure moment =
        new Playback(setup(dials), 0, Progress.NONE)
            .figure(dials.step() == lastStep() ? Integer.MAX_VALUE : dials.step(), Progress.NONE);
    return new ToyFrame(
        moment.caption(),
        (Network) moment.plot(),
        equations,
        Message.of(heading),
        List.of(readings));
  }

  static Reading reading(String key, double value) {
    return new Reading(Message.of(key), value);
  }

  static double reach(SandboxSetup setup, int runs) {
    return setup.runner().meanSize(runs, Progress.NONE);
  }

  /** The usual seeds, less those that were clicked, and the other users that were. */
  static Picks seeds(ToyState dials, int... usual) {
    Picks picks = Picks.NONE.seeding(usual);
    for (int user : dials.picked()) {
      picks = picks.togglingSeed(user);
    }
    return picks;
  }
}

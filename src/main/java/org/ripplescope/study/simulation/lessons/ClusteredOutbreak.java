package org.ripplescope.study.simulation.lessons;

import java.util.List;
import org.ripplescope.lesson.ToyFrame;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.lesson.ToyState;
import org.ripplescope.option.Options;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.sandbox.Recipe;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;
import org.ripplescope.synthetic.NetworkKind;

/** On a ring the reproduction number is above 1, and yet an outbreak soon runs out of people. */
final class ClusteredOutbreak extends SandboxToy {
  static final ToySlider REWIRE = ToySlider.share("lesson.epidemics.knob.rewire", 0);

  @Override
  public List<ToySlider> knobs() {
    return List.of(REWIRE, Outbreak.INFECTION, Outbreak.RECOVERY);
  }

  @Override
  public int lastStep() {
    return 15;
  }

  @Override
  SandboxSetup setup(ToyState dials) {
    Options options =
        Options.DEFAULTS
            .with(NetworkKind.USERS, "200")
            .with(NetworkKind.REWIRE, Double.toString(dials.get(REWIRE)));
    return SandboxSetup.BLANK
        .generated(new Recipe(NetworkKind.SMALL_WORLD, options, SandboxSetup.SEED))
        .with(Outbreak.rules(dials))
        .with(Picks.NONE.seeding(0));
  }

  @Override
  public ToyFrame frame(ToyState dials) {
    SandboxSetup setup = setup(dials);
    double cases = reach(setup, RUNS / 4);
    return played(
        dials,
        Outbreak.equations(setup),
        "lesson.epidemics.mean",
        reading("lesson.epidemics.ill", cases),
        reading("lesson.epidemics.spared", setup.network().size() - cases));
  }
}

package org.ripplescope.ui.sandbox;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ripplescope.study.simulation.sandbox.SandboxExercise;
import org.ripplescope.study.simulation.sandbox.SandboxSetup;

/**
 * What Undo goes back to: one set-up, or two side by side.
 *
 * @param active the one that the controls work on
 * @param exercise the one that is being tried, which locks all but its picks
 */
record Sides(List<SandboxSetup> all, int active, @Nullable SandboxExercise exercise) {
  static Sides of(List<SandboxSetup> all) {
    return new Sides(all, 0, null);
  }

  SandboxSetup current() {
    return all.get(active);
  }

  Sides with(SandboxSetup setup) {
    List<SandboxSetup> changed = new ArrayList<>(all);
    changed.set(active, setup);
    return new Sides(changed, active, exercise);
  }

  Sides activating(int side) {
    return new Sides(all, Math.min(side, all.size() - 1), exercise);
  }

  /** With a copy of the only set-up beside it, or else with the active one alone. */
  Sides toggled() {
    return all.size() == 1
        ? new Sides(List.of(current(), current()), 1, exercise)
        : new Sides(List.of(current()), 0, exercise);
  }
}

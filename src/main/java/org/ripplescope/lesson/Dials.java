package org.ripplescope.lesson;

import java.util.HashMap;
import java.util.Map;

/** The state of a toy: the sliders that have been moved, and the step. */
public record Dials(Map<Knob, Double> moved, int step) {
  public Dials {
    moved = Map.copyOf(moved);
  }

  public double get(Knob knob) {
    return moved.getOrDefault(knob, knob.start());
  }

  int whole(Knob knob) {
    return (int) get(knob);
  }

  public Dials with(Knob knob, double value) {
    Map<Knob, Double> changed = new HashMap<>(moved);
    changed.put(knob, knob.snap(value));
    return new Dials(changed, step);
  }

  public Dials at(int other) {
    return new Dials(moved, other);
  }
}

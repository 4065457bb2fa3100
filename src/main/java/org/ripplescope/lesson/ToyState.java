package org.ripplescope.lesson;

import java.util.HashMap;
import java.util.Map;

/** The state of a toy: the sliders that have been moved, and the step. */
public record ToyState(Map<ToySlider, Double> moved, int step) {
  public ToyState {
    moved = Map.copyOf(moved);
  }

  public double get(ToySlider knob) {
    return moved.getOrDefault(knob, knob.start());
  }

  int whole(ToySlider knob) {
    return (int) get(knob);
  }

  public ToyState with(ToySlider knob, double value) {
    Map<ToySlider, Double> changed = new HashMap<>(moved);
    changed.put(knob, knob.snap(value));
    return new ToyState(changed, step);
  }

  public ToyState at(int other) {
    return new ToyState(moved, other);
  }
}

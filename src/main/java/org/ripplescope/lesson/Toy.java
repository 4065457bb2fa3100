package org.ripplescope.lesson;

import java.util.List;

/** A model on a handful of users, with sliders and steps. */
public interface Toy {
  List<ToySlider> knobs();

  /** Steps count from 0. */
  int lastStep();

  /** The step that makes the toy's point best. */
  default int tellingStep() {
    return lastStep();
  }

  /** A pure function, and quick enough to follow a slider. */
  ToyFrame frame(ToyState dials);
}

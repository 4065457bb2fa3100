package org.ripplescope.lesson;

import java.util.List;
import org.ripplescope.task.Message;

/** A model on a handful of users, with sliders and steps. */
public interface Toy {
  List<ToySlider> knobs();

  /** Steps count from 0. */
  int lastStep();

  /** The step that makes the toy's point best. */
  default int tellingStep() {
    return lastStep();
  }

  /** Whether clicks pick users, any number of them. Otherwise a click singles out one node. */
  default boolean picks() {
    return false;
  }

  /** What a click on a node does. */
  default Message clickHelp() {
    return Message.of("lesson.click");
  }

  /** A pure function, and quick enough to follow a slider. */
  ToyFrame frame(ToyState dials);
}

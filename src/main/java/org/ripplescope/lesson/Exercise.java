package org.ripplescope.lesson;

import java.util.Map;
import org.ripplescope.task.Message;

/**
 * A thing to try.
 *
 * @param key the message key of its question; {@code KEY.answer} says what happens
 * @param dials the state that shows it
 */
public record Exercise(String key, ToyState dials) {
  static Exercise of(String key, int step, Map<ToySlider, Double> moved) {
    return new Exercise(key, new ToyState(moved, step));
  }

  public Message question() {
    return Message.of(key);
  }

  public Message answer() {
    return Message.of(key + ".answer");
  }
}

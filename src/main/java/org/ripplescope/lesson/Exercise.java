package org.ripplescope.lesson;

import java.util.Map;
import org.ripplescope.task.Message;

/**
 * A thing to try.
 *
 * @param key the message key of its question; {@code KEY.answer} says what happens
 * @param dials the state that shows it
 */
public record Exercise(String key, Dials dials) {
  static Exercise of(String key, int step, Map<Knob, Double> moved) {
    return new Exercise(key, new Dials(moved, step));
  }

  public Message question() {
    return Message.of(key);
  }

  public Message answer() {
    return Message.of(key + ".answer");
  }
}

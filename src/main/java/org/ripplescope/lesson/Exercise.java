package org.ripplescope.lesson;

import java.util.Map;
import java.util.Set;
import org.ripplescope.task.Message;

/**
 * A thing to try.
 *
 * @param key the message key of its question; {@code KEY.guesses} has a guess to a line, and {@code
 *     KEY.answer} says what happens
 * @param right the line of the right guess, from 0
 * @param dials the state that shows it
 */
public record Exercise(String key, int right, ToyState dials) {
  public static Exercise of(String key, int right, int step, Map<ToySlider, Double> moved) {
    return new Exercise(key, right, new ToyState(moved, step));
  }

  /** With these nodes clicked too. */
  public Exercise clicking(Integer... nodes) {
    return new Exercise(key, right, new ToyState(dials.moved(), dials.step(), Set.of(nodes)));
  }

  /**
   * The state in which the guess is made: the same step with nothing moved, or the first where that
   * would give it away.
   */
  public ToyState before() {
    ToyState unmoved = new ToyState(Map.of(), dials.step());
    return unmoved.equals(dials) ? unmoved.at(0) : unmoved;
  }

  public Message guesses() {
    return Message.of(key + ".guesses");
  }

  public Message question() {
    return Message.of(key);
  }

  public Message answer() {
    return Message.of(key + ".answer");
  }
}

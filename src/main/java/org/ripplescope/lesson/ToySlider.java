package org.ripplescope.lesson;

import org.ripplescope.task.Message;

/**
 * A slider.
 *
 * @param key the message key of its label; {@code KEY.help} explains it in a sentence
 * @param notch the distance between two of its values
 */
public record ToySlider(String key, double min, double max, double notch, double start) {
  public static ToySlider whole(String key, int min, int max, int start) {
    return new ToySlider(key, min, max, 1, start);
  }

  public static ToySlider share(String key, double start) {
    return new ToySlider(key, 0, 1, 0.05, start);
  }

  public Message label() {
    return Message.of(key);
  }

  public Message help() {
    return Message.of(key + ".help");
  }

  /** The nearest value that the slider can have. */
  public double snap(double value) {
    double notches = Math.rint((Math.clamp(value, min, max) - min) / notch);
    return Math.rint(1e6 * (min + notch * notches)) / 1e6;
  }

  public String format(double value) {
    return notch == Math.rint(notch) ? Long.toString(Math.round(value)) : Formula.decimal(value);
  }
}

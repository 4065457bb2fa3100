package org.ripplescope.lesson;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/**
 * All that a toy shows in one state.
 *
 * @param story what has just happened, in a sentence or two
 * @param heading what the readings measure
 * @param readings the largest first
 */
public record ToyFrame(
    Message story,
    Network network,
    List<Equation> equations,
    Message heading,
    List<Reading> readings) {
  public ToyFrame {
    readings =
        readings.stream().sorted(Comparator.comparingDouble(reading -> -reading.value)).toList();
  }

  /** One line of the toy's result. */
  public record Reading(Message label, double value) {}

  /**
   * A rule of the model, beside the same with the toy's numbers put in.
   *
   * @param value what the model's code gives for it
   */
  public record Equation(Message meaning, Formula rule, Formula live, double value) {
    /** In {@code live}, the last placeholder takes the value and the others take {@code args}. */
    public static Equation of(
        String meaning, String rule, String live, double value, Object... args) {
      Object[] all = Stream.concat(Arrays.stream(args), Stream.of(value)).toArray();
      return new Equation(
          Message.of(meaning), Notation.read(rule), Notation.read(live, all), value);
    }
  }
}

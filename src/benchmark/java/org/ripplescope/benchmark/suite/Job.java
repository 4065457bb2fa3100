package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.util.List;
import org.ripplescope.task.Names;

/**
 * One process to time.
 *
 * @param caps how many times the usual cap it may take
 * @param command makes the job's input, untimed, and gives the command line
 */
record Job(Part part, String subject, Shape shape, Urgency urgency, int caps, Command command) {
  /** A run with a time limit gets through the earlier ones first. */
  enum Urgency {
    FIRST,
    TENFOLD_METHODS,
    USUAL,
    DEFAULTS_ON_SHAPES,
    WINDOW,
    TENFOLD,
    SHAPES,
    LAST;

    /** The order for jobs of which none matters more than another. */
    static Urgency of(Shape shape) {
      return shape == Shape.SMALL || shape == Shape.PAPER
          ? USUAL
          : shape.isSize() ? TENFOLD : SHAPES;
    }
  }

  interface Command {
    List<String> prepare(Bench bench) throws IOException;
  }

  static Job of(Part part, String subject, Shape shape, Command command) {
    return new Job(part, subject, shape, Urgency.of(shape), 1, command);
  }

  String name() {
    return nameOn(shape);
  }

  /** The name of the job that does the same on another input. */
  String nameOn(Shape input) {
    return Names.of(part) + ": " + subject + ", " + Names.of(input);
  }
}
